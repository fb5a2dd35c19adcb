"""From options to a setup: the base game, then expansions, the deal and variants."""

import difflib
from collections.abc import Collection
from functools import lru_cache

from farmcalc.engine.dealing import DrawnFrom
from farmcalc.engine.setup import MINORS, OCCUPATIONS, Setup
from farmcalc.engine.start import empty_table
from farmcalc.engine.state import State
from farmcalc.errors import InputError
from farmcalc.rules.card import MINOR, OCCUPATION, Card
from farmcalc.rules.farm import MOST_PLAYERS
from farmcalc.setups.base import base_game
from farmcalc.setups.deals import DEALS
from farmcalc.setups.five_six_players import add_five_six_players
from farmcalc.setups.moor import add_moor
from farmcalc.setups.options import Options
from farmcalc.setups.variants import Variant, variants

CARD_SETS = ("base", "none")


@lru_cache(maxsize=256)
def table_for(options: Options) -> State:
    """Return the table before anything is shuffled. Copy it; never change it."""
    return empty_table(build(options))


def build(options: Options) -> Setup:
    _check(options)
    setup = base_game(options)
    setup.variants = options.variants
    if options.players > 4:
        add_five_six_players(setup, options)
    if options.moor:
        add_moor(setup, options)
    chosen = sorted((variants()[name] for name in options.variants), key=lambda each: each.order)
    for early in chosen:
        if early.order < 0:
            early.change(setup, options)
    _add_and_ban(setup, options)
    if options.hand_cards:
        setup.deal = DEALS[options.deal or setup.usual_deal].steps(setup, options)
    for late in chosen:
        if late.order >= 0:
            late.change(setup, options)
    return setup


def _check(options: Options) -> None:
    if not 1 <= options.players <= MOST_PLAYERS:
        raise InputError(f"a game has 1 to {MOST_PLAYERS} players, not {options.players}")
    if not 0 <= options.moor <= 3:
        raise InputError(f"Farmers of the Moor has the levels 1, 2 and 3, not {options.moor}")
    check_name(options.cards, CARD_SETS, "set of cards")
    if options.deal:
        check_name(options.deal, DEALS, "way to deal")
        if not options.hand_cards and options.deal != "random":
            raise InputError(f"the deal {options.deal!r} needs hand cards, and this game has none")
    for name in options.variants:
        check_name(name, variants(), "variant")
        _check_variant(variants()[name], options)


def _check_variant(variant: Variant, options: Options) -> None:
    name = variant.name
    for other, reason in variant.excludes.items():
        if other in options.variants:
            raise InputError(f"the variants {name!r} and {other!r} do not combine: {reason}")
    if options.players not in variant.player_counts:
        fitting = ", ".join(map(str, variant.player_counts))
        raise InputError(f"the variant {name!r} is for {fitting} players, not {options.players}")
    if options.moor < (level := variant.needs.get("moor", 0)):
        at_level = f" at level {level}" if level > 1 else ""
        raise InputError(f"the variant {name!r} needs Farmers of the Moor{at_level}")


def check_playable(card: Card) -> None:
    if not card.playable:
        raise InputError(f"the simulator does not know all that {card.name} does")


def check_name(name: str, names: Collection[str], what: str) -> None:
    if name not in names:
        close = difflib.get_close_matches(str(name), names, 1)
        hint = f"did you mean {close[0]!r}?" if close else f"there are: {', '.join(names)}"
        raise InputError(f"there is no {what} {name!r}; {hint}")


def _add_and_ban(setup: Setup, options: Options) -> None:
    for card in options.extra_cards:
        check_playable(card)
        for origin in card.of(DrawnFrom):
            raise InputError(f"{card.name} is never dealt: it is drawn from the {origin.deck}")
        fitting = [name for name in _decks_for(card.kind, setup) if name in setup.hand]
        if not fitting:
            raise InputError(f"{card.name} cannot be dealt: this game has no {card.kind} cards")
        others = [other for deck in setup.decks.values() for other in deck if other is not card]
        if any(other.name == card.name for other in others):
            raise InputError(f"this game already has a card named {card.name}")
        if not any(card in deck for deck in setup.decks.values()):
            setup.decks[fitting[0]] = [*setup.decks[fitting[0]], card]
    banned = set(options.banned)
    setup.decks = {name: [c for c in deck if c not in banned] for name, deck in setup.decks.items()}
    setup.stacks = [[card for card in stack if card not in banned] for stack in setup.stacks]
    for name, count in setup.hand.items():
        if len(setup.decks[name]) < count * setup.players:
            raise InputError(
                f"{len(setup.decks[name])} {name} are too few to give {setup.players} players "
                f"{count} each"
            )


def _decks_for(kind: str, setup: Setup) -> list[str]:
    usual = {OCCUPATION: [OCCUPATIONS], MINOR: [MINORS]}.get(kind, [])
    return usual + [name for name, deck in setup.decks.items() if deck and deck[0].kind == kind]
