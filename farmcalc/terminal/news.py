"""Moves in a few lines, as one player may see them."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from farmcalc.engine.state import Entry
from farmcalc.records.replaying import ROUTINE

_PUBLIC = ("play", "build")  # Any other move that names a card concerns a hand.


def news(entries: Iterable[Entry], names: Sequence[str], viewer: int) -> Iterator[str]:
    """Yield a line for each player's run of moves, and one between two rounds."""
    told = [entry for entry in entries if entry.move.deed() not in ROUTINE or entry.move.paid]
    for index, (round, of_round) in enumerate(itertools.groupby(told, lambda entry: entry.round)):
        if index:
            yield f"Round {round} begins."
        for seat, run in itertools.groupby(of_round, lambda entry: entry.seat):
            yield f"{names[seat]}: {as_seen(run, viewer)}"


def as_seen(entries: Iterable[Entry], viewer: int) -> str:
    """Return moves as they would be typed, without the cards of another's hand."""
    moves = itertools.groupby(_text(entry, viewer) for entry in entries)
    counts = [(move, len(list(same))) for move, same in moves]
    return "; ".join(move if times == 1 else f"{move} x{times}" for move, times in counts)


def _text(entry: Entry, viewer: int) -> str:
    move = entry.move
    secret = entry.seat != viewer and move.card is not None and move.verb not in _PUBLIC
    return f"{move.verb} a card" if secret else str(move)
