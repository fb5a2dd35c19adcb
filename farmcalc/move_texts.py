"""Finding the move that a text stands for."""

from __future__ import annotations

import re
from typing import Final

from farmcalc.engine.effect import Move
from farmcalc.rules.farmyard import Farmyard

_BRACKETS: Final = re.compile(r" \([^)]*\)")
_EATING: Final = re.compile(r"eat (1 \w+)")


def plain(text: str) -> str:
    """Return a text without the differences that do not count: case, spacing, apostrophes."""
    return " ".join(text.replace("’", "'").split()).casefold()


def matching(moves: list[Move], text: str, yard: Farmyard | None = None) -> list[Move]:
    """Return the moves that a text fits most closely.

    With the player's farmyard, a pasture may be named by any spaces that take the same fences.
    """
    wanted = plain(text)
    eaten = _EATING.fullmatch(wanted)
    if eaten:
        wanted = f"exchange {eaten[1]} for 1 food"
    for forms_of in (_full_forms, _short_forms):
        best: list[Move] = []
        best_form = 99
        for move in moves:
            for form, words in enumerate(forms_of(move)):
                if form <= best_form and words.casefold().replace("’", "'") == wanted:
                    best = [*best, move] if form == best_form else [move]
                    best_form = form
                    break
        if best:
            return best
    return _same_fences(moves, wanted, yard)


def _full_forms(move: Move) -> list[str]:
    prefix, deed, payment = move.prefix(), move.deed(), move.payment()
    paid = deed + payment
    return [prefix + paid + move.gloss, prefix + paid, prefix + deed, paid + move.gloss, paid, deed]


def _short_forms(move: Move) -> list[str]:
    if not move.verb:
        return []
    prefix, deed = move.prefix(), move.deed()
    bare = _BRACKETS.sub("", deed)
    forms = [bare + move.payment(), bare, bare.partition(" by returning ")[0]]
    forms += [deed.partition(" for ")[0], deed.partition(" on ")[0], move.verb.partition(" ")[0]]
    forms += ["\n", "\n"] if move.card is None else [move.what, move.card.name]
    return [prefix + form for form in forms] + forms


def spaces_named(words: str, yard: Farmyard) -> int:
    """Return the mask of a list of spaces such as "D1 E1", or 0 if it is no such list."""
    names = words.replace(",", " ").upper().split()
    return yard.grid.mask(*names) if set(names) <= set(yard.grid.names) else 0


def _same_fences(moves: list[Move], wanted: str, yard: Farmyard | None) -> list[Move]:
    card, verb, words = wanted.rpartition("fence ")
    offers = [m for m in moves if m.verb == "fence" and card in ("", m.prefix().casefold())]
    if not verb or not offers:
        return []
    if yard is None:
        names = set(words.replace(",", " ").upper().split())
        return [move for move in offers if set(move.what.split()) == names]
    spaces = spaces_named(words, yard)
    new = yard.grid.border(spaces) & ~yard.fences
    if not new or spaces & yard.tiles or len(yard.grid.regions(spaces, yard.fences)) > 1:
        return []
    return [move for move in offers if yard.grid.border(move.where) & ~yard.fences == new]
