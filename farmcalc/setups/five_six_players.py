"""The board, major improvements and occupations for games of 5 and 6 players."""

from farmcalc import vocabulary as v
from farmcalc.cards import CARDS
from farmcalc.engine.effect import Effect
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Depending, and_or
from farmcalc.engine.player import Player
from farmcalc.engine.setup import OCCUPATIONS, Setup
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain
from farmcalc.rules.card import LARGE_BOX, OCCUPATION
from farmcalc.rules.goods import ANIMAL_MASK, BOAR, CATTLE, SHEEP, goods, some
from farmcalc.setups import boards
from farmcalc.setups.base import deck
from farmcalc.setups.options import Options
from farmcalc.vocabulary.effects import only_if


def _linked(first: Space, second: Space) -> list[Space]:
    first.links, second.links = (second.name,), (first.name,)
    return [first, second]


def _first_missing_animal(_: State, player: Player, __: Cause) -> Effect | None:
    missing = [animal for animal in (SHEEP, BOAR, CATTLE) if not player.goods[animal]]
    return Gain(some(missing[0], 1)) if missing else None


EXTENSION = [
    *_linked(
        Space("Lessons (flat)", v.play_occupation(2), kind="Lessons"),
        Space("Copse", accumulates=goods(wood=1)),
    ),
    Space("Riverbank Forest", accumulates=goods(wood=1), gives=goods(reed=1)),
    Space("Grove", accumulates=goods(wood=2)),
    *_linked(
        Space("Lessons (rising)", v.play_occupation(1, 1, 2), kind="Lessons"),
        Space(f"Modest {boards.WISH}", v.grow_family(), kind=boards.WISH, from_round=5),
    ),
    Space(
        "Animal Market",
        v.either(v.gain(sheep=1, food=1), v.gain(boar=1), v.pay(goods(food=1), v.gain(cattle=1))),
    ),
    Space("Resource Market", gives=goods(wood=1, reed=1, stone=1)),
    Space("Hollow", accumulates=goods(clay=3)),
    *_linked(
        Space("House Building", v.build_rooms()),
        Space("Traveling Players", accumulates=goods(food=1)),
    ),
]

SIX_PLAYER_SPACES = [
    Space(
        "Farm Supplies",
        and_or(v.pay(goods(food=1), v.plow()), v.pay(goods(food=1), v.gain(grain=1))),
    ),
    Space(
        "Resource Trade",
        v.either(*(v.gain(**{a: 1, b: 1}) for a in ("wood", "clay") for b in ("reed", "stone"))),
        gives=goods(food=1),
    ),
    Space(
        "Corral",
        Depending(
            "get the first of sheep, boar and cattle that you lack",
            _first_missing_animal,
            wants=ANIMAL_MASK,
            fallible=True,
        ),
    ),
    boards.SIDE_JOB,
    Space("Improvement", v.either(v.play_minor(), only_if(v.from_round(5), v.build_major()))),
]

# Each copy lies under the base game's card, or under the dearer of two.
_COPIES = {
    "MAJ02": "MAJ11",
    "MAJ04": "MAJ12",
    **{f"MAJ{n:02}": f"MAJ{n + 8}" for n in range(5, 11)},
}


def add_five_six_players(setup: Setup, options: Options) -> None:
    spaces = EXTENSION + SIX_PLAYER_SPACES if setup.players == 6 else EXTENSION
    setup.spaces += [
        space
        for space in spaces
        if space not in setup.spaces and (options.hand_cards or space.kind != "Lessons")
    ]
    if setup.players == 6 and not options.moor:
        for stack in setup.stacks:
            if stack[0].id in _COPIES:
                stack.append(CARDS[_COPIES[stack[0].id]])
    if OCCUPATIONS in setup.decks:
        setup.decks[OCCUPATIONS] += deck(LARGE_BOX, OCCUPATION, setup.players)
