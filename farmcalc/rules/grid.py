"""The geometry of a farmyard: its spaces, their edges, and what fences enclose.

A set of spaces is a bit mask, and so is a set of fence edges. An extension only appends bits, so
masks stay valid when the grid grows.
"""

from __future__ import annotations

from typing import Final

from farmcalc.errors import InputError

COLUMNS: Final = 5
ROWS: Final = 3

Cell = tuple[int, int]  # column, row; A1 is (0, 0)
Edge = tuple[Cell, Cell]  # the cells on its two sides, the left or upper one first

_CACHE_LIMIT: Final = 50_000
_BIT_COUNTS: Final = [bin(n).count("1") for n in range(1 << 13)]


def size(mask: int) -> int:
    """Return the number of spaces or edges in a mask."""
    count = 0
    while mask:
        count += _BIT_COUNTS[mask & 0x1FFF]
        mask >>= 13
    return count


def members(mask: int) -> list[int]:
    """Return the indices of the spaces or edges in a mask."""
    found = []
    index = 0
    while mask:
        if mask & 1:
            found.append(index)
        mask >>= 1
        index += 1
    return found


def cell_name(cell: Cell) -> str:
    """Name a cell. Left of column A lies Z, and above row 1 lies row 0."""
    return f"{chr(ord('A') + cell[0] % 26)}{cell[1] + 1}"


def _sides(cell: Cell) -> list[Edge]:
    x, y = cell
    return [((x, y - 1), cell), ((x - 1, y), cell), (cell, (x + 1, y)), (cell, (x, y + 1))]


class Grid:
    """The spaces of a farmyard. Get one from `grid_with`, so that its caches are shared."""

    def __init__(self, extension: tuple[Cell, ...]) -> None:
        self.extension = extension
        self.cells: list[Cell] = [(x, y) for y in range(ROWS) for x in range(COLUMNS)]
        self.cells.extend(extension)
        self.names = [cell_name(cell) for cell in self.cells]
        self.everywhere: int = (1 << len(self.cells)) - 1
        self.edges: list[Edge] = []
        self.sides: list[int] = []  # by space, the mask of its four edges
        for cell in self.cells:
            self.edges.extend([edge for edge in _sides(cell) if edge not in self.edges])
            self.sides.append(sum([1 << self.edges.index(edge) for edge in _sides(cell)]))
        self.neighbours: list[int] = []
        for own in self.sides:
            sharing = [i for i, other in enumerate(self.sides) if other != own and other & own]
            self.neighbours.append(sum([1 << i for i in sharing]))
        self._regions: dict[tuple[int, int], list[int]] = {}
        self._enclosures: dict[int, list[int]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return grid_with, (self.extension,)

    def extended(self, *cells: Cell) -> Grid:
        return grid_with(self.extension + cells)

    def index(self, name: str) -> int:
        """Return the index of the space with this name."""
        wanted = name.strip().upper()
        if wanted not in self.names:
            raise InputError(f"there is no space {name!r}; spaces run from A1 to E3")
        return self.names.index(wanted)

    def mask(self, *names: str) -> int:
        return sum({1 << self.index(name) for name in names})

    def phrase(self, spaces: int) -> str:
        """Name a set of spaces, as in "D1 E1"."""
        return " ".join([self.names[index] for index in members(spaces)])

    def around(self, spaces: int) -> int:
        """Return the spaces outside this set that share an edge with it."""
        found = 0
        rest = spaces
        index = 0
        while rest:
            if rest & 1:
                found |= self.neighbours[index]
            rest >>= 1
            index += 1
        return found & ~spaces

    def border(self, spaces: int) -> int:
        """Return the edges between a set of spaces and everything else."""
        edges = 0
        for index in members(spaces):
            edges ^= self.sides[index]
        return edges

    def regions(self, spaces: int, fences: int = 0) -> list[int]:
        """Split a set of spaces into the groups that hang together without crossing a fence."""
        found = self._regions.get((spaces, fences))
        if found is None:
            if len(self._regions) > _CACHE_LIMIT:
                self._regions.clear()
            found = self._regions[spaces, fences] = self._components(spaces, fences)
        return found

    def enclosures(self, fences: int) -> list[int]:
        """Return the groups of spaces that fences close in on every side."""
        found = self._enclosures.get(fences)
        if found is None:
            if len(self._enclosures) > _CACHE_LIMIT:
                self._enclosures.clear()
            regions = self._components(self.everywhere, fences) if fences else []
            found = [region for region in regions if not self.border(region) & ~fences]
            self._enclosures[fences] = found
        return found

    def _components(self, spaces: int, fences: int) -> list[int]:
        import networkx as nx  # Slow to import, and most commands never get here.

        inside = members(spaces)
        graph = nx.Graph()
        graph.add_nodes_from(inside)
        for index in inside:
            for other in members(self.neighbours[index] & spaces & ((1 << index) - 1)):
                if not self.sides[index] & self.sides[other] & fences:
                    graph.add_edge(index, other)
        found = [sum([1 << index for index in part]) for part in nx.connected_components(graph)]
        return sorted(found, key=lambda region: region & -region)


_GRIDS: Final[dict[tuple[Cell, ...], Grid]] = {}


def grid_with(extension: tuple[Cell, ...]) -> Grid:
    """Return the standard grid with these extra cells."""
    if extension not in _GRIDS:
        _GRIDS[extension] = Grid(extension)
    return _GRIDS[extension]


STANDARD: Final = grid_with(())
