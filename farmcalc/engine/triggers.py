"""Cards that react to events."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from farmcalc.engine.effect import SKIP, Effect, Move
from farmcalc.engine.events import EVERYONE, Cause, Event
from farmcalc.engine.spaces import CardSpace, Space
from farmcalc.rules.card import Ability, Card

if TYPE_CHECKING:
    from farmcalc.engine.player import Player
    from farmcalc.engine.state import State

# Whose deeds a trigger answers to.
YOU: Final = "you"
OTHERS: Final = "another player"
ANYONE: Final = "any player"


class Trigger:
    """The events that a card waits for: of these kinds, on `spaces`, and passing `test`."""

    def __init__(
        self,
        text: str,
        *kinds: str,
        by: str = YOU,
        spaces: Callable[[Space], bool] | None = None,
        test: Callable[[State, Player, Event], bool] | None = None,
    ) -> None:
        self.text = text
        self.kinds = kinds
        self.by = by
        self.spaces = spaces
        self.test = test
        self._own: bool = by != OTHERS
        self._others: bool = by != YOU
        self._covered: dict[Space, bool] = {}

    def covers(self, space: Space) -> bool:
        covered = self._covered.get(space)
        if covered is None:
            covered = self._covered[space] = self.spaces is None or self.spaces(space)
        return covered

    def matches(self, state: State, owner: Player, event: Event) -> bool:
        if event.seat != EVERYONE and not (self._own if event.seat == owner.seat else self._others):
            return False
        if self.spaces is not None and (event.space is None or not self.covers(event.space)):
            return False
        return self.test is None or self.test(state, owner, event)


class Listener(Ability):
    """Carries out an effect for the card's owner whenever its trigger matches.

    The effect may be fallible only if the trigger is the use of a space, as with a toll.
    """

    def __init__(self, trigger: Trigger, effect: Effect, text: str = "") -> None:
        super().__init__(text or f"{trigger.text}, {effect.text}")
        self.trigger = trigger
        self.effect = effect


class Subscription:
    def __init__(self, seat: int, listener: Listener) -> None:
        self.seat = seat
        self.listener = listener


class Reaction:
    """An effect that is due to a player."""

    def __init__(self, seat: int, effect: Effect, cause: Cause) -> None:
        self.seat = seat
        self.effect = effect
        self.cause = cause


def subscribe(state: State, seat: int, card: Card) -> None:
    """Make a card that comes into play known to the whole table."""
    for own in card.of(CardSpace):
        if own.space not in state.spaces:
            state.open_space(own.space)
    for listener in card.of(Listener):
        state.listeners = state.listeners.copy()
        for kind in listener.trigger.kinds:
            state.listeners[kind] = [*state.listeners.get(kind, []), Subscription(seat, listener)]


def unsubscribe(state: State, seat: int, card: Card) -> None:
    if card.of(Listener):
        state.listeners = {
            kind: [s for s in all_of_kind if s.seat != seat or s.listener.holder is not card]
            for kind, all_of_kind in state.listeners.items()
        }


def reactions(state: State, event: Event) -> list[Reaction]:
    """Return what the cards in play do about an event."""
    found: list[Reaction] = []
    subscriptions = state.listeners.get(event.kind)
    if subscriptions is not None:
        for subscription in subscriptions:
            listener = subscription.listener
            if listener.trigger.matches(state, state.players[subscription.seat], event):
                cause = Cause(listener.holder, event)
                found.append(Reaction(subscription.seat, listener.effect, cause))
    return found


def fire(state: State, event: Event) -> None:
    """Have the reactions to an event carried out next."""
    if event.kind in state.listeners:
        push_reactions(state, reactions(state, event), event.seat)


def push_reactions(state: State, due: list[Reaction], first: int) -> None:
    """Clockwise from `first`, each player gets what is automatic, then orders the rest."""
    if len(due) < 2:
        for only in due:
            state.push(only.effect, only.seat, only.cause)
        return
    seats = len(state.players)
    first = state.starting_player if first == EVERYONE else first
    for step in range(seats - 1, -1, -1):
        seat = (first + step) % seats
        own = [reaction for reaction in due if reaction.seat == seat]
        choices = [reaction for reaction in own if not reaction.effect.automatic]
        if choices:
            effect = choices[0].effect if len(choices) == 1 else AnyOrder(choices)
            state.push(effect, seat, choices[0].cause if len(choices) == 1 else Cause())
        for reaction in reversed(own):
            if reaction.effect.automatic:
                state.push(reaction.effect, seat, reaction.cause)


class AnyOrder(Effect):
    """Effects that are due at the same time, in the order that their owner likes."""

    def __init__(self, due: list[Reaction]) -> None:
        super().__init__("use your cards in any order")
        self.due = due
        for reaction in due:
            self.wants |= reaction.effect.wants
            self.fallible = self.fallible or reaction.effect.fallible
            self.boundary = self.boundary or reaction.effect.boundary

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        optional = not self.fallible
        for reaction in self.due:
            offered = reaction.effect.moves(state, player, reaction.cause)
            if offered and offered[-1] is not SKIP:
                optional = False
            others = [other for other in self.due if other is not reaction]
            rest = AnyOrder(others)
            for move in offered:
                if move is not SKIP:
                    found.append(move.followed_by(rest) if others else move)
        if optional:
            found.append(SKIP)
        return found
