"""Dealing and drafting hand cards."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Do, EachPlayer
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.rules.card import Ability, Card

HAND_SIZE: Final = 7
DRAFT: Final = "draft"  # the verb that keeps a card
DISCARD: Final = "discard"


class DrawnFrom(Ability):
    """The card works only in a game with this deck, from which it is drawn into play."""

    def __init__(self, deck: str) -> None:
        super().__init__("")
        self.deck = deck


def known_top(deck: str) -> str:
    """Return the name of the counter that says how many of a deck's top cards a player knows."""
    return f"known of the {deck}"


def draw(state: State, deck: str, count: int) -> tuple[Card, ...]:
    """Take cards off a face-down pile: fewer, if it runs out."""
    pile = state.piles.get(deck, ())
    state.set_pile(deck, pile[count:])
    return pile[:count]


def put_under(state: State, deck: str, cards: tuple[Card, ...]) -> None:
    state.set_pile(deck, state.piles.get(deck, ()) + cards)


def from_deck(state: State, cards: tuple[Card, ...], deck: str) -> tuple[Card, ...]:
    """Return those of the cards that came from a deck."""
    deck_of = state.setup.deck_of()
    return tuple([card for card in cards if deck_of.get(card) == deck])


def card_moves(by: Effect, cause: Cause, verb: str, cards: tuple[Card, ...]) -> list[Move]:
    found = []
    for card in cards:
        move = Move(by, cause, verb, card.name)
        move.card = card
        found.append(move)
    return found


class Deal(Effect):
    """Every player gets cards from a deck: into the hand, or as a pack to draft from.

    If the deck is too small for `count` each, they get equal shares, but `at_least` so many.
    """

    def __init__(self, deck: str, count: int, packs: bool = False, at_least: int = -1) -> None:
        super().__init__(f"deal {count} {deck}", automatic=True)
        self.deck = deck
        self.count = count
        self.packs = packs
        self.at_least: int = count if at_least < 0 else at_least

    def run(self, state: State, player: Player, cause: Cause) -> None:
        share = len(state.piles.get(self.deck, ())) // len(state.players)
        count = max(self.at_least, min(self.count, share))
        for each in state.players:
            cards = draw(state, self.deck, count)
            if self.packs:
                each.pack = each.pack + cards
            else:
                each.hand = each.hand + cards


class Pick(Effect):
    """The player keeps one card of their pack; with `deck`, one from that deck."""

    def __init__(self, deck: str = "") -> None:
        super().__init__("draft a card")
        self.deck = deck
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        pack = from_deck(state, player.pack, self.deck) if self.deck else player.pack
        return card_moves(self, cause, DRAFT, pack)

    def perform(self, state: State, player: Player, move: Move) -> None:
        assert move.card is not None
        player.pack = tuple([card for card in player.pack if card is not move.card])
        player.hand = (*player.hand, move.card)


class PassPacks(Effect):
    """The cards go to the left, but those of the decks `drafted_to_the_right` the other way."""

    def __init__(self) -> None:
        super().__init__("pass the cards on", automatic=True)

    def run(self, state: State, player: Player, cause: Cause) -> None:
        deck_of = state.setup.deck_of()
        packs: list[list[Card]] = [[] for _ in state.players]
        for each in state.players:
            for card in each.pack:
                step = -1 if deck_of.get(card, "") in state.setup.drafted_to_the_right else 1
                packs[(each.seat + step) % len(packs)].append(card)
        for each in state.players:
            each.pack = tuple(packs[each.seat])


PASS_PACKS: Final = PassPacks()


def _box_packs(state: State, player: Player, cause: Cause) -> None:
    for each in state.players:
        each.pack = ()


BOX_PACKS: Final = Do("the cards left over leave the game", _box_packs)


def draft(deck: str, dealt: int, kept: int) -> list[Effect]:
    """Return the steps of a draft in which each player keeps one card at a time."""
    pick_and_pass: list[Effect] = [EachPlayer(Pick()), PASS_PACKS]
    return [Deal(deck, dealt, True, kept), *pick_and_pass * kept, BOX_PACKS]


class DiscardDownTo(Effect):
    """The player puts cards of a deck back in the box, one at a time, until `kept` are left."""

    def __init__(self, deck: str, kept: int) -> None:
        super().__init__(f"discard down to {kept} {deck}")
        self.deck = deck
        self.kept = kept
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        cards = from_deck(state, player.hand, self.deck)
        return card_moves(self, cause, DISCARD, cards) if len(cards) > self.kept else []

    def perform(self, state: State, player: Player, move: Move) -> None:
        assert move.card is not None
        player.give_up_card(move.card)
        state.push(self, player.seat, move.cause)
