"""Room for animals and for people.

Animals have no fixed place: a herd is legal if it can be arranged in the farm's pens somehow.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from farmcalc.rules.card import Ability
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import ANIMAL_MASK, ANIMALS
from farmcalc.rules.grid import members, size

PASTURE: Final = "pasture"
STABLE: Final = "stable"
HOUSE: Final = "house"
CARD: Final = "card"

_CACHE_LIMIT: Final = 20_000


class Pen:
    """A place for animals: of the kinds in the mask `kinds`, and only one kind unless `mixed`."""

    __slots__ = ("capacity", "kinds", "mixed", "name", "place", "spaces")

    def __init__(
        self,
        name: str,
        capacity: int,
        kinds: int = ANIMAL_MASK,
        mixed: bool = False,
        place: str = CARD,
        spaces: int = 0,
    ) -> None:
        self.name = name
        self.capacity = capacity
        self.kinds = kinds
        self.mixed: bool = mixed or capacity == 1
        self.place = place
        self.spaces = spaces

    def holding(self, capacity: int, mixed: bool = False) -> Pen:
        """Return this pen with another capacity."""
        return Pen(self.name, capacity, self.kinds, mixed, self.place, self.spaces)


@mypyc_attr(allow_interpreted_subclasses=True)
class AnimalRoom(Ability):
    """Changes where animals can be kept: `change` turns the farm's pens into the new ones."""

    def __init__(
        self, text: str, change: Callable[[FarmState, list[Pen]], list[Pen]], order: int = 0
    ) -> None:
        super().__init__(text)
        self.change = change
        self.order = order  # higher ones apply later


class Lodging(Ability):
    """Room for people that is not a room of the house."""

    def __init__(
        self, people: int = 1, when: Callable[[FarmState], bool] | None = None, text: str = ""
    ) -> None:
        super().__init__(text or f"houses {people} {'person' if people == 1 else 'people'}")
        self.people = people
        self.when = when


def living_space(farm: FarmState) -> int:
    """Return how many people the farm has room for."""
    places = farm.rooms
    for lodging in farm.abilities.of(Lodging):
        if lodging.when is None or lodging.when(farm):
            places += lodging.people
    return places


def pens(farm: FarmState) -> list[Pen]:
    """Return every place where the farm can keep animals."""
    yard = farm.farmyard
    found = []
    for spaces in yard.pastures:
        capacity = 2 * size(spaces) << size(spaces & yard.stables)
        name = f"pasture {yard.grid.phrase(spaces)}"
        found.append(Pen(name, capacity, place=PASTURE, spaces=spaces))
    for index in members(yard.unfenced_stables()):
        found.append(Pen(f"stable {yard.grid.names[index]}", 1, place=STABLE, spaces=1 << index))
    found.append(Pen("the house", 1, place=HOUSE, spaces=yard.rooms))
    for room in sorted(farm.abilities.of(AnimalRoom), key=lambda room: room.order):
        found = room.change(farm, found)
    return found


class Housing:
    """Answers which herds fit into a set of pens."""

    def __init__(self, all_pens: list[Pen]) -> None:
        self.single = sorted([p for p in all_pens if not p.mixed], key=lambda p: -p.capacity)
        self.mixed = [pen for pen in all_pens if pen.mixed]
        self.capacity: int = sum([pen.capacity for pen in all_pens])
        self.open: int = sum([pen.capacity for pen in self.mixed if pen.kinds == ANIMAL_MASK])
        self._known: dict[int, bool] = {}

    def fits(self, supply: list[int]) -> bool:
        """Say whether the animals in a supply can all be kept."""
        total = 0
        key = 0
        for animal in ANIMALS:
            total += supply[animal]
            key = key * (self.capacity + 1) + supply[animal]
        if total <= self.open:
            return True
        if total > self.capacity:
            return False
        known = self._known.get(key)
        if known is None:
            if len(self._known) > _CACHE_LIMIT:
                self._known.clear()
            known = self._known[key] = self._fill([supply[a] for a in ANIMALS], 0, set())
        return known

    def _fill(self, herd: list[int], index: int, failed: set[tuple[int, ...]]) -> bool:
        """Try each kind in each one-kind pen from `index` on; the rest go into mixed pens."""
        if self._mixed_pens_hold(herd):
            return True
        attempt = (index, *herd)
        if index == len(self.single) or attempt in failed:
            return False
        failed.add(attempt)
        pen = self.single[index]
        for i, animal in enumerate(ANIMALS):
            if herd[i] and pen.kinds >> animal & 1:
                rest = herd.copy()
                rest[i] = max(0, herd[i] - pen.capacity)
                if self._fill(rest, index + 1, failed):
                    return True
        return pen.kinds != ANIMAL_MASK and self._fill(herd, index + 1, failed)

    def _mixed_pens_hold(self, herd: list[int]) -> bool:
        # Hall's condition: every group of kinds needs enough pens that take one of them.
        for group in range((1 << len(ANIMALS)) - 1, 0, -1):
            animals = 0
            kinds = 0
            for i, animal in enumerate(ANIMALS):
                if group >> i & 1:
                    animals += herd[i]
                    kinds |= 1 << animal
            for pen in self.mixed:
                if pen.kinds & kinds:
                    animals -= pen.capacity
            if animals > 0:
                return False
        return True


_BY_PENS: Final[dict[object, Housing]] = {}
_BY_LAYOUT: Final[dict[int, Housing]] = {}


def housing(farm: FarmState) -> Housing:
    """Return the farm's housing, shared with every farm whose pens are alike."""
    if farm.abilities.of(AnimalRoom):
        return _housing_of(pens(farm))
    yard = farm.farmyard
    layout = 1
    for spaces in yard.pastures:
        layout = layout << 8 | size(spaces) << 3 | size(spaces & yard.stables)
    layout = layout << 8 | size(yard.unfenced_stables())
    found = _BY_LAYOUT.get(layout)
    if found is None:
        if len(_BY_LAYOUT) > _CACHE_LIMIT:
            _BY_LAYOUT.clear()
        found = _BY_LAYOUT[layout] = _housing_of(pens(farm))
    return found


def _housing_of(all_pens: list[Pen]) -> Housing:
    key = tuple(sorted([(pen.capacity, pen.kinds, pen.mixed) for pen in all_pens]))
    found = _BY_PENS.get(key)
    if found is None:
        if len(_BY_PENS) > _CACHE_LIMIT:
            _BY_PENS.clear()
        found = _BY_PENS[key] = Housing(all_pens)
    return found


def animals_fit(farm: FarmState) -> bool:
    return housing(farm).fits(farm.goods)
