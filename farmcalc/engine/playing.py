"""Playing occupations and improvements."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from farmcalc.engine.effect import ANYTHING, MAYBE, NO, YES, Effect, Move
from farmcalc.engine.events import PLAY, RECEIVING, ROUND_START, Cause, Event
from farmcalc.engine.flow import Condition
from farmcalc.engine.player import Player
from farmcalc.engine.prices import Prices, affordable, can_afford
from farmcalc.engine.state import State
from farmcalc.engine.transfers import pay, rehouse
from farmcalc.engine.triggers import fire, push_reactions, reactions, subscribe, unsubscribe
from farmcalc.rules.bonuses import CountsAs
from farmcalc.rules.card import MAJOR, MINOR, OCCUPATION, Ability, Card
from farmcalc.rules.goods import FOOD, NOTHING, Goods, covers, plus, some
from farmcalc.rules.housing import AnimalRoom

_LISTED: Final[Prices] = (NOTHING,)


@mypyc_attr(allow_interpreted_subclasses=True)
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
    """The card can be had by returning one with any of these names, and paying `also`.

    With `for_good`, that one leaves the game.
    """

    def __init__(self, *names: str, also: Goods = NOTHING, for_good: bool = False) -> None:
        verb = "discarding" if for_good else "returning"
        super().__init__(f"can be paid for by {verb} a {' or '.join(names)}")
        self.names = names
        self.also = also
        self.for_good = for_good


class Restriction(Ability):
    """A further prerequisite that the owner must meet for the card with this id."""

    def __init__(self, card_id: str, condition: Condition, text: str) -> None:
        super().__init__(text)
        self.card_id = card_id
        self.condition = condition


class ForOthers(Ability):
    """Every other player gets the abilities of `rule`, for the rest of the game."""

    def __init__(self, text: str, rule: Card) -> None:
        super().__init__(text)
        self.rule = rule


def put_in_play(state: State, player: Player, card: Card) -> None:
    """Lay a card in front of a player, without what happens when it is played."""
    player.add_card(card)
    subscribe(state, player.seat, card)
    for offer in card.of(ForOthers):
        for other in state.players:
            if other is not player:
                other.add_abilities(offer.rule)
                subscribe(state, other.seat, offer.rule)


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


def discard(state: State, player: Player, card: Card) -> None:
    """Remove a played card from the game."""
    take_out_of_play(state, player, card)
    if card.kind == MAJOR:
        take_from_stack(state, card)
    else:
        state.face_up = (*state.face_up, card)


def pass_left(state: State, player: Player, card: Card) -> None:
    """Put a card into the next player's hand. In a solo game, it leaves the game."""
    if state.setup.solo:
        state.face_up = (*state.face_up, card)
        return
    neighbour = state.left_of(player.seat)
    neighbour.hand = (*neighbour.hand, card)
    neighbour.shown = (*neighbour.shown, card)
    if RECEIVING in state.listeners:
        fire(state, Event(RECEIVING, neighbour.seat, card=card))


def play_card(
    state: State, player: Player, card: Card, paid: Goods, cause: Cause, upgrade: bool = False
) -> None:
    """Play a card that has been paid for and has left the hand or its stack.

    The event's amount is 1 for an `upgrade`: a card that was paid for with another.
    """
    if not card.traveling:
        put_in_play(state, player, card)
        if cause.event.kind == ROUND_START:  # It is still the start of the round for this card.
            due = [r for r in reactions(state, cause.event) if r.cause.card is card]
            push_reactions(state, due, player.seat)
        if card.of(AnimalRoom):
            rehouse(state, player)
    else:
        pass_left(state, player, card)
    event = Event(PLAY, player.seat, cause.space, paid, card, int(upgrade))
    fire(state, event)
    for on_play in reversed(card.of(OnPlay)):
        state.push(on_play.effect, player.seat, Cause(card, event))


def unmet(state: State, player: Player, card: Card) -> Condition | None:
    """Return a prerequisite of the card that the player does not meet."""
    for requires in card.of(Requires):
        if not requires.condition.test(state, player):
            return requires.condition
    for rule in player.abilities.of(Restriction):
        if rule.card_id == card.id and not rule.condition.test(state, player):
            return rule.condition
    return None


def _obliges(card: Card) -> bool:
    for on_play in card.of(OnPlay):  # noqa: SIM110 - a hot path
        if on_play.effect.fallible:
            return True
    return False


def _is_major_too(card: Card) -> bool:
    for also in card.of(CountsAs):  # noqa: SIM110 - a hot path
        if MAJOR in also.kinds:
            return True
    return False


@mypyc_attr(allow_interpreted_subclasses=True)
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
            if state.setup.moor:  # Only its hand cards count as major improvements too.
                cards += [card for card in player.hand if _is_major_too(card)]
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
            if card.of(Upgrade)[0].for_good:
                discard(state, player, move.returned)
            else:
                take_out_of_play(state, player, move.returned)
        if card.kind == MAJOR:
            take_from_stack(state, card)
        else:
            player.give_up_card(card)
        play_card(state, player, card, move.paid, move.cause, move.returned is not None)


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
