"""Words for a face-down deck whose cards take effect as they are drawn."""

from __future__ import annotations

from collections.abc import Callable
from itertools import permutations

from farmcalc.engine.dealing import DrawnFrom, draw, known_top
from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Do, unfailing
from farmcalc.engine.player import Player
from farmcalc.engine.playing import ForOthers, OnPlay, put_in_play, take_out_of_play
from farmcalc.engine.state import State, shuffled
from farmcalc.rules.card import RULE, Ability, Card

MERCHANT = "merchant"  # the kind of card that waits beside the board


class WhenDrawn(OnPlay):
    """Happens when the card is drawn, as far as it can."""

    def __init__(self, effect: Effect) -> None:
        super().__init__(unfailing(effect))
        self.text = f"when you draw this, {effect.text}"


class Reveal(Effect):
    """The top card of a deck comes into play. Drawing it is not playing a card."""

    def __init__(self, deck: str) -> None:
        super().__init__(f"draw from the {deck}")
        self.deck = deck
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return [Move(self, cause, "reveal", card.name) for card in state.piles[self.deck][:1]]

    def perform(self, state: State, player: Player, move: Move) -> None:
        (card,) = draw(state, self.deck, 1)
        _forget(state, self.deck, 1)
        if card.kind == MERCHANT:
            state.face_up = (*state.face_up, card)
            return
        put_in_play(state, player, card)
        state.push_all([each.effect for each in card.of(OnPlay)], player.seat, Cause(card))


def _forget(state: State, deck: str, cards: int) -> None:
    for player in state.players:
        if known := player.counter(known_top(deck)):
            player.set_counter(known_top(deck), max(0, known - cards))


def _shuffle_back(state: State, player: Player, cause: Cause) -> None:
    assert cause.card is not None
    deck = cause.card.of(DrawnFrom)[0].deck
    take_out_of_play(state, player, cause.card)
    state.set_pile(deck, tuple(shuffled([*state.piles[deck], cause.card], state.chance())))
    _forget(state, deck, len(state.piles[deck]))


SHUFFLE_BACK = Do("shuffle this card back into its deck", _shuffle_back)


class Rearrange(Effect):
    """The player sees the top cards of a deck and orders them. A move names only positions."""

    def __init__(self, deck: str, count: int) -> None:
        super().__init__(f"put the top {count} cards of the {deck} in any order")
        self.deck = deck
        self.count = count
        self.boundary = True

    def look(self, player: Player) -> None:
        player.set_counter(known_top(self.deck), self.count)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        top = state.piles[self.deck][: self.count]
        found = []
        for order in permutations(range(len(top))):
            found.append(Move(self, cause, "order", " ".join(str(n + 1) for n in order)))
            found[-1].gloss = f" ({' / '.join(top[n].name for n in order)})"
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        pile = state.piles[self.deck]
        top = tuple(pile[int(position) - 1] for position in move.what.split())
        state.set_pile(self.deck, top + pile[len(top) :])
        assert state.log is not None
        state.log.move = Move(self, move.cause, move.verb, move.what)  # Others read the log.


def for_everyone(card_id: str, name: str, make: Callable[[], list[Ability]]) -> list[Ability]:
    """Return abilities that a card gives to every player, whoever has it."""
    return [*make(), ForOthers("", Card(card_id, name, RULE, tuple(make())))]


def score(card_id: str, points: int) -> Do:
    """Bonus points that are credited to a card, whoever has it."""
    return Do(f"get {points} bonus points", lambda _, p, __: p.note_bonus(card_id, points))
