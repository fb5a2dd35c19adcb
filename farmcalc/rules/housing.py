"""Room for animals and for people.

Animals have no fixed place: a herd is legal if it can be arranged in the farm's pens somehow.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from farmcalc.rules.card import Ability
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import ANIMAL_MASK, ANIMALS, KINDS
from farmcalc.rules.grid import members, size

PASTURE: Final = "pasture"
STABLE: Final = "stable"
HOUSE: Final = "house"
CARD: Final = "card"

# A card may bring one further kind of animal, which is no good. It goes wherever any kind can.
STRANGER: Final = KINDS
STRANGERS: Final = "further animals"  # the counter that holds their number
HOUSED_KINDS: Final = [*ANIMALS, STRANGER]

_CACHE_LIMIT: Final = 20_000


class Pen:
    """A place for animals: of the kinds in the mask `kinds`, and only one kind unless `mixed`.

    No two `sole` pens may hold the same kind.
    """

    __slots__ = ("capacity", "kinds", "mixed", "name", "place", "sole", "spaces")

    def __init__(
        self,
        name: str,
        capacity: int,
        kinds: int = ANIMAL_MASK,
        mixed: bool = False,
        place: str = CARD,
        spaces: int = 0,
        sole: bool = False,
    ) -> None:
        self.name = name
        self.capacity = capacity
        self.kinds = kinds
        self.mixed: bool = mixed or capacity == 1
        self.place = place
        self.spaces = spaces
        self.sole: bool = sole and not self.mixed

    def takes(self, animal: int) -> bool:
        return self.kinds == ANIMAL_MASK or self.kinds >> animal & 1 == 1

    def holding(self, capacity: int, mixed: bool = False) -> Pen:
        """Return this pen with another capacity."""
        return Pen(self.name, capacity, self.kinds, mixed, self.place, self.spaces, self.sole)


def one_pasture_per_kind(all_pens: list[Pen]) -> list[Pen]:
    """Return the pens under the house rule that no kind is kept in two pastures."""
    return [
        Pen(pen.name, pen.capacity, pen.kinds, pen.mixed, pen.place, pen.spaces, True)
        if pen.place == PASTURE
        else pen
        for pen in all_pens
    ]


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
    """Answers which herds fit into a set of pens, beside so many `strangers`."""

    def __init__(self, all_pens: list[Pen], strangers: int = 0) -> None:
        self.strangers = strangers
        self.single = sorted([p for p in all_pens if not p.mixed], key=lambda p: -p.capacity)
        self.mixed = [pen for pen in all_pens if pen.mixed]
        self.capacity: int = sum([pen.capacity for pen in all_pens]) - strangers
        self.open: int = sum([pen.capacity for pen in self.mixed if pen.kinds == ANIMAL_MASK])
        self.open -= strangers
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
            known = self._known[key] = self.holds([supply[a] for a in ANIMALS] + [self.strangers])
        return known

    def holds(self, herd: list[int]) -> bool:
        """Say whether so many of each of the HOUSED_KINDS can be kept."""
        return self._fill(herd if herd[-1] else herd[:-1], 0, 0, set())

    def _fill(self, herd: list[int], index: int, alone: int, failed: set[tuple[int, ...]]) -> bool:
        """Try each kind in each one-kind pen from `index` on; the rest go into mixed pens.

        `alone` is the mask of the kinds that have a sole pen.
        """
        if self._mixed_pens_hold(herd):
            return True
        attempt = (index, alone, *herd)
        if index == len(self.single) or attempt in failed:
            return False
        failed.add(attempt)
        pen = self.single[index]
        for i in range(len(herd)):
            claim = 1 << i if pen.sole else 0
            if herd[i] and pen.takes(HOUSED_KINDS[i]) and not claim & alone:
                rest = herd.copy()
                rest[i] = max(0, herd[i] - pen.capacity)
                if self._fill(rest, index + 1, alone | claim, failed):
                    return True
        return (pen.sole or pen.kinds != ANIMAL_MASK) and self._fill(herd, index + 1, alone, failed)

    def _mixed_pens_hold(self, herd: list[int]) -> bool:
        # Hall's condition: every group of kinds needs enough pens that take one of them.
        for group in range((1 << len(herd)) - 1, 0, -1):
            animals = 0
            kinds = 0
            for i in range(len(herd)):
                if group >> i & 1:
                    animals += herd[i]
                    kinds |= 1 << HOUSED_KINDS[i]
            for pen in self.mixed:
                if pen.kinds & kinds or pen.kinds == ANIMAL_MASK:
                    animals -= pen.capacity
            if animals > 0:
                return False
        return True


_BY_PENS: Final[dict[object, Housing]] = {}
_BY_LAYOUT: Final[dict[int, Housing]] = {}


def housing(farm: FarmState) -> Housing:
    """Return the farm's housing, shared with every farm whose pens are alike."""
    if farm.abilities.of(AnimalRoom):
        return _housing_of(pens(farm), farm.counter(STRANGERS))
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


def _housing_of(all_pens: list[Pen], strangers: int = 0) -> Housing:
    key = (strangers, *sorted([(pen.capacity, pen.kinds, pen.mixed, pen.sole) for pen in all_pens]))
    found = _BY_PENS.get(key)
    if found is None:
        if len(_BY_PENS) > _CACHE_LIMIT:
            _BY_PENS.clear()
        found = _BY_PENS[key] = Housing(all_pens, strangers)
    return found


def animals_fit(farm: FarmState) -> bool:
    return housing(farm).fits(farm.goods)
