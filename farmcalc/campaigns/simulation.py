"""Campaigns played by bots. A bot keeps the first occupation that it put into play."""

import random
from collections.abc import Callable, Collection, Sequence

from farmcalc.beginning import Beginning
from farmcalc.bots.bot import play_out
from farmcalc.campaigns.group import CONSOLATION, Campaign
from farmcalc.campaigns.solo import GOALS, SoloCampaign, SoloStart
from farmcalc.engine.player import Player
from farmcalc.engine.setup import OCCUPATIONS
from farmcalc.errors import InputError
from farmcalc.game import Game, begin
from farmcalc.rules.card import OCCUPATION, Card
from farmcalc.setups.build import table_for
from farmcalc.setups.options import Options
from farmcalc.strategies import player_maker

OnGame = Callable[[Game], object] | None


def next_game(campaign: Campaign, seed: int, options: Options | None = None) -> Game:
    """Set up a campaign's next game, with its starting player, food and kept occupations."""
    names, start = campaign.players, campaign.start()
    options = _checked(options, len(names))
    first = start.starting_player or random.Random(f"lot {seed}").choice(names)
    beginning = Beginning(
        tuple(names),
        names.index(first),
        extra_food=tuple(CONSOLATION * (name in start.consoled) for name in names),
        kept=tuple((start.kept[name],) if name in start.kept else () for name in names),
    )
    return begin(options, seed, beginning)


def next_solo_game(campaign: SoloCampaign, seed: int, options: Options | None = None) -> Game:
    """Set up a solo campaign's next game, with its food, occupations and smaller hand."""
    options, start = _checked(options, 1), campaign.start()
    if options.deal not in ("", "random"):
        raise InputError(f"the solo campaign deals at random, not by {options.deal!r}")
    beginning = Beginning(
        (campaign.player,),
        hands=(_hand(start, options, seed),) if options.hand_cards else (),
        extra_food=(start.food,),
        kept=(start.permanent,),
    )
    return begin(options, seed, beginning)


def simulate_campaign(
    campaign: Campaign,
    bots: Sequence[str],
    seed: int,
    options: Options | None = None,
    on_game: OnGame = None,
) -> Campaign:
    """Have bots, by seat, play what is left of a campaign, and return it."""
    if len(bots) != len(campaign.players):
        raise InputError(f"{len(campaign.players)} players need as many bots, not {len(bots)}")
    makers, rng = [player_maker(bot) for bot in bots], random.Random(f"campaign {seed}")
    while not campaign.is_over:
        game = next_game(campaign, rng.randrange(1 << 32), options)
        scores = play_out(game, [make() for make in makers]).scores()
        campaign.enter(
            {score.name: score.total for score in scores},
            {score.name: score.tie_break for score in scores},
        )
        for player in game.players if not campaign.is_over else ():
            campaign.keep(player.name, _favourite(player))
        if on_game:
            on_game(game)
    return campaign


def simulate_solo_campaign(
    campaign: SoloCampaign,
    bot: str,
    seed: int,
    options: Options | None = None,
    on_game: OnGame = None,
    *,
    games: int = len(GOALS),
    tries: int = 5,
) -> SoloCampaign:
    """Have a bot play until it has reached the goals of so many `games`, and return the campaign.

    It gives up after so many `tries` at one goal.
    """
    make, rng = player_maker(bot), random.Random(f"campaign {seed}")
    failures = 0
    while (start := campaign.start()).game <= games and failures < tries:
        game = next_solo_game(campaign, rng.randrange(1 << 32), options)
        campaign.enter(play_out(game, [make()]).scores()[0].total)
        failures = failures + 1 if campaign.start().retry else 0
        if campaign.may_keep:
            campaign.keep(_favourite(game.players[0], start.permanent))
        if on_game:
            on_game(game)
    return campaign


def _checked(options: Options | None, players: int) -> Options:
    if options and options.players != players:
        raise InputError(f"the campaign has {players} players, and the game {options.players}")
    return options or Options(players)


def _hand(start: SoloStart, options: Options, seed: int) -> tuple[Card, ...]:
    setup, rng = table_for(options).setup, random.Random(f"hand {seed}")
    hand: list[Card] = []
    for deck, count in setup.hand.items():
        cards = [card for card in setup.decks[deck] if card not in start.permanent]
        fewer = len(start.permanent) if deck == OCCUPATIONS else 0
        hand += rng.sample(cards, max(0, count - fewer))
    return tuple(hand)


def _favourite(player: Player, but: Collection[Card] = ()) -> Card | None:
    played = (card for card in player.cards if card.kind == OCCUPATION and card not in but)
    return next(played, None)
