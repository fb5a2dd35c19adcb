"""Every way in which a farmyard's fences can end up."""

from collections.abc import Iterator

from farmcalc.rules.farmyard import MAX_FENCES, Farmyard
from farmcalc.rules.fencing import Shape, shapes
from farmcalc.rules.grid import members

Layout = tuple[int, tuple[int, ...]]  # all fences, and the spaces of each pasture


def layouts(yard: Farmyard, most: int = MAX_FENCES) -> Iterator[Layout]:
    """Yield once each legal layout that 1 to `most` new fences make.

    These are the layouts that `rules.fencing` reaches a pasture at a time. Choosing the land first
    and then dividing it meets none of them twice, which is far quicker.
    """
    grid = yard.grid
    limit = min(MAX_FENCES, yard.fences.bit_count() + most)
    usable = [
        shape
        for shape in shapes(grid)
        if not shape.spaces & yard.tiles
        and (shape.border | yard.fences).bit_count() <= limit
        and not (yard.fences and _edges(yard, shape.spaces) & ~shape.border & yard.fences)
    ]
    around_tiles = 0
    for region in grid.enclosures(yard.fences) if yard.fences else []:
        if region & yard.tiles:
            around_tiles |= grid.border(region)
    for land, border in _lands(yard).items():
        if (border | yard.fences).bit_count() > limit:
            continue
        by_first_space: dict[int, list[Shape]] = {}
        for shape in usable:
            if not shape.spaces & ~land:
                by_first_space.setdefault(shape.spaces & -shape.spaces, []).append(shape)
        for fences, pastures in _divisions(land, border | yard.fences, limit, by_first_space):
            if fences != yard.fences and not _loose(yard, pastures) & ~around_tiles:
                yield fences, pastures


def _edges(yard: Farmyard, spaces: int) -> int:
    edges = 0
    for index in members(spaces):
        edges |= yard.grid.sides[index]
    return edges


def _loose(yard: Farmyard, pastures: tuple[int, ...]) -> int:
    """Return the fences of the farmyard that none of these pastures would use."""
    return yard.fences and yard.fences & ~_edges(yard, sum(pastures))


def _lands(yard: Farmyard) -> dict[int, int]:
    """Return the border of each set of spaces that the pastures could cover together."""
    grid = yard.grid
    free = [
        (1 << i, grid.neighbours[i], grid.sides[i]) for i in members(grid.everywhere & ~yard.tiles)
    ]
    if yard.pastured:
        borders = {yard.pastured: grid.border(yard.pastured)}
    else:
        borders = {space: sides for space, _, sides in free}
    pending = list(borders)
    for land in pending:
        for space, neighbours, sides in free:
            if neighbours & land and land | space not in borders:
                borders[land | space] = borders[land] ^ sides
                pending.append(land | space)
    return borders


def _divisions(
    land: int, fences: int, limit: int, by_first_space: dict[int, list[Shape]]
) -> Iterator[Layout]:
    if not land:
        yield fences, ()
        return
    for shape in by_first_space.get(land & -land, ()):
        if not shape.spaces & ~land and (more := fences | shape.border).bit_count() <= limit:
            for final, rest in _divisions(land ^ shape.spaces, more, limit, by_first_space):
                yield final, (shape.spaces, *rest)
