"""Words for the cards of Farmers of the Moor."""

from __future__ import annotations

from farmcalc.engine.effect import SKIP, Effect, Move
from farmcalc.engine.events import Cause, Event
from farmcalc.engine.flow import Condition, Do, Wrapper
from farmcalc.engine.player import Player
from farmcalc.engine.prices import PriceRule
from farmcalc.engine.special_actions import AFTER_SPECIAL, BEFORE_SPECIAL
from farmcalc.engine.state import State
from farmcalc.engine.triggers import Trigger
from farmcalc.rules.card import MAJOR
from farmcalc.rules.goods import NAMES, NOTHING, Goods, amount_of, covers, goods, phrase, some
from farmcalc.vocabulary.costs import discount
from farmcalc.vocabulary.triggers import Spaces, after_using, named, uses

CRAFTS = ("Joinery", "Pottery", "Basketmaker's Workshop")
PLOWING_SPACES = named("Farmland", "Cultivation")
START_CARD_COUNT = 9


def takes(*actions: str) -> Trigger:
    """One of these special actions has been carried out; any of them, if none is named."""
    if not actions:
        return Trigger("when you take a special action", AFTER_SPECIAL)
    group = named(*actions)
    return Trigger(f"when you take {group.text}", AFTER_SPECIAL, spaces=group.test)


def before_taking(*actions: str) -> Trigger:
    group = named(*actions)
    return Trigger(f"right before you take {group.text}", BEFORE_SPECIAL, spaces=group.test)


def holding(**amounts: int) -> Condition:
    least = goods(**amounts)
    return Condition(f"you have {phrase(least)}", lambda _, player: covers(player.goods, least))


def cheaper_majors(savings: dict[str, int]) -> PriceRule:
    """Take 1 of a good off each major improvement that is named."""
    saved: dict[str, Goods] = {name: some(good, 1) for name, good in savings.items()}
    listed = ", ".join(f"{name} ({NAMES[good]})" for name, good in savings.items())
    return discount(
        f"these cost 1 resource less: {listed}",
        (MAJOR,),
        lambda purchase: saved.get(purchase.card.name, NOTHING) if purchase.card else NOTHING,
    )


def hauls(*, afterward: bool = False, **least: int) -> Trigger:
    """At least one of these amounts is taken from the pile on an accumulation space."""
    amounts = dict(goods(**least))
    listed = " or ".join(phrase((part,)) for part in amounts.items())
    spaces = Spaces(f"a space to take at least {listed}", lambda space: space.good in amounts)

    def enough(_: State, __: Player, event: Event) -> bool:
        return event.space is not None and haul(event) >= amounts[event.space.good]

    return (after_using if afterward else uses)(spaces, test=enough)


def haul(event: Event) -> int:
    """Return how much had accumulated on the space that was used."""
    return 0 if event.space is None else amount_of(event.goods, event.space.good)


class OncePerPerson(Wrapper):
    """An effect that its card offers both before and after an action, but grants only once."""

    def __init__(self, inner: Effect) -> None:
        super().__init__(f"{inner.text} (once per person)", inner)
        self._count = Do("", lambda state, player, cause: player.note_use(_turn(state, cause)))

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        if player.times_used(_turn(state, cause)):
            return []
        moves = self.inner.moves(state, player, cause)
        return [move if move is SKIP else move.followed_by(self._count) for move in moves]


def _turn(state: State, cause: Cause) -> str:
    return f"{cause.card_id} person {len(state.placed)}"


class Separately(Wrapper):
    """Is settled by itself, before other choices. For an effect that can be due twice at once."""

    def __init__(self, inner: Effect) -> None:
        super().__init__(inner.text, inner)
        self.automatic = True

    def run(self, state: State, player: Player, cause: Cause) -> None:
        state.push(self.inner, player.seat, cause)


def start_card_at_most(state: State, count: int) -> bool:
    """Draw one of the start cards, and say whether its number is within a count."""
    return 1 + int(state.chance().random() * START_CARD_COUNT) <= count
