"""Whether any legal farm has the counts on a score sheet.

Without cards the answer is exact: the search covers every layout of fences, every place for the
stables, and every way to fit the rooms and the fields into what is left.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from farmcalc.cards import CARDS
from farmcalc.planning.layouts import layouts
from farmcalc.rules import leeway
from farmcalc.rules.card import MOOR_BOX
from farmcalc.rules.farm import MAX_PEOPLE, FarmState
from farmcalc.rules.farmyard import MAX_FENCES, MAX_STABLES, STARTING_FARMYARD, Farmyard
from farmcalc.rules.goods import ANIMALS, KINDS, NAMES
from farmcalc.rules.grid import STANDARD, members
from farmcalc.rules.housing import Housing, housing
from farmcalc.sheets.values import ANY

SPACES = len(STANDARD.cells)
FORESTS_AND_MOORS = 8  # on every start card of the Moor
MOST_GOODS = 1000  # of one kind: far more than fourteen rounds can bring

_FIRST_ROOMS = STARTING_FARMYARD.rooms.bit_count()
_FIRST_PEOPLE = FarmState().people
_GOODS = ("grain", "vegetables", *[NAMES[animal] for animal in ANIMALS])

Sizes = tuple[int, ...]  # of a layout's pastures, smallest first


class Objection(NamedTuple):
    category: str  # empty if it takes several to go wrong
    message: str
    cards_could_explain: bool = False


class _Land(NamedTuple):
    """The counts that each kind of space may have."""

    rooms: range
    fields: range
    pastures: range
    fenced_stables: range
    unused: range
    moor: bool


def objection(counts: Mapping[str, range], moor: bool) -> Objection | None:
    """Say why no legal farm has such counts. A category that is left out may have any count."""
    land = _Land(
        counts.get("rooms", ANY[_FIRST_ROOMS:]),
        counts.get("fields", ANY),
        counts.get("pastures", ANY),
        counts.get("fenced_stables", ANY),
        counts.get("unused", ANY),
        moor,
    )
    herd = tuple(counts.get(NAMES[animal], ANY)[0] for animal in ANIMALS)
    found = [*_beyond_limits(counts, moor), *_about_land(land)]
    if found:
        return min(found, key=lambda objection: objection.cards_could_explain)
    if _has_room(land, herd):
        return None
    animals = ", ".join(f"{n} {NAMES[kind]}" for kind, n in zip(ANIMALS, herd, strict=True) if n)
    message = (
        f"no legal farm with these pastures, stables and spaces has room for the animals "
        f"(at least {animals}), unless cards hold some of them"
    )
    return Objection("", message, True)


def _beyond_limits(counts: Mapping[str, range], moor: bool) -> Iterator[Objection]:
    people = counts.get("people", ANY)
    if people[0] > MAX_PEOPLE:
        yield Objection("people", f"{people[0]} people, but a family has at most {MAX_PEOPLE}")
    if people[-1] < _FIRST_PEOPLE:
        fact = f"a family starts with {_FIRST_PEOPLE} people, and this one has {people[-1]}"
        yield _unless("people", fact, moor, leeway.LOST_PEOPLE, _FIRST_PEOPLE - people[-1])
    for good in _GOODS:
        if (count := counts.get(good, ANY)[0]) > MOST_GOODS:
            yield Objection(good, f"no game gives a farm {count:,} {good}")


@lru_cache(maxsize=1 << 16)
def _about_land(land: _Land) -> list[Objection]:
    found = []
    moor = land.moor
    if land.rooms[-1] < _FIRST_ROOMS:
        fact = f"a house starts with {_FIRST_ROOMS} rooms, and this one has {land.rooms[-1]}"
        found.append(_unless("", fact, moor, leeway.LOST_ROOMS, _FIRST_ROOMS - land.rooms[-1]))
    stables = land.fenced_stables[0]
    if stables > MAX_STABLES:
        fact = f"{stables} stables, but a player has {MAX_STABLES}"
        found.append(_unless("fenced_stables", fact, moor, leeway.STABLES, stables - MAX_STABLES))
    if stables and not land.pastures[-1]:
        found.append(Objection("fenced_stables", "a stable is only fenced if there is a pasture"))
    taken = {
        "rooms": land.rooms[0],
        "fields": land.fields[0],
        "of pasture": max(land.pastures[0], stables),
        "unused": land.unused[0],
    }
    if (spaces := sum(taken.values())) > SPACES:
        parts = ", ".join(f"{count} {what}" for what, count in taken.items() if count)
        fact = f"these counts take at least {spaces} spaces ({parts}), but a farm has {SPACES}"
        found.append(_unless("", fact, moor, leeway.EXTRA_SPACES, spaces - SPACES))
    if found or _has_room(land, ()):
        return found
    return [_about_layout(land)]


def _about_layout(land: _Land) -> Objection:
    """Explain counts that are not too many for the board, and still cannot be laid out."""
    most = max(map(len, _layouts()))
    more_fences = (leeway.FENCES, leeway.RIM_FENCES, leeway.BORROWED_FENCES)
    if land.pastures[0] > most:
        fact = f"{MAX_FENCES} fences make at most {most} pastures, not {land.pastures[0]}"
        return _unless_any("pastures", fact, land.moor, more_fences)
    if _has_room(land._replace(unused=ANY[land.unused[0] :]), ()):
        fact = f"these counts cannot fill the {SPACES} spaces, so more must be unused"
        excuse = "unless a card covers or excuses some"
        return Objection("unused", f"no legal farm has this: {fact}, {excuse}", True)
    fact = f"rooms, fields and pastures cannot all lie together with {MAX_FENCES} fences"
    loose = (leeway.LOOSE_FIELDS, leeway.LOOSE_PASTURES, *more_fences)
    return _unless_any("", fact, land.moor, loose)


def _unless(category: str, fact: str, moor: bool, what: str, needed: int) -> Objection:
    """Object to a fact, mildly if all cards together allow `needed` more of something."""
    cards = _cards_allowing(what, moor)
    return _objection(category, fact, list(cards) if sum(cards.values()) >= needed else [])


def _unless_any(category: str, fact: str, moor: bool, ways: tuple[str, ...]) -> Objection:
    return _objection(category, fact, [name for way in ways for name in _cards_allowing(way, moor)])


def _objection(category: str, fact: str, cards: list[str]) -> Objection:
    excuse = f"; a card such as {cards[0]} could explain it" if cards else ""
    return Objection(category, f"no legal farm has this: {fact}{excuse}", bool(cards))


@cache
def _cards_allowing(what: str, moor: bool) -> dict[str, int]:
    return {
        card.name: given.amount
        for card in CARDS.values()
        for given in card.of(leeway.Leeway)
        if given.what == what and (moor or card.box != MOOR_BOX)
    }


@lru_cache(maxsize=1 << 16)
def _has_room(land: _Land, herd: tuple[int, ...]) -> bool:
    """Say whether a farm without cards can have these spaces and keep these animals."""
    supply = [0] * KINDS
    for animal, count in zip(ANIMALS, herd, strict=False):
        supply[animal] = count
    return any(
        (not herd or any(pens.fits(supply) for pens in _housings(sizes, fenced, unfenced)))
        and any(_fit_beside(sizes, rooms, fields) for rooms, fields in tiles)
        for sizes, fenced, unfenced, tiles in _shares(land)
    )


def _shares(land: _Land) -> Iterator[tuple[Sizes, int, int, list[tuple[int, int]]]]:
    """Yield pastures and stables, with the numbers of rooms and fields that then fill the board."""
    wild = FORESTS_AND_MOORS if land.moor else 0
    for sizes in _layouts():
        if len(sizes) not in land.pastures:
            continue
        for fenced in _up_to(land.fenced_stables, min(MAX_STABLES, sum(sizes))):
            for unfenced in range(MAX_STABLES - fenced, -1, -1):
                left = SPACES - sum(sizes) - unfenced
                if tiles := _rooms_and_fields(land.rooms, land.fields, land.unused, left, wild):
                    yield sizes, fenced, unfenced, tiles


@lru_cache(maxsize=1 << 16)
def _rooms_and_fields(
    rooms: range, fields: range, unused: range, left: int, wild: int
) -> list[tuple[int, int]]:
    return [
        (r, f)
        for r, f in product(_up_to(rooms, left), _up_to(fields, left))
        if r >= _FIRST_ROOMS and unused[0] <= left - r - f <= unused[-1] + wild
    ]


def _up_to(counts: range, most: int) -> range:
    return range(counts.start, min(counts.stop, most + 1))


@cache
def _layouts() -> dict[Sizes, dict[int, int]]:
    """Return, by the sizes of the pastures, each land that they can cover, and fences that do."""
    found: dict[Sizes, dict[int, int]] = {(): {0: 0}}
    for fences, pastures in layouts(STARTING_FARMYARD):
        sizes = tuple(sorted(map(int.bit_count, pastures)))
        found.setdefault(sizes, {})[sum(pastures)] = fences
    return found


@cache
def _housings(sizes: Sizes, fenced: int, unfenced: int) -> list[Housing]:
    """Return the housing for each way to share the fenced stables among the pastures."""
    yard = Farmyard(fences=next(iter(_layouts()[sizes].values())))
    outside = members(yard.unused)[:unfenced]
    by_share = {}
    for spaces in combinations(members(yard.pastured), fenced):
        stables = sum(1 << index for index in (*spaces, *outside))
        by_share[tuple((pasture & stables).bit_count() for pasture in yard.pastures)] = stables
    farms = [FarmState("", yard.changed(stables=stables)) for stables in by_share.values()]
    return list(dict.fromkeys(map(housing, farms)))


@cache
def _fit_beside(sizes: Sizes, rooms: int, fields: int) -> bool:
    """Say whether a house and a block of fields find room beside pastures of these sizes."""
    return any(
        not house & land and _largest_block(STANDARD.everywhere & ~(house | land)) >= fields
        for land in _layouts()[sizes]
        for house in _houses(rooms)
    )


@cache
def _largest_block(spaces: int) -> int:
    return max(map(int.bit_count, STANDARD.regions(spaces)), default=0)


@cache
def _houses(rooms: int) -> list[int]:
    if rooms <= _FIRST_ROOMS:
        return [STARTING_FARMYARD.rooms]
    smaller = _houses(rooms - 1)
    return sorted({house | 1 << i for house in smaller for i in members(STANDARD.around(house))})
