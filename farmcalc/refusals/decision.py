"""What a move's text asks for, and which parts of the open decision could answer it."""

from __future__ import annotations

import re

from farmcalc.engine.building import BuildRooms, BuildStables, GrowFamily, Renovate
from farmcalc.engine.effect import Effect
from farmcalc.engine.farming import Bake, Plow, Sow
from farmcalc.engine.pastures import BuildFences, MoreFences
from farmcalc.engine.playing import BUILD_MAJOR, PLAY_MINOR
from farmcalc.engine.spaces import Space
from farmcalc.engine.special_actions import SPECIAL_CARDS, SpecialAction
from farmcalc.engine.state import State
from farmcalc.move_texts import matching, plain

_MOVE = re.compile(r"(?:(?P<card>[^:]+): )?(?P<verb>\S*) ?(?P<what>.*?)(?P<price> for .*)?")
# By verb, the effects that offer it. The first stands in where none is being carried out.
ACTIONS: dict[str, tuple[Effect, ...]] = {
    "plow": (Plow(),),
    "room": (BuildRooms(),),
    "stable": (BuildStables(),),
    "fence": (BuildFences(),),
    "renovate": (Renovate(),),
    "grow": (GrowFamily(),),
    "sow": (Sow(),),
    "bake": (Bake(),),
    "play": (PLAY_MINOR,),
    "build": (BUILD_MAJOR,),
}


def parsed(text: str) -> tuple[str, str]:
    parts = _MOVE.fullmatch(plain(text))
    return (parts["verb"], parts["what"]) if parts else ("", "")


def within(effect: Effect) -> list[Effect]:
    inner = [*effect.parts(), *[reaction.effect for reaction in getattr(effect, "due", ())]]
    if isinstance(repeated := getattr(effect, "action", None), Effect):
        inner.append(repeated)
    return [effect, *[each for part in inner for each in within(part)]]


def offering(state: State, verb: str) -> list[Effect]:
    """Return the parts of the open decision that offer moves with this verb."""
    kinds = tuple(type(effect) for effect in ACTIONS.get(verb, ()))
    kinds += (MoreFences,) if verb == "fence" else ()
    found = within(state.stack.effect) if state.stack else []
    return [e for e in found if isinstance(e, kinds) and getattr(e, "verb", verb) == verb]


def all_spaces(state: State) -> list[Space]:
    return [*state.spaces, *[space for stage in state.setup.stages for space in stage]]


def space_named(state: State, text: str) -> Space | None:
    wanted = plain(text).rpartition(": ")[2]
    return next((space for space in all_spaces(state) if plain(space.name) == wanted), None)


def special_actions(state: State, text: str) -> list[SpecialAction]:
    cards = SPECIAL_CARDS if state.setup.moor else []
    name = plain(text).partition(" for ")[0]
    return [action for card in cards for action in card.actions if plain(action.name) == name]


def other_price(state: State, text: str) -> str:
    deed, named, _ = plain(text).partition(" for ")
    offers = matching(state.legal, deed) if named else []
    return f"that is not its price; try: {'; '.join(map(str, offers))}" if offers else ""
