"""Playing occupations and improvements."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from farmcalc.engine.effect import ANYTHING, MAYBE, NO, YES, Effect, Move
from farmcalc.engine.events import PLAY, ROUND_START, Cause, Event
from farmcalc.engine.flow import Condition
from farmcalc.engine.player import Player
from farmcalc.engine.prices import Prices, affordable, can_afford
from farmcalc.engine.state import State
from farmcalc.engine.transfers import pay, rehouse
from farmcalc.engine.triggers import fire, push_reactions, reactions, subscribe, unsubscribe
from farmcalc.rules.card import MAJOR, MINOR, OCCUPATION, Ability, Card
from farmcalc.rules.goods import FOOD, NOTHING, Goods, covers, plus, some
from farmcalc.rules.housing import AnimalRoom

_LISTED: Final[Prices] = (NOTHING,)


class OnPlay(Ability):
    """Happens when the card is played. If it is impossible, the card cannot be played."""

    def __init__(self, effect: Effect) -> None:
        super().__init__(f"when you play this, {effect.text}")
        self.effect = effect


class Requires(Ability):
    """A prerequisite."""

    def __init__(self, condition: Condition) -> None:
        super().__init__(f"can be played only if {condition.text}")
        self.condition = condition


class OwnPrice(Ability):
    """The card's price is what `price(state, player)` says."""

    def __init__(self, text: str, price: Callable[[State, Player], Goods]) -> None:
        super().__init__(text)
        self.price = price


class Upgrade(Ability):
    """The card can be had by returning one with any of these names, and paying `also`."""

    def __init__(self, *names: str, also: Goods = NOTHING) -> None:
        super().__init__(f"can be paid for by returning a {' or '.join(names)}")
        self.names = names
        self.also = also


def put_in_play(state: State, player: Player, card: Card) -> None:
    """Lay a card in front of a player, without what happens when it is played."""
    player.add_card(card)
    subscribe(state, player.seat, card)


def take_out_of_play(state: State, player: Player, card: Card) -> None:
    """Remove a played card. A major improvement goes back to its place in its stack."""
    player.remove_card(card)
    unsubscribe(state, player.seat, card)
    state.stacks = [
        [c for c in full if c is card or c in left] if card in full else left
        for full, left in zip(state.setup.stacks, state.stacks, strict=True)
    ]
    if card.of(AnimalRoom):
        rehouse(state, player)


def take_from_stack(state: State, card: Card) -> None:
    state.stacks = [[c for c in s if c is not card] if card in s else s for s in state.stacks]


def play_card(state: State, player: Player, card: Card, paid: Goods, cause: Cause) -> None:
    """Play a card that has been paid for and has left the hand or its stack."""
    if not card.traveling:
        put_in_play(state, player, card)
        if cause.event.kind == ROUND_START:  # It is still the start of the round for this card.
            due = [r for r in reactions(state, cause.event) if r.cause.card is card]
            push_reactions(state, due, player.seat)
        if card.of(AnimalRoom):
            rehouse(state, player)
    elif state.setup.solo:
        state.face_up = (*state.face_up, card)
    else:
        neighbour = state.left_of(player.seat)
        neighbour.hand = (*neighbour.hand, card)
        neighbour.shown = (*neighbour.shown, card)
    event = Event(PLAY, player.seat, cause.space, paid, card)
    fire(state, event)
    for on_play in reversed(card.of(OnPlay)):
        state.push(on_play.effect, player.seat, Cause(card, event))


def unmet(state: State, player: Player, card: Card) -> Condition | None:
    """Return a prerequisite of the card that the player does not meet."""
    for requires in card.of(Requires):
        if not requires.condition.test(state, player):
            return requires.condition
    return None


def _obliges(card: Card) -> bool:
    for on_play in card.of(OnPlay):  # noqa: SIM110 - a hot path
        if on_play.effect.fallible:
            return True
    return False


class PlayCard(Effect):
    """One card of a kind. `only` narrows the choice."""

    def __init__(self, text: str, kind: str, only: Callable[[Card], bool] | None = None) -> None:
        super().__init__(text, fallible=True, wants=ANYTHING)
        self.kind = kind
        self.only = only
        self.verb: str = "build" if kind == MAJOR else "play"

    def candidates(self, state: State, player: Player) -> list[Card]:
        if self.kind == MAJOR:
            cards = [stack[0] for stack in state.stacks if stack]
        else:
            cards = [card for card in player.hand if card.kind == self.kind]
        return cards if self.only is None else [card for card in cards if self.only(card)]

    def prices(self, state: State, player: Player, card: Card) -> Prices:
        listed = card.prices
        for own in card.of(OwnPrice):
            listed = (own.price(state, player),)
        return player.pricing.prices(state, player, self.kind, listed, card)

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        found = NO
        for card in self.candidates(state, player):
            able = can_afford(player, self.prices(state, player, card))
            if (able or _returnable(player, card)) and unmet(state, player, card) is None:
                if not _obliges(card):
                    return YES
                found = MAYBE
        return found

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for card in self.candidates(state, player):
            prices = affordable(player, self.prices(state, player, card))
            returnable = _returnable(player, card)
            if not (prices or returnable) or unmet(state, player, card) is not None:
                continue
            label = state.setup.label(card) if self.kind == MAJOR else card.name
            moves = [Move(self, cause, self.verb, label, price) for price in prices]
            for old, also in returnable:
                what = f"{label} by returning {state.setup.label(old)}"
                moves.append(Move(self, cause, self.verb, what, also))
                moves[-1].returned = old
            for move in moves:
                move.card = card
                move.risky = _obliges(card)
                found.append(move)
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        card = move.card
        assert card is not None
        pay(state, player, move.paid, move.cause if state.observer is None else Cause(card))
        if move.returned is not None:
            take_out_of_play(state, player, move.returned)
        if self.kind == MAJOR:
            take_from_stack(state, card)
        else:
            player.give_up_card(card)
        play_card(state, player, card, move.paid, move.cause)


_NONE_RETURNABLE: Final[list[tuple[Card, Goods]]] = []


def _returnable(player: Player, card: Card) -> list[tuple[Card, Goods]]:
    found = _NONE_RETURNABLE
    for upgrade in card.of(Upgrade):
        for old in player.cards:
            if old.name in upgrade.names and covers(player.goods, upgrade.also):
                found = [*found, (old, upgrade.also)]
    return found


class PlayOccupation(PlayCard):
    """`fees` is the food for a player's first, second... occupation; the last one goes on."""

    def __init__(self, *fees: int) -> None:
        cost = "/".join([str(fee) for fee in fees])
        super().__init__(f"play an occupation for {cost} food", OCCUPATION)
        self.fees: list[Prices] = [(some(FOOD, fee),) for fee in fees]

    def prices(self, state: State, player: Player, card: Card) -> Prices:
        played = player.occupations
        listed = self.fees[min(played, len(self.fees) - 1)]
        fees = player.pricing.prices(state, player, OCCUPATION, listed, None, played)
        if card.prices == _LISTED:
            return fees
        return tuple([plus(fee, own) for fee in fees for own in card.prices])


PLAY_MINOR: Final = PlayCard("play a minor improvement", MINOR)
BUILD_MAJOR: Final = PlayCard("build a major improvement", MAJOR)
