"""Words for what a card does."""

from __future__ import annotations

from collections.abc import Callable

from farmcalc.engine.building import BuildRooms, BuildStables, GrowFamily, Renovate
from farmcalc.engine.effect import Effect
from farmcalc.engine.events import Cause
from farmcalc.engine.farming import Bake, Plow, Sow
from farmcalc.engine.flow import Condition, Either, If, Limited, May, OnlyIf, Sequence
from farmcalc.engine.pastures import BuildFences
from farmcalc.engine.player import Player
from farmcalc.engine.playing import BUILD_MAJOR, PLAY_MINOR, PlayOccupation
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain, Pay, Rounds, Schedule
from farmcalc.rules.farm import ROUNDS
from farmcalc.rules.goods import NOTHING, Goods, goods, phrase, plus
from farmcalc.wording import listed


def gain(**amounts: int) -> Gain:
    """Get goods, as in `gain(wood=1)`. Bonus points are `points`."""
    return Gain(goods(**amounts))


def gain_per(what: str, count: Callable[[State, Player], int], **amounts: int) -> Gain:
    """Get goods for each of something, as in `gain_per("room", lambda _, p: p.rooms, stone=1)`."""
    each = goods(**amounts)
    text = f"get {phrase(each)} per {what}"
    return Gain(count=lambda state, player, _: plus(NOTHING, each, count(state, player)), text=text)


def gain_counted(text: str, count: Callable[[State, Player, Cause], Goods]) -> Gain:
    """Get whatever a function works out. It must change nothing."""
    return Gain(count=count, text=text)


def pay(price: Goods, reward: Effect) -> Pay:
    return Pay(price, reward)


def may(*options: Effect) -> May:
    """Do one of these, or none."""
    return May(options[0] if len(options) == 1 else Either(*options))


def either(*options: Effect) -> Either:
    return Either(*options)


def then(*steps: Effect) -> Sequence:
    return Sequence(*steps)


def when(condition: Condition, effect: Effect) -> If:
    return If(condition, effect)


def only_if(condition: Condition, effect: Effect) -> OnlyIf:
    """An option that is impossible unless a condition holds."""
    return OnlyIf(condition, effect)


def at_most(times: int, effect: Effect, each_round: bool = False) -> Limited:
    return Limited(times, effect, each_round)


def schedule(rounds: Rounds, effect: Effect) -> Schedule:
    return Schedule(rounds, effect)


def next_rounds(count: int) -> Rounds:
    text = "the next round" if count == 1 else f"each of the next {count} rounds"
    return Rounds(text, list(range(1, count + 1)), ahead=True)


def rounds_ahead(*steps: int) -> Rounds:
    text = f"the round{'s' if len(steps) > 1 else ''} {listed(steps)} ahead"
    return Rounds(text, list(steps), ahead=True)


def in_rounds(*numbers: int) -> Rounds:
    text = f"round{'s' if len(numbers) > 1 else ''} {listed(numbers)}, if still to come"
    return Rounds(text, list(numbers), ahead=False)


REMAINING_ROUNDS = Rounds("every remaining round", list(range(1, ROUNDS + 1)), ahead=False)

plow = Plow
sow = Sow
bake = Bake
renovate = Renovate
build_rooms = BuildRooms
build_stables = BuildStables
build_fences = BuildFences
grow_family = GrowFamily
play_occupation = PlayOccupation


def play_minor() -> Effect:
    return PLAY_MINOR


def build_major() -> Effect:
    return BUILD_MAJOR
