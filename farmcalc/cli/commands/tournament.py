"""`farmcalc tournament`: run a tournament, or have bots play one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli import events
from farmcalc.cli.events import OutOption, PointsOption, check_out, show
from farmcalc.cli.options import JsonFlag, ValuesOption
from farmcalc.cli.output import say
from farmcalc.errors import InputError
from farmcalc.files.values import at
from farmcalc.tournaments import entries, reports, saving
from farmcalc.tournaments.document import read_tournament, write_tournament
from farmcalc.tournaments.names import find, tables_named
from farmcalc.tournaments.points import scheme_rows, scheme_with
from farmcalc.tournaments.rounds import FINAL, SWISS
from farmcalc.tournaments.simulation import entrants, simulate_tournament
from farmcalc.tournaments.tournament import MOST_ENTRANTS, Tournament
from farmcalc.wording import listed

command = typer.Typer(
    no_args_is_help=True,
    help="Run a tournament: new, then pair and result for each round, then standings.",
)

_UNUSUAL = 80  # a game score that deserves a second look

File = Annotated[Path, typer.Argument(metavar="FILE", help="The tournament, such as cup.json.")]
Player = Annotated[str, typer.Argument(metavar="NAME", help="A player; part of the name will do.")]
Names = Annotated[list[str] | None, typer.Argument(metavar="NAME", help="Players.")]
ListOption = Annotated[
    Path | None,
    typer.Option(
        "--from", metavar="FILE", help="A text file or spreadsheet with the players' names."
    ),
]
RoundOption = Annotated[
    int | None, typer.Option("--round", metavar="N", help="An earlier round than the latest.")
]
_NAME = typer.Option("--name", metavar="TITLE", help="The title on printed pages.")
_ROUNDS = typer.Option("--rounds", metavar="N", help="Rounds, on each day.")
_DAYS = typer.Option(
    "--days", metavar="N", help="3 or more: each is its own event, the last a final table."
)
_PAIR_BY = typer.Option(
    metavar="place|standings", help="Seat by the place in the last round, or by the standings."
)
_SEED = typer.Option(metavar="N", min=0, help="The same seed gives the same draw.")


@dataclass
class _Edit:
    cup: Tournament
    change: str = ""  # Without one, nothing is saved.


@contextmanager
def _editing(file: Path) -> Iterator[_Edit]:
    read_tournament(file)  # A mistyped name must not leave a folder behind.
    with saving.locked(file):
        edit = _Edit(read_tournament(file))
        with at(str(file)):
            yield edit
        if edit.change:
            write_tournament(edit.cup, file, edit.change)
    if edit.change:
        say(f"Saved: {edit.change}.")


def _names(typed: list[str] | None, source: Path | None) -> list[str]:
    return events.typed_names(typed or []) + (entries.read_names(source) if source else [])


@command.command()
def new(
    file: File,
    names: Names = None,
    source: ListOption = None,
    name: Annotated[str | None, _NAME] = None,
    rounds: Annotated[int, _ROUNDS] = 3,
    days: Annotated[int, _DAYS] = 1,
    points: PointsOption = None,
    pair_by: Annotated[str, _PAIR_BY] = "place",
    seed: Annotated[int | None, _SEED] = None,
    as_json: JsonFlag = False,
) -> None:
    """Start a tournament, and enter players."""
    saving.check_new(file)
    scheme = scheme_with(points or [])
    cup = Tournament(_names(names, source), name or file.stem, rounds, days, scheme, pair_by)
    cup = cup if seed is None else replace(cup, seed=seed)
    write_tournament(cup, file, "started the tournament")
    _show_players(cup, as_json)
    say(f"Saved. `farmcalc tournament pair {file}` seats the first round.")


@command.command()
def add(
    file: File, names: Names = None, source: ListOption = None, as_json: JsonFlag = False
) -> None:
    """Enter more players, or take back one who dropped out."""
    more = _names(names, source)
    if not more:
        raise InputError("name the players to add, or a file with --from")
    with _editing(file) as edit:
        edit.cup.add(more)
        edit.change = f"added {listed(more)}"
    _show_players(edit.cup, as_json)
    if edit.cup.rounds and edit.cup.round().open_tables:
        say("They play from the next round. `move` or `pair --again` seats them in this one.")


@command.command()
def drop(
    file: File,
    names: Annotated[list[str], typer.Argument(metavar="NAME", help="Who drops out.")],
    now: Annotated[
        bool, typer.Option("--now", help="Also free their seat in a game that has not begun.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Let players drop out. Their results stay."""
    with _editing(file) as edit:
        cup = edit.cup
        gone = dict.fromkeys(find(name, cup.players) for name in events.typed_names(names))
        edit.change = f"dropped {listed([cup.drop(name, now) for name in gone] or ['nobody'])}"
    _show_players(cup, as_json)
    for name in gone:
        if cup.rounds and (table := cup.round().table_of(name)) and not table.totals:
            say(f"{name} still has a seat in this round. If they do not play it, add --now.")


