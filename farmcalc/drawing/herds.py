"""One way to stand a farm's animals on its spaces, for pictures. The rules fix no places."""

from collections import Counter

from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import ANIMALS
from farmcalc.rules.grid import members
from farmcalc.rules.housing import Housing, Pen, pens

Herd = list[tuple[int, int]]  # kind, number

_MOST_ANIMALS = 200
_MOST_PENS = 16
_MOST_SINGLES = 2  # More on one space are drawn as one animal with a number.


def herds_by_space(farm: FarmState) -> dict[int, Herd]:
    """Return the animals on each space; none at all if they do not fit."""
    left = farm.goods.copy()
    waiting = pens(farm)
    if sum(left[animal] for animal in ANIMALS) > _MOST_ANIMALS or len(waiting) > _MOST_PENS:
        return {}
    if not Housing(waiting).fits(left):
        return {}
    standing: dict[int, Counter[int]] = {}
    for pen in [pen for pen in waiting if pen.spaces]:
        waiting.remove(pen)
        # Spaces without a stable have more room to draw in.
        spaces = sorted(members(pen.spaces), key=lambda space: farm.farmyard.stables >> space & 1)
        for turn, animal in enumerate(_fill(pen, left, waiting)):
            standing.setdefault(spaces[turn % len(spaces)], Counter())[animal] += 1
    return {
        space: [(animal, 1) for animal in herd.elements()]
        if herd.total() <= _MOST_SINGLES
        else list(herd.items())
        for space, herd in standing.items()
    }


def _fill(pen: Pen, left: list[int], others: list[Pen]) -> list[int]:
    """Move animals from `left` into a pen, so that the rest still fit into the other pens."""
    kinds = sorted([a for a in ANIMALS if pen.kinds >> a & 1], key=lambda animal: -left[animal])
    taken: list[int] = []
    while len(taken) < pen.capacity:
        still_free = [pen.holding(pen.capacity - len(taken) - 1, True)] if pen.mixed else []
        rest = Housing(others + still_free)
        for animal in [animal for animal in kinds if left[animal]]:
            number = 1 if pen.mixed else min(left[animal], pen.capacity)
            left[animal] -= number
            if rest.fits(left):
                taken += [animal] * number
                break
            left[animal] += number
        else:
            break
        if not pen.mixed:
            break
    return taken
