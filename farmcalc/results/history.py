"""What the tables take from the moves of a game."""

from collections import Counter

from farmcalc.engine.dealing import DRAFT
from farmcalc.engine.playing import PlayCard
from farmcalc.game import Game
from farmcalc.results.logged import CardPlay, Placement
from farmcalc.rules.card import Card


def placements_in(game: Game) -> list[Placement]:
    return [
        Placement(entry.round, entry.seat, entry.move.space.name)
        for entry in game.history()
        if entry.move.space is not None and entry.move.card is None
    ]


def plays_in(game: Game) -> list[CardPlay]:
    return [
        CardPlay(entry.round, entry.seat, entry.move.card)
        for entry in game.history()
        if entry.move.card is not None and isinstance(entry.move.effect, PlayCard)
    ]


def picks_in(game: Game) -> dict[Card, int]:
    """Return for each card of the opening draft which pick from its deck it was, from 1."""
    deck_of = game.state.setup.deck_of()
    taken: Counter[tuple[int, str]] = Counter()
    picks = {}
    for entry in game.history():
        card = entry.move.card
        if card is not None and entry.move.verb == DRAFT and entry.round == 0:
            pile = entry.seat, deck_of.get(card, card.kind)
            taken[pile] += 1
            picks[card] = taken[pile]
    return picks
