"""Words for when a card acts."""

from __future__ import annotations

from collections.abc import Callable

from farmcalc.engine import events
from farmcalc.engine.effect import Effect
from farmcalc.engine.events import Event
from farmcalc.engine.flow import Condition, If, Limited, unfailing
from farmcalc.engine.player import Player
from farmcalc.engine.playing import OnPlay
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State
from farmcalc.engine.triggers import ANYONE, YOU, Listener, Trigger
from farmcalc.errors import InputError
from farmcalc.rules.card import OCCUPATION
from farmcalc.rules.goods import NAMES
from farmcalc.wording import listed

Test = Callable[[State, Player, Event], bool]


class Spaces:
    """Some action spaces, with their words."""

    def __init__(self, text: str, test: Callable[[Space], bool]) -> None:
        self.text = text
        self.test = test


def named(*kinds: str) -> Spaces:
    return Spaces(listed(kinds, "or"), lambda space: space.kind in kinds or space.name in kinds)


def accumulating(*kinds: int) -> Spaces:
    names = " or ".join(NAMES[good] for good in kinds)
    return Spaces(f"a space where {names} accumulates", lambda space: space.good in kinds)


ANY_SPACE = Spaces("an action space", lambda _: True)
ACCUMULATION_SPACES = Spaces("an accumulation space", lambda space: space.rate > 0)
ANIMAL_MARKETS = named("Sheep Market", "Pig Market", "Cattle Market")


def _any_of(spaces: tuple[str | Spaces, ...]) -> Spaces:
    if not spaces or not all(isinstance(each, str | Spaces) for each in spaces):
        raise InputError('name the action spaces one by one, as in uses("Forest", "Grove")')
    groups = [named(each) if isinstance(each, str) else each for each in spaces]
    text = listed([group.text for group in groups], "or")
    return Spaces(text, lambda space: any(group.test(space) for group in groups))


def _use(
    words: str, kind: str, spaces: tuple[str | Spaces, ...], by: str, test: Test | None
) -> Trigger:
    group = _any_of(spaces)
    who = "you use" if by == YOU else f"{by} uses"
    return Trigger(f"{words} {who} {group.text}", kind, by=by, spaces=group.test, test=test)


def uses(*spaces: str | Spaces, by: str = YOU, test: Test | None = None) -> Trigger:
    """A person is placed: the space's goods are in the supply, and its action is still to come."""
    return _use("when", events.USE, spaces, by, test)


def before_using(*spaces: str | Spaces, by: str = YOU, test: Test | None = None) -> Trigger:
    """The space is chosen, and its goods are still on it."""
    return _use("just before", events.PLACE, spaces, by, test)


def after_using(*spaces: str | Spaces, by: str = YOU, test: Test | None = None) -> Trigger:
    return _use("right after", events.USED, spaces, by, test)


def turn_ends_on(*spaces: str | Spaces, by: str = YOU, test: Test | None = None) -> Trigger:
    return _use("at the end of a turn in which", events.TURN_END, spaces, by, test)


def plays(kind: str) -> Trigger:
    text = "when you play an occupation" if kind == OCCUPATION else f"when you play a {kind}"
    return Trigger(text, events.PLAY, test=lambda _, __, e: bool(e.card and e.card.kind == kind))


BUILDS_IMPROVEMENT = Trigger(
    "when you build an improvement",
    events.PLAY,
    test=lambda _, __, event: event.card is not None and event.card.is_improvement(),
)
BUILDS_ROOMS = Trigger("when you build rooms", events.ROOMS)
BUILDS_STABLES = Trigger("when you build stables", events.STABLES)
BUILDS_FENCES = Trigger("when you build fences", events.FENCES)
RENOVATES = Trigger("when you renovate", events.RENOVATION)
PLOWS = Trigger("when you plow", events.PLOW)
SOWS = Trigger("when you sow", events.SOW)
BAKES = Trigger("when you bake bread", events.BAKE)
GROWS = Trigger("when your family grows", events.GROWTH)
EACH_ROUND = Trigger("at the start of each round", events.ROUND_START)
WORK_STARTS = Trigger("at the start of each work phase", events.WORK_START)
WORK_ENDS = Trigger("at the end of each work phase", events.WORK_END)
RETURNING_HOME = Trigger("when people return home", events.RETURN_HOME)
ROUND_ENDS = Trigger("at the end of a round", events.ROUND_END)


def on(trigger: Trigger, effect: Effect, text: str = "") -> Listener:
    """Do something each time. What is impossible then is left out."""
    return Listener(trigger, unfailing(effect), text)


def on_play(effect: Effect) -> OnPlay:
    """Do something when the card is played. If it is impossible, the card cannot be played."""
    return OnPlay(effect)


def as_soon_as(condition: Condition, effect: Effect, *changes: str) -> Listener:
    """Do something once, when a condition first holds. `changes` are the events that affect it."""
    trigger = Trigger("", events.PLAY, *changes, by=ANYONE)
    text = f"once, as soon as {condition.text}, {effect.text}"
    return Listener(trigger, If(condition, Limited(1, effect)), text)
