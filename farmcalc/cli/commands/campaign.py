"""`farmcalc campaign`: keep track of a campaign, or have bots play one."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from farmcalc.campaigns.document import AnyCampaign, read_campaign, write_campaign
from farmcalc.campaigns.group import Campaign
from farmcalc.campaigns.reports import overview
from farmcalc.campaigns.simulation import simulate_campaign, simulate_solo_campaign
from farmcalc.campaigns.solo import GOALS, SoloCampaign
from farmcalc.cli import events, game_options
from farmcalc.cli.events import OutOption, check_out, show
from farmcalc.cli.options import JsonFlag, ValuesOption
from farmcalc.cli.output import say
from farmcalc.errors import InputError
from farmcalc.files.values import at, whole_number
from farmcalc.game import options_for
from farmcalc.scoring.score import ScoredGame
from farmcalc.tournaments import saving
from farmcalc.tournaments.entries import assignments, typed_total
from farmcalc.tournaments.names import by_player, distinct
from farmcalc.tournaments.simulation import entrants
from farmcalc.wording import listed

command = typer.Typer(
    no_args_is_help=True,
    help="Track a three-game or solo campaign: new, then result and keep after each game.",
)

File = Annotated[Path, typer.Argument(metavar="FILE", help="The campaign, such as autumn.json.")]


@contextmanager
def _editing(file: Path, change: str) -> Iterator[AnyCampaign]:
    read_campaign(file)  # A mistyped name must not leave a folder behind.
    with saving.locked(file):
        campaign = read_campaign(file)
        with at(str(file)):
            yield campaign
        write_campaign(campaign, file, change)
    say(f"Saved: {change}.")


@command.command()
def new(
    file: File,
    names: Annotated[
        list[str], typer.Argument(metavar="NAME", help="The players, clockwise; one for solo.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Start a campaign for 2 to 4 players, or with one name a solo campaign."""
    saving.check_new(file)
    players = events.typed_names(names)
    campaign = SoloCampaign(players[0]) if len(players) == 1 else Campaign(players)
    write_campaign(campaign, file, "started the campaign")
    show(overview(campaign), as_json)


@command.command(context_settings={"ignore_unknown_options": True})  # A score may be negative.
def result(
    file: File,
    totals: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="NAME=SCORE",
            help="For a tie, add the building resources left: Ann=40/3. Solo: just the score.",
        ),
    ] = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="A score sheet or game file to check."),
    ] = None,
    correct: Annotated[
        int | None, typer.Option(metavar="GAME", help="Change this game (solo: this try).")
    ] = None,
    values: ValuesOption = None,
    accept: events.AcceptOption = False,
    as_json: JsonFlag = False,
) -> None:
    """Enter or correct a game's result, as in Ann=45 Ben=42 Cem=38."""
    if bool(totals) == bool(source):
        raise InputError("give either the totals, as in Ann=45 Ben=42, or a file with --from")
    games = events.checked_games([source], values, accept) if source else []
    if len(games) > 1:
        raise InputError(f"{source}: holds {len(games)} games; give a file with one")
    change = "entered a result" if correct is None else f"corrected result {correct}"
    with _editing(file, change) as campaign:
        words = totals or []
        if isinstance(campaign, SoloCampaign):
            campaign.enter(_solo_total(campaign, words, games), correct)
        else:
            campaign.enter(*(_scored(games[0]) if games else _typed(words)), correct)
    show(overview(campaign), as_json)
    if correct is None:
        _advise(campaign)


@command.command()
def keep(
    file: File,
    cards: Annotated[
        list[str],
        typer.Argument(metavar="NAME=CARD", help="Solo: just the card. `none` keeps none."),
    ],
    as_json: JsonFlag = False,
) -> None:
    """Take an occupation of the last game into the next, as in Ann=Tutor "Ben=Wood Cutter"."""
    with _editing(file, f"kept {' '.join(cards)}") as campaign:
        if isinstance(campaign, SoloCampaign):
            campaign.keep(_card(" ".join(cards).rpartition("=")[2]))
        else:
            chosen = assignments(cards, 'Ann=Tutor "Ben=Wood Cutter"')
            for name in chosen:  # First of all, so that two can change cards.
                campaign.keep(name, None)
            for name, card in by_player(chosen, campaign.players).items():
                campaign.keep(name, _card(card))
    show(overview(campaign), as_json)


