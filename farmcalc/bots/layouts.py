"""The few ways to fence that a bot looks at, out of thousands."""

from __future__ import annotations

from typing import Final

from farmcalc.rules.farmyard import MAX_FENCES, Farmyard
from farmcalc.rules.fencing import Shape, pasture_options
from farmcalc.rules.grid import members, size

_CACHE_LIMIT: Final = 10_000
_MOST_PASTURES: Final = 4  # A fifth scores nothing.


class Layout:
    """Pastures to fence one after another, and what they come to."""

    def __init__(self, steps: list[Shape], fences: int, cost: int, pastures: int) -> None:
        self.steps = steps
        self.fences = fences
        self.cost = cost
        self.pastures = pastures


_LAYOUTS: Final[dict[object, list[Layout]]] = {}


def good_layouts(yard: Farmyard) -> list[Layout]:
    """Return, for each cost and number of pastures, the layout with the most land."""
    key = (yard.grid, yard.fences, yard.tiles, yard.stables)
    found = _LAYOUTS.get(key)
    if found is None:
        if len(_LAYOUTS) > _CACHE_LIMIT:
            _LAYOUTS.clear()
        found = _LAYOUTS[key] = _grow(yard)
    return found


def _grow(yard: Farmyard) -> list[Layout]:
    left = MAX_FENCES - size(yard.fences)
    # Land counts most; then stables, and keeping far from the house.
    worth = [1000 + 10 * x + y for x, y in yard.grid.cells]
    for index in members(yard.stables):
        worth[index] += 200
    found: list[Layout] = []
    level = [Layout([], yard.fences, 0, len(yard.pastures))]
    while level and (not found or level[0].pastures < _MOST_PASTURES):
        best: dict[int, Layout] = {}
        merits: dict[int, int] = {}
        for layout in level:
            fenced = yard.changed(fences=layout.fences)
            base = _sum(worth, fenced.pastured)
            for shape in pasture_options(fenced, left - layout.cost):
                cost = layout.cost + shape.cost(layout.fences)
                merit = base + _sum(worth, shape.spaces & ~fenced.pastured)
                if merit > merits.get(cost, -1):
                    merits[cost] = merit
                    fences = layout.fences | shape.border
                    best[cost] = Layout([*layout.steps, shape], fences, cost, layout.pastures + 1)
        level = []
        most_land = -1
        for cost in sorted(best):
            if merits[cost] // 1000 > most_land:  # Dearer layouts must give more.
                most_land = merits[cost] // 1000
                level.append(best[cost])
        found += level
    return found


def _sum(worth: list[int], spaces: int) -> int:
    total = 0
    index = 0
    while spaces:
        if spaces & 1:
            total += worth[index]
        spaces >>= 1
        index += 1
    return total
