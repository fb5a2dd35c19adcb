"""Dealing and drafting hand cards."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Do, EachPlayer
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.rules.card import Card

HAND_SIZE: Final = 7
DRAFT: Final = "draft"


def draw(state: State, deck: str, count: int) -> tuple[Card, ...]:
    """Take cards off a face-down pile: fewer, if it runs out."""
    pile = state.piles.get(deck, ())
    state.set_pile(deck, pile[count:])
    return pile[:count]


class Deal(Effect):
    """Every player gets cards from a deck: into the hand, or as a pack to draft from."""

    def __init__(self, deck: str, count: int, packs: bool = False) -> None:
        super().__init__(f"deal {count} {deck}", automatic=True)
        self.deck = deck
        self.count = count
        self.packs = packs

    def run(self, state: State, player: Player, cause: Cause) -> None:
        for each in state.players:
            cards = draw(state, self.deck, self.count)
            if self.packs:
                each.pack = each.pack + cards
            else:
                each.hand = each.hand + cards


class Pick(Effect):
    """The player keeps one card of their pack; with `kind`, one of that kind."""

    def __init__(self, kind: str = "") -> None:
        super().__init__("draft a card")
        self.kind = kind
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for card in player.pack:
            if self.kind in ("", card.kind):
                found.append(Move(self, cause, DRAFT, card.name))
                found[-1].card = card
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        assert move.card is not None
        player.pack = tuple([card for card in player.pack if card is not move.card])
        player.hand = (*player.hand, move.card)


class PassPacks(Effect):
    def __init__(self, clockwise: bool = True) -> None:
        super().__init__("pass the cards on", automatic=True)
        self.step: int = 1 if clockwise else -1

    def run(self, state: State, player: Player, cause: Cause) -> None:
        packs = [each.pack for each in state.players]
        for each in state.players:
            each.pack = packs[(each.seat - self.step) % len(packs)]


def _box_packs(state: State, player: Player, cause: Cause) -> None:
    for each in state.players:
        each.pack = ()


BOX_PACKS: Final = Do("the cards left over leave the game", _box_packs)


def draft(deck: str, dealt: int, kept: int, clockwise: bool = True) -> list[Effect]:
    """Return the steps of a draft in which each player keeps one card at a time."""
    pick_and_pass: list[Effect] = [EachPlayer(Pick()), PassPacks(clockwise)]
    return [Deal(deck, dealt, packs=True), *pick_and_pass * kept, BOX_PACKS]
