"""The ways to build one more pasture, or to divide one.

Repeating that step reaches every legal layout of fences.
"""

from __future__ import annotations

from typing import Final

from farmcalc.rules.farmyard import MAX_FENCES, Farmyard
from farmcalc.rules.grid import Grid, members, size

_CACHE_LIMIT: Final = 20_000


class Shape:
    """A connected group of spaces that one player's fences are enough to surround."""

    __slots__ = ("border", "name", "spaces")

    def __init__(self, grid: Grid, spaces: int) -> None:
        self.spaces = spaces
        self.border: int = grid.border(spaces)
        self.name: str = grid.phrase(spaces)

    def cost(self, fences: int) -> int:
        """Return the number of fences that are missing around it."""
        return size(self.border & ~fences)


_SHAPES: Final[dict[Grid, list[Shape]]] = {}
_CANDIDATES: Final[dict[Grid, dict[int, list[list[Shape]]]]] = {}


def shapes(grid: Grid) -> list[Shape]:
    """Return every shape that can be fenced on an empty grid."""
    if grid not in _SHAPES:
        seen = {1 << index for index in range(len(grid.cells))}
        pending = list(seen)
        lines = _lines(grid)
        while pending:
            spaces = pending.pop()
            for index in members(grid.around(spaces)):
                grown = spaces | 1 << index
                if grown not in seen and _span(lines, grown) <= MAX_FENCES // 2:
                    seen.add(grown)
                    pending.append(grown)
        fenceable = [spaces for spaces in sorted(seen) if size(grid.border(spaces)) <= MAX_FENCES]
        _SHAPES[grid] = [Shape(grid, spaces) for spaces in fenceable]
    return _SHAPES[grid]


def _lines(grid: Grid) -> list[int]:
    """Return the spaces of each column and of each row."""
    lines: dict[tuple[int, int], int] = {}
    for index, (x, y) in enumerate(grid.cells):
        for line in ((0, x), (1, y)):
            lines[line] = lines.get(line, 0) | 1 << index
    return list(lines.values())


def _span(lines: list[int], spaces: int) -> int:
    """Return a shape's width plus its height. It takes at least twice as many fences."""
    return len([line for line in lines if line & spaces])


def shapes_by_cost(grid: Grid, fences: int) -> list[list[Shape]]:
    """Return the shapes that these fences allow next, tiles aside, indexed by new fences."""
    cache = _CANDIDATES.get(grid)
    if cache is None or len(cache) > _CACHE_LIMIT:
        cache = _CANDIDATES[grid] = {}
    found = cache.get(fences)
    if found is None:
        found = cache[fences] = _candidates(grid, fences)
    return found


def _candidates(grid: Grid, fences: int) -> list[list[Shape]]:
    left = max(0, MAX_FENCES - size(fences))
    found: list[list[Shape]] = [[] for _ in range(left + 1)]
    enclosures = grid.enclosures(fences)
    enclosed = sum(enclosures)
    divisions = set()
    for shape in shapes(grid):
        cost = shape.cost(fences)
        if not 0 < cost <= left:
            continue
        if not shape.spaces & enclosed:
            found[cost].append(shape)
            continue
        for region in enclosures:
            # The two halves of a pasture name the same fences; one of them is enough.
            if not shape.spaces & ~region and shape.border & ~fences not in divisions:
                divisions.add(shape.border & ~fences)
                found[cost].append(shape)
    return found


def pasture_options(yard: Farmyard, most: int, anchor: int = -1) -> list[Shape]:
    """Return the pastures that at most `most` new fences build or divide off, cheapest first."""
    anchor = pasture_anchor(yard, True) if anchor < 0 else anchor
    by_cost = shapes_by_cost(yard.grid, yard.fences)
    found = []
    for cost in range(1, min(most + 1, len(by_cost))):
        for shape in by_cost[cost]:
            if shape.spaces & anchor and not shape.spaces & yard.tiles:
                found.append(shape)
    return found


def can_fence(yard: Farmyard, most: int, anchor: int = -1) -> bool:
    """Say whether `pasture_options` would find anything."""
    anchor = pasture_anchor(yard, True) if anchor < 0 else anchor
    by_cost = shapes_by_cost(yard.grid, yard.fences)
    for cost in range(1, min(most + 1, len(by_cost))):
        for shape in by_cost[cost]:
            if shape.spaces & anchor and not shape.spaces & yard.tiles:
                return True
    return False


def pasture_anchor(yard: Farmyard, adjoining: bool) -> int:
    """Return the spaces of which a new pasture must cover at least one."""
    if adjoining and yard.pastured:
        return yard.pastured | yard.grid.around(yard.pastured)
    return yard.grid.everywhere


def straight_lines(grid: Grid, fences: int) -> int:
    """Return how many unbroken straight lines these fences make."""
    edges = {grid.edges[index] for index in members(fences)}
    lines = 0
    for (x, y), (next_x, next_y) in edges:
        along_x, along_y = next_y - y, next_x - x
        if ((x + along_x, y + along_y), (next_x + along_x, next_y + along_y)) not in edges:
            lines += 1
    return lines


def shuts_in_a_tile(yard: Farmyard, fences: int) -> bool:
    """Say whether new fences would join up with loose ones around a room or a field."""
    enclosed = sum(yard.grid.enclosures(yard.fences | fences))
    return enclosed & yard.tiles & ~yard.enclosed() != 0


def loose_fences(yard: Farmyard) -> int:
    """Return the fences that enclose nothing."""
    loose = yard.fences
    for region in yard.grid.enclosures(yard.fences):
        loose &= ~yard.grid.border(region)
    return loose


def fenced(yard: Farmyard, shape: Shape) -> Farmyard:
    return yard.changed(fences=yard.fences | shape.border)
