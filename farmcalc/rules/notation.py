"""A farmyard as rows of tokens, as in "R Fv1 1 1S ."."""

import re
from collections.abc import Sequence

from farmcalc.errors import InputError
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import GRAIN, VEGETABLES
from farmcalc.rules.grid import STANDARD

_PIECES = {"R": "rooms", "F": "fields", "S": "stables", "T": "forests", "M": "moors"}
_CROPS = {"G": GRAIN, "V": VEGETABLES}


def parse_farmyard(rows: Sequence[str]) -> Farmyard:
    """Read a farmyard from its rows of tokens."""
    masks = dict.fromkeys(_PIECES.values(), 0)
    pastures: dict[str, int] = {}
    crops = []
    for index, token in enumerate(" ".join(rows).upper().split()):
        if sown := re.fullmatch(r"F([GV])(\d)", token):
            crops.append((index, _CROPS[sown[1]], int(sown[2])))
            token = "F"
        elif pasture := re.fullmatch(r"(\d+)(S?)", token):
            pastures[pasture[1]] = pastures.get(pasture[1], 0) | 1 << index
            token = pasture[2] or "."
        if token in _PIECES:
            masks[_PIECES[token]] |= 1 << index
        elif token != ".":
            raise InputError(f"{STANDARD.names[index]}: unknown token {token!r}")
    fences = 0
    for spaces in pastures.values():
        fences |= STANDARD.border(spaces)
    return Farmyard(STANDARD, fences=fences, crops=tuple(crops), **masks)


def farmyard_rows(yard: Farmyard) -> list[str]:
    """Write a farmyard as rows of tokens."""
    tokens = []
    for index in range(len(yard.grid.cells)):
        token = "".join(str(n + 1) for n, p in enumerate(yard.pastures) if p >> index & 1)
        token += "".join(t for t, name in _PIECES.items() if getattr(yard, name) >> index & 1)
        for space, crop, amount in yard.crops:
            if space == index:
                token += f"{'g' if crop == GRAIN else 'v'}{amount}"
        tokens.append(token or ".")
    return [" ".join(tokens[start : start + 5]) for start in (0, 5, 10)]