@command.command()
def rename(
    file: File,
    old: Player,
    new: Annotated[str, typer.Argument(metavar="NEW", help="The right spelling.")],
    as_json: JsonFlag = False,
) -> None:
    """Correct the spelling of a player's name."""
    with _editing(file) as edit:
        edit.change = f"renamed {find(old, edit.cup.players)} to {new}"
        edit.cup.rename(old, new)
    _show_players(edit.cup, as_json)


@command.command("set")
def set_(
    file: File,
    name: Annotated[str | None, _NAME] = None,
    rounds: Annotated[int | None, _ROUNDS] = None,
    days: Annotated[int | None, _DAYS] = None,
    points: PointsOption = None,
    pair_by: Annotated[str | None, _PAIR_BY] = None,
    as_json: JsonFlag = False,
) -> None:
    """Change the settings. New points also apply to the results that are in."""
    with _editing(file) as edit:
        old = edit.cup
        edit.cup = replace(
            old,
            name=name or old.name,
            rounds_a_day=old.rounds_a_day if rounds is None else rounds,
            days=old.days if days is None else days,
            points=scheme_with(points or [], old.points),
            pair_by=pair_by or old.pair_by,
        )
        edit.change = "" if edit.cup == old else "changed the settings"
    _show_players(edit.cup, as_json)


