"""Kinds of goods, and bundles of them.

A kind is an index into a supply, which is a list of counts. A bundle is a sorted tuple of
(kind, amount) pairs without zeros, so that bundles compare and hash by content.
"""

from typing import Final

from farmcalc.errors import InputError

WOOD: Final = 0
CLAY: Final = 1
REED: Final = 2
STONE: Final = 3
FOOD: Final = 4
FUEL: Final = 5
GRAIN: Final = 6
VEGETABLES: Final = 7
SHEEP: Final = 8
BOAR: Final = 9
CATTLE: Final = 10
HORSES: Final = 11
POINTS: Final = 12  # Cards hand out bonus points like goods, but they never enter a supply.

NAMES: Final = [
    "wood", "clay", "reed", "stone", "food", "fuel", "grain", "vegetables",
    "sheep", "boar", "cattle", "horses", "points",
]  # fmt: skip
KINDS: Final = len(NAMES)
BUILDING_RESOURCES: Final = [WOOD, CLAY, REED, STONE]
CROPS: Final = [GRAIN, VEGETABLES]
ANIMALS: Final = [SHEEP, BOAR, CATTLE, HORSES]

_SINGULAR: Final = {VEGETABLES: "vegetable", HORSES: "horse", POINTS: "point"}
_BY_NAME: Final = {
    **{name: good for good, name in enumerate(NAMES)},
    **{name: good for good, name in _SINGULAR.items()},
    "wild boar": BOAR,
}

Goods = tuple[tuple[int, int], ...]
NOTHING: Final[Goods] = ()


def good_named(name: str) -> int:
    """Return the kind of good with this name, in the singular or the plural."""
    good = _BY_NAME.get(name.strip().lower())
    if good is None:
        raise InputError(f"{name!r} is not a good; the goods are {', '.join(NAMES[:POINTS])}")
    return good


def goods(**amounts: int) -> Goods:
    """Return a bundle, as in `goods(wood=5, reed=2)`."""
    supply = [0] * KINDS
    for name, amount in amounts.items():
        supply[good_named(name)] += amount
    return bundle(supply)


def some(good: int, amount: int) -> Goods:
    """Return a bundle of one kind."""
    return ((good, amount),) if amount else NOTHING


def bundle(supply: list[int]) -> Goods:
    return tuple([(good, supply[good]) for good in range(len(supply)) if supply[good]])


def plus(first: Goods, second: Goods, times: int = 1) -> Goods:
    """Return `first + times * second`."""
    supply = [0] * KINDS
    for good, amount in first:
        supply[good] = amount
    add(supply, second, times)
    return bundle(supply)


def add(supply: list[int], items: Goods, times: int = 1) -> None:
    for good, amount in items:
        supply[good] += amount * times


def amount_of(items: Goods, wanted: int) -> int:
    for good, amount in items:
        if good == wanted:
            return amount
    return 0


def covers(supply: list[int], price: Goods) -> bool:
    for good, amount in price:  # noqa: SIM110 - a hot path, and generators are slow
        if supply[good] < amount:
            return False
    return True


def kinds_in(items: Goods) -> int:
    """Return the kinds in a bundle as a bit mask."""
    mask = 0
    for good, _ in items:
        mask |= 1 << good
    return mask


def mask_of(kinds: list[int]) -> int:
    return sum(1 << good for good in set(kinds))


ANIMAL_MASK: Final = mask_of(ANIMALS)
BUILDING_MASK: Final = mask_of(BUILDING_RESOURCES)
CROP_MASK: Final = mask_of(CROPS)


def name_of(good: int, amount: int = 1) -> str:
    return _SINGULAR.get(good, NAMES[good]) if amount == 1 else NAMES[good]


def phrase(items: Goods) -> str:
    """Return a bundle in words, as in "5 wood + 2 reed"."""
    return " + ".join([f"{n} {name_of(good, n)}" for good, n in items]) or "nothing"
