"""Drawing and exchanging hand cards. Whatever is given up goes under its deck.

Each effect is a boundary, so that no lookahead sees the top of a deck.
"""

from __future__ import annotations

from typing import Final

from farmcalc.engine.dealing import DISCARD, card_moves, draw, from_deck, put_under
from farmcalc.engine.effect import DONE, SKIP, Effect, Move
from farmcalc.engine.events import THE_RULES, Cause
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.rules.card import Card

DRAW: Final = "draw"
REDRAW: Final = "redraw"
SWAP: Final = "swap"


def decks(state: State) -> list[str]:
    """Return the decks that hands come from. A move that draws has its deck's index as `amount`."""
    return list(state.setup.hand)


def _draw(state: State, player: Player, deck: str, count: int = 1) -> None:
    player.hand = player.hand + draw(state, deck, count)


def _give_back(state: State, player: Player, card: Card) -> None:
    player.give_up_card(card)
    deck = state.setup.deck_of().get(card)
    if deck is not None:
        put_under(state, deck, (card,))


class DrawCard(Effect):
    """One card from a deck of the player's choice; with `up_to`, until the hand is that large."""

    def __init__(self, up_to: int = 0) -> None:
        super().__init__(f"draw up to {up_to} hand cards" if up_to else "draw a card")
        self.up_to = up_to
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found: list[Move] = []
        if self.up_to and len(player.hand) >= self.up_to:
            return found
        for index, deck in enumerate(decks(state)):
            if state.piles[deck]:
                found.append(Move(self, cause, DRAW, f"from the {deck}"))
                found[-1].amount = index
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        _draw(state, player, decks(state)[move.amount])
        if self.up_to:
            state.push(self, player.seat, move.cause)


class SwapCard(Effect):
    """The player may give up a card for a new one, `times` times over.

    With `any_deck` the new one need not be of the same deck.
    """

    def __init__(self, times: int = 1, any_deck: bool = False) -> None:
        left = "" if times == 1 else f", up to {times} times"
        super().__init__(f"you may swap a hand card for a new one{left}")
        self.times = times
        self.any_deck = any_deck
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for index, deck in enumerate(decks(state)):
            if state.piles[deck]:
                cards = player.hand if self.any_deck else from_deck(state, player.hand, deck)
                for move in card_moves(self, cause, SWAP, cards):
                    if self.any_deck:
                        move.what = f"{move.what} for one of the {deck}"
                    move.amount = index
                    found.append(move)
        return [*found, SKIP]

    def perform(self, state: State, player: Player, move: Move) -> None:
        assert move.card is not None
        _draw(state, player, decks(state)[move.amount])
        _give_back(state, player, move.card)
        if self.times > 1:
            state.push(SwapCard(self.times - 1, self.any_deck), player.seat, move.cause)


class DiscardAndRefill(Effect):
    """The player may discard a card. Either way, they then draw until they hold `size`."""

    def __init__(self, size: int) -> None:
        super().__init__(f"you may discard a card, before you draw up to {size}")
        self.size = size
        self.refill = DrawCard(size)
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        replaced = len(player.hand) <= self.size
        return [*card_moves(self, cause, SWAP if replaced else DISCARD, player.hand), SKIP]

    def perform(self, state: State, player: Player, move: Move) -> None:
        assert move.card is not None
        _give_back(state, player, move.card)
        self.skipped(state, player)

    def skipped(self, state: State, player: Player) -> None:
        state.push(self.refill, player.seat, THE_RULES)


class Redraw(Effect):
    """The player may give up all cards of a deck for one fewer new ones, again and again."""

    def __init__(self) -> None:
        super().__init__("you may redraw all cards of one kind, with one fewer")
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for index, deck in enumerate(decks(state)):
            if len(from_deck(state, player.hand, deck)) > 1:
                found.append(Move(self, cause, REDRAW, deck))
                found[-1].amount = index
        return [*found, SKIP]

    def perform(self, state: State, player: Player, move: Move) -> None:
        deck = decks(state)[move.amount]
        cards = from_deck(state, player.hand, deck)
        for card in cards:
            _give_back(state, player, card)
        _draw(state, player, deck, len(cards) - 1)
        state.push(self, player.seat, move.cause)


class Mulligan(Effect):
    """The player names the cards to give up, and only then sees their replacements."""

    def __init__(self, owed: tuple[int, ...] = ()) -> None:
        super().__init__("you may swap any of your cards, all at once")
        self.owed = owed  # the deck of each card given up so far
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for index, deck in enumerate(decks(state)):
            for move in card_moves(self, cause, SWAP, from_deck(state, player.hand, deck)):
                move.amount = index
                found.append(move)
        return [*found, Move(self, cause, DONE)]

    def perform(self, state: State, player: Player, move: Move) -> None:
        if move.card is None:
            for index in self.owed:
                _draw(state, player, decks(state)[index])
        else:
            _give_back(state, player, move.card)
            state.push(Mulligan((*self.owed, move.amount)), player.seat, move.cause)