@command.command()
def pair(
    file: File,
    table: Annotated[
        list[str] | None,
        typer.Option(metavar='"A, B, C"', help="Seat these together. May be repeated."),
    ] = None,
    again: Annotated[
        bool, typer.Option("--again", help="Seat the latest round anew, with today's players.")
    ] = False,
    out: OutOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Seat the next round, or the final table."""
    check_out(out, file)
    with _editing(file) as edit:
        cup = edit.cup
        paired = cup.pair([events.typed_names([names]) for names in table or []], again)
        edit.change = f"paired {reports.round_name(cup, len(cup.rounds))}"
    show(reports.pairings(cup), as_json, out)
    for name in cup.finalists(absent_too=True) if paired.kind == FINAL else ():
        if name in cup.dropped:
            say(f"{name} qualified but dropped out. To seat them: `add`, then `pair --again`.")


@command.command()
def swap(
    file: File,
    first: Player,
    second: Annotated[str, typer.Argument(metavar="OTHER", help="A player at another table.")],
    as_json: JsonFlag = False,
) -> None:
    """Let two players change seats in the latest round."""
    with _editing(file) as edit:
        edit.cup.swap(first, second)
        edit.change = f"swapped {listed(find(name, edit.cup.players) for name in (first, second))}"
    show(reports.pairings(edit.cup), as_json)


@command.command()
def move(
    file: File,
    name: Player,
    table: Annotated[int, typer.Argument(metavar="TABLE", help="Its number, from 1.")],
    as_json: JsonFlag = False,
) -> None:
    """Seat a player, perhaps a late one, at a table of the latest round."""
    with _editing(file) as edit:
        edit.cup.move(name, table)
        edit.change = f"moved {find(name, edit.cup.players)} to table {table}"
    show(reports.pairings(edit.cup), as_json)


@command.command()
def result(
    file: File,
    totals: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME=SCORE", help="One table. NAME=left for one who left."),
    ] = None,
    sources: Annotated[
        list[Path] | None,
        typer.Option(
            "--from", metavar="FILE", help="A score sheet or game file to check. May be repeated."
        ),
    ] = None,
    round: RoundOption = None,
    correct: Annotated[bool, typer.Option("--correct", help="Change a result that is in.")] = False,
    values: ValuesOption = None,
    accept: events.AcceptOption = False,
    as_json: JsonFlag = False,
) -> None:
    """Enter or correct a result, as in Ann=45 Ben=42 Cem=38."""
    if totals and sources:
        raise InputError("give either the totals or --from, and repeat --from for each file")
    games = events.checked_games(sources, values, accept) if sources else []
    typed = {} if games else entries.typed_totals(totals or [])
    with _editing(file) as edit:
        cup = edit.cup
        before = [dict(table.totals) for table in cup.round(round).tables]
        found = [entries.enter_game(cup, game, round, correct) for game in games]
        numbers = sorted(filter(None, found)) if games else [cup.enter(typed, round, correct)]
        tables, round = cup.round(round).tables, round or len(cup.rounds)
        if before != [table.totals for table in tables]:
            verb = "corrected" if correct else "entered"
            edit.change = f"{verb} {tables_named(numbers)} of round {round}"
    if not edit.change:
        say("That result was in already.")
    show(reports.pairings(cup, round, numbers), as_json)
    for number in numbers:
        for name, total in tables[number - 1].totals.items():
            if total is not None and total > _UNUSUAL:
                say(f"{name}'s {total} is unusually high. If it is a slip, `undo` takes it back.")
    if edit.change and round < len(cup.rounds):
        say("Later rounds stay as they were seated.")
    say(_what_next(cup))


@command.command()
def playoff(
    file: File,
    place: Annotated[int, typer.Option(metavar="N", min=1, help="The place that is shared.")] = 1,
    out: OutOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Seat those who share first place for one more game."""
    check_out(out, file)
    with _editing(file) as edit:
        edit.cup.playoff(place)
        edit.change = f"paired a play-off for place {place}"
    show(reports.pairings(edit.cup), as_json, out)


@command.command()
def players(file: File, as_json: JsonFlag = False) -> None:
    """Show the players and the settings."""
    _show_players(read_tournament(file), as_json)


@command.command()
def pairings(
    file: File, round: RoundOption = None, out: OutOption = None, as_json: JsonFlag = False
) -> None:
    """Show or print a round's tables, with the results that are in."""
    check_out(out, file)
    show(reports.pairings(read_tournament(file), round), as_json, out)


@command.command()
def standings(
    file: File,
    day: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Only this day's rounds.")
    ] = None,
    out: OutOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show or print the standings."""
    check_out(out, file)
    show(reports.standings(read_tournament(file), day), as_json, out)


@command.command()
def undo(file: File, as_json: JsonFlag = False) -> None:
    """Take back the last change, or restore a damaged file. May be repeated."""
    events.take_back(file, as_json)


@command.command()
def simulate(
    players: Annotated[
        int, typer.Option(metavar="N", min=2, max=MOST_ENTRANTS, help="How many enter.")
    ] = 12,
    bots: events.BotsOption = "quick",
    rounds: Annotated[int, _ROUNDS] = 3,
    days: Annotated[int, _DAYS] = 1,
    points: PointsOption = None,
    pair_by: Annotated[str, _PAIR_BY] = "place",
    championship: Annotated[
        bool, typer.Option("--championship", help="Play off a shared first place.")
    ] = False,
    seed: Annotated[int | None, _SEED] = None,
    save: events.SaveOption = None,
    out: OutOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Have bots play a whole tournament, under its deals and its fixed card for round 5."""
    events.check_simulation_files(save, out)
    field = entrants(events.typed_names([bots]), players)
    scheme = scheme_with(points or [])
    cup = Tournament(list(field), "Simulated tournament", rounds, days, scheme, pair_by)
    cup = cup if seed is None else replace(cup, seed=seed)
    with events.counting_games() as count:
        simulate_tournament(cup, field, championship, count)
    if save:
        write_tournament(cup, save, "simulated the tournament")
    report = reports.standings(cup)
    report.facts["seed"] = cup.seed
    report.notes.append(f"One simulated event, with seed {cup.seed}.")
    show(report, as_json, out)


def _show_players(cup: Tournament, as_json: bool) -> None:
    plan = f"Rounds: {cup.rounds_a_day}"
    if cup.days > 1:
        plan += f" on each of {cup.days - 1} days, and a final table"
    notes = [f"Players ({len(cup.active)}): {', '.join(cup.active) or 'none yet'}"]
    notes += [f"Dropped out: {', '.join(cup.dropped)}"] if cup.dropped else []
    notes.append(f"{plan}. Paired by {cup.pair_by}. Points: {', '.join(scheme_rows(cup.points))}.")
    keys = ("players", "dropped", "rounds_a_day", "days", "pair_by")
    facts = {**{key: getattr(cup, key) for key in keys}, "points": scheme_rows(cup.points)}
    show(reports.Report(cup.name, {}, [], notes, facts=facts), as_json)


def _what_next(cup: Tournament) -> str:
    advice = ""
    if cup.is_over:
        advice = " `standings` shows all places."
        if cup.standings()[1].place == 1:
            advice += " For a championship, `playoff` seats one more game."
    elif not cup.round().open_tables and cup.round().kind == SWISS:
        advice = " `pair` seats the next round."
    return reports.progress(cup) + advice