@command.command("show")
def show_(file: File, out: OutOption = None, as_json: JsonFlag = False) -> None:
    """Show the results so far, and how to set up the next game."""
    check_out(out, file)
    show(overview(read_campaign(file)), as_json, out)


@command.command()
def undo(file: File, as_json: JsonFlag = False) -> None:
    """Take back the last change, or restore a damaged file. May be repeated."""
    events.take_back(file, as_json)


@command.command()
def simulate(
    players: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=4,
            help="1 is solo. By default 4, or one for each of several bots.",
        ),
    ] = None,
    bots: events.BotsOption = "quick",
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=30, help="Solo: goals to reach.")
    ] = len(GOALS),
    tries: Annotated[
        int, typer.Option(metavar="N", min=1, max=30, help="Solo: tries at one goal.")
    ] = 5,
    deal: game_options.DealOption = "",
    moor: game_options.MoorOption = 0,
    variant: game_options.VariantOption = None,
    ban: game_options.BanOption = None,
    seed: game_options.SeedOption = None,
    save: events.SaveOption = None,
    out: OutOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Have bots play a whole campaign."""
    events.check_simulation_files(save, out)
    named = events.typed_names([bots])
    field = entrants(named, players or (len(named) if len(named) > 1 else 4))
    options = options_for(len(field), "base", deal, moor, variant or (), (), ban or ())
    seed = random.randrange(1 << 32) if seed is None else seed
    campaign: AnyCampaign
    with events.counting_games() as count:
        if len(field) == 1:
            campaign = SoloCampaign(next(iter(field)))
            simulate_solo_campaign(
                campaign, named[0], seed, options, count, games=games, tries=tries
            )
        else:
            campaign = Campaign(list(field))
            simulate_campaign(campaign, list(field.values()), seed, options, count)
    if save:
        write_campaign(campaign, save, "simulated the campaign")
    report = overview(campaign)
    if isinstance(campaign, SoloCampaign) and campaign.start().retry:
        report.notes = [f"The bot gave up at game {campaign.start().game}; see --tries."]
    report.facts["seed"] = seed
    report.notes.append(f"One simulated campaign, with seed {seed}.")
    show(report, as_json, out)


def _card(name: str) -> str | None:
    return None if name.strip().casefold() == "none" else name.strip()


def _typed(words: list[str]) -> tuple[dict[str, int], dict[str, int]]:
    totals, resources = {}, {}
    for name, text in assignments(words, "Ann=45 Ben=42 Cem=38").items():
        total, slash, left = text.partition("/")
        totals[name] = typed_total(name, total)
        if slash:
            resources[name] = whole_number(left, f"{name}'s resources")
    return totals, resources


def _scored(game: ScoredGame) -> tuple[dict[str, int], dict[str, int]]:
    distinct(score.name for score in game.players)
    known = any(score.tie_break for score in game.players)
    return (
        {score.name: score.total for score in game.players},
        {score.name: score.tie_break for score in game.players if known},
    )


def _solo_total(campaign: SoloCampaign, words: list[str], games: list[ScoredGame]) -> int:
    if games and len(games[0].players) > 1:
        raise InputError(f"{games[0].label} has {len(games[0].players)} players, not one")
    if games:
        return games[0].players[0].total
    text = " ".join(words)
    if text.count("=") > 1:
        raise InputError("a solo game has one score")
    return typed_total(campaign.player, text.rpartition("=")[2])


def _advise(campaign: AnyCampaign) -> None:
    if isinstance(campaign, SoloCampaign):
        if campaign.may_keep:
            say("`keep` makes one of the occupations that you played permanent.")
        return
    last = campaign.games[-1]
    order = list(last.places().values())
    tied = [name for name, place in last.places().items() if order.count(place) > 1]
    if tied and not last.resources:
        name = tied[0]
        say(
            f"{listed(tied)} are tied, and split the points. To break the tie, add the building "
            f"resources left: --correct {len(campaign.games)} {name}={last.totals[name]}/3 ..."
        )
    if not campaign.is_over:
        say("`keep` takes an occupation that a player played into the next game.")
