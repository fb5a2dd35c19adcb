"""What stands on a farmyard board, and where more can go."""

from __future__ import annotations

from typing import Final

from farmcalc.rules.grid import STANDARD, Grid, size

MAX_FENCES: Final = 15
MAX_STABLES: Final = 4

Crop = tuple[int, int, int]  # space index, good, amount


class Farmyard:
    """An immutable farmyard. It can hold an impossible one too, for the validator to explain.

    Every attribute that names pieces is a mask of spaces, except `fences`, a mask of edges.
    """

    __slots__ = (
        "blocked", "buried_forests", "buried_moors", "crops", "fences", "fields", "forests",
        "grid", "moors", "pastured", "pastures", "rooms", "stables", "tiles", "unused",
    )  # fmt: skip

    def __init__(
        self,
        grid: Grid = STANDARD,
        rooms: int = 0,
        fields: int = 0,
        stables: int = 0,
        fences: int = 0,
        crops: tuple[Crop, ...] = (),
        forests: int = 0,
        moors: int = 0,
        blocked: int = 0,
        buried_forests: int = 0,
        buried_moors: int = 0,
    ) -> None:
        self.grid = grid
        self.rooms = rooms
        self.fields = fields
        self.stables = stables
        self.fences = fences
        self.crops = crops  # sorted by space
        self.forests = forests
        self.moors = moors
        self.blocked = blocked
        self.buried_forests = buried_forests  # tiles that lie under a forest
        self.buried_moors = buried_moors
        tiles = rooms | fields | forests | moors | blocked
        pastures: list[int] = []
        pastured = 0
        if fences:
            for region in grid.enclosures(fences):
                if not region & tiles:
                    pastures.append(region)
                    pastured |= region
        self.tiles: int = tiles
        self.pastures = pastures
        self.pastured: int = pastured
        self.unused: int = grid.everywhere & ~(tiles | stables | pastured)

    def changed(
        self,
        grid: Grid | None = None,
        rooms: int = -1,
        fields: int = -1,
        stables: int = -1,
        fences: int = -1,
        crops: tuple[Crop, ...] | None = None,
        forests: int = -1,
        moors: int = -1,
        blocked: int = -1,
        buried_forests: int = -1,
        buried_moors: int = -1,
    ) -> Farmyard:
        """Return a farmyard like this one, with the given parts replaced."""
        return Farmyard(
            self.grid if grid is None else grid,
            self.rooms if rooms < 0 else rooms,
            self.fields if fields < 0 else fields,
            self.stables if stables < 0 else stables,
            self.fences if fences < 0 else fences,
            self.crops if crops is None else crops,
            self.forests if forests < 0 else forests,
            self.moors if moors < 0 else moors,
            self.blocked if blocked < 0 else blocked,
            self.buried_forests if buried_forests < 0 else buried_forests,
            self.buried_moors if buried_moors < 0 else buried_moors,
        )

    def with_crop(self, space: int, good: int, amount: int) -> Farmyard:
        """Return this farmyard with exactly that many crops on a space."""
        crops = [crop for crop in self.crops if crop[0] != space]
        if amount:
            crops.append((space, good, amount))
            crops.sort()
        return self.changed(crops=tuple(crops))

    def _parts(self) -> tuple[object, ...]:
        return (
            self.grid, self.rooms, self.fields, self.stables, self.fences, self.crops,
            self.forests, self.moors, self.blocked, self.buried_forests, self.buried_moors,
        )  # fmt: skip

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Farmyard) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple[object, ...]:
        return Farmyard, self._parts()

    def empty_fields(self) -> int:
        spaces = self.fields
        for space, _, _ in self.crops:
            spaces &= ~(1 << space)
        return spaces

    def enclosed(self) -> int:
        """Return the spaces inside fences: the pastures, and any tile that a card fenced in."""
        return sum(self.grid.enclosures(self.fences))

    def fenced_stables(self) -> int:
        return self.stables & self.pastured

    def unfenced_stables(self) -> int:
        return self.stables & ~self.pastured

    def room_sites(self) -> int:
        """Return the spaces where a room may be built."""
        return self.unused & self.grid.around(self.rooms)

    def beside_fields(self) -> int:
        """Return the spaces that the adjacency rule allows a new field on."""
        return self.grid.around(self.fields) if self.fields else self.grid.everywhere

    def field_sites(self) -> int:
        """Return the spaces that may be plowed."""
        return self.unused & self.beside_fields()

    def stable_sites(self) -> int:
        """Return the spaces where a stable may be built."""
        if size(self.stables) >= MAX_STABLES:
            return 0
        return self.grid.everywhere & ~(self.tiles | self.stables)


STARTING_FARMYARD: Final = Farmyard(rooms=STANDARD.mask("A2", "A3"))
