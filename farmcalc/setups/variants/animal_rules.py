"""The house rules for animals."""

from farmcalc.engine import permits
from farmcalc.engine.effect import ANYTHING, Effect, Move
from farmcalc.engine.events import GAIN, THE_RULES, Cause, Event
from farmcalc.engine.flow import Do
from farmcalc.engine.player import Player
from farmcalc.engine.setup import Setup
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State
from farmcalc.engine.transfers import RELEASE, pay, releases
from farmcalc.engine.triggers import Listener, Trigger
from farmcalc.rules.goods import ANIMALS, amount_of, phrase, some
from farmcalc.rules.housing import (
    AnimalRoom,
    animals_fit,
    one_pasture_per_kind,
)
from farmcalc.scoring.arrangement import ONE_PASTURE_PER_KIND
from farmcalc.setups.options import Options
from farmcalc.setups.variants import add_rule, variant

_AFTER_ALL_CARDS = 1000


@variant("house-before-cooking", "new animals need a place on the farm before they can be cooked")
def _house_before_cooking(setup: Setup, _: Options) -> None:
    add_rule(setup, "house before cooking", permits.RuleChange(permits.HOUSE_BEFORE_COOKING))


@variant(ONE_PASTURE_PER_KIND, "Ha: no kind of animal may be kept in more than one pasture")
def _one_pasture_per_kind(setup: Setup, _: Options) -> None:
    room = AnimalRoom(
        "one pasture for each kind of animal",
        lambda _, pens: one_pasture_per_kind(pens),
        _AFTER_ALL_CARDS,
    )
    add_rule(setup, ONE_PASTURE_PER_KIND, room)


class _LeaveTheRest(Effect):
    """Animals from a space are housed, cooked or left there, by a player who `had` so many."""

    def __init__(self, space: Space, had: int) -> None:
        super().__init__("house the animals, cook them or leave them", wants=ANYTHING)
        self.space = space
        self.had = had
        self.patient = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        animal = self.space.good
        if animals_fit(player) or player.goods[animal] <= self.had:
            return []
        leave = Move(self, THE_RULES, "leave", phrase(some(animal, 1)))
        leave.good = animal
        return [leave, *(move for move in releases(self, player) if move.good != animal)]

    def perform(self, state: State, player: Player, move: Move) -> None:
        state.push(self, player.seat, THE_RULES)
        if move.verb == RELEASE:
            pay(state, player, some(move.good, 1), THE_RULES)
        else:
            pay(state, player, some(move.good, 1), self.space.cause)
            state.put_on(self.space, some(move.good, 1))


def _is_from_the_pile(_: State, __: Player, event: Event) -> bool:
    assert event.space is not None
    return event.card is None and amount_of(event.goods, event.space.good) > 0


def _leave_the_rest(state: State, player: Player, cause: Cause) -> None:
    space = cause.event.space
    assert space is not None
    had = player.goods[space.good] - amount_of(cause.event.goods, space.good)
    state.push(_LeaveTheRest(space, had), player.seat, THE_RULES)


@variant(
    "usable-animals-only", "Deifuss: animals that you neither house nor cook stay on the space"
)
def _usable_animals_only(setup: Setup, _: Options) -> None:
    taking = Trigger(
        "when you take animals that have accumulated",
        GAIN,
        spaces=lambda space: space.good in ANIMALS,
        test=_is_from_the_pile,
    )
    leaving = Do("leave those that you cannot use", _leave_the_rest)
    add_rule(setup, "usable animals only", Listener(taking, leaving))
