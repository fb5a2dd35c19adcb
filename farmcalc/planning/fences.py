"""The best fences to build with the wood at hand. See docs/fences.md."""

from collections.abc import Iterable
from dataclasses import dataclass
from heapq import nlargest

from farmcalc.errors import InputError
from farmcalc.planning.layouts import layouts
from farmcalc.rules.bonuses import Bonus, PenBonus
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import ANIMALS, HORSES, KINDS, NAMES, WOOD, Goods, bundle
from farmcalc.rules.housing import PASTURE, AnimalRoom
from farmcalc.rules.points import points_for
from farmcalc.scoring.arrangement import ONE_PASTURE_PER_KIND, herd_fits, pens_in_game
from farmcalc.scoring.tally import in_force, replacing, tally

MOST_EXTENSION_SPACES = 4  # all that cards can add
MOST_HERDS = 50  # that are tried against the cards' bonuses, for each set of pens

_Herd = tuple[int, ...]  # in the order of ANIMALS
_Pen = tuple[int, int, bool, bool]  # capacity, kinds, mixed, only one such for each kind


@dataclass(frozen=True)
class FencePlan:
    """One layout. `farm` has its fences built, its wood paid and the animals that it keeps."""

    farm: FarmState
    fences: int  # how many are new
    wood: int
    points: int  # the farm's total, if the game ended now
    gain: int  # over building nothing
    homeless: Goods
    capacity: int  # of all the places for animals together


def plan_fences(
    farm: FarmState, position: Position | None = None, *, free: int = 0, count: int = 3
) -> list[FencePlan]:
    """Return the `count` best layouts for the farm's wood and animals, best first.

    The animals need not fit yet, and `free` fences cost no wood. The best layout scores most,
    then keeps most animals, then costs least, then holds most. Layouts whose pastures are alike
    in size and stables count as one. The list is empty if no fence can be built.
    """
    yard = farm.farmyard
    if len(yard.grid.extension) > MOST_EXTENSION_SPACES:
        raise InputError(f"fences are planned for at most {MOST_EXTENSION_SPACES} extension spaces")
    if position is None:
        moor = bool(yard.forests or yard.moors or farm.goods[HORSES])
        position = Position([farm], moor)
    planner = _Planner(farm, position, free)
    wanted = yard.grid.around(yard.rooms | yard.fields)  # for more rooms and fields
    alike: dict[object, list[tuple[int, int, int]]] = {}
    for fences, pastures in layouts(yard, farm.goods[WOOD] + free):
        kind = sorted(
            (spaces.bit_count(), (spaces & yard.stables).bit_count()) for spaces in pastures
        )
        preference = fences.bit_count(), (sum(pastures) & wanted).bit_count(), fences
        alike.setdefault(tuple(kind), []).append(preference)
    # Without such cards, it makes no difference to the score where the pastures lie.
    places_matter = bool(
        farm.abilities.of(AnimalRoom)
        or farm.abilities.of(PenBonus)
        or in_force(farm, position, Bonus)
    )
    best = []
    for group in alike.values():
        tried = sorted(group) if places_matter else [min(group)]
        best.append(max((planner.plan(fences) for _, _, fences in tried), key=_merit))
    return nlargest(count, best, key=_merit)


def _merit(plan: FencePlan) -> tuple[int, ...]:
    homeless = sum(number for _, number in plan.homeless)
    return plan.points, -homeless, -plan.wood, plan.capacity, -plan.fences


class _Planner:
    def __init__(self, farm: FarmState, position: Position, free: int) -> None:
        self.farm = farm
        self.position = position
        self.free = free
        self.seat = position.farms.index(farm)
        self.herd = tuple(farm.goods[animal] for animal in ANIMALS)
        self.kept: dict[object, _Herd] = {}
        self.before = 0
        self.before = self.plan(farm.farmyard.fences).points

    def plan(self, fences: int) -> FencePlan:
        farm = self.farm.copy()
        new = (fences & ~farm.farmyard.fences).bit_count()
        wood = max(0, new - self.free)
        farm.farmyard = farm.farmyard.changed(fences=fences)
        farm.goods[WOOD] -= wood
        position = replacing(self.position, self.farm, farm)
        strict = ONE_PASTURE_PER_KIND in position.variants
        pens = tuple(
            sorted(
                (pen.capacity, pen.kinds, pen.mixed, strict and pen.place == PASTURE)
                for pen in pens_in_game(farm, position)
            )
        )
        if pens not in self.kept:
            self.kept[pens] = self._best_herd(farm, position, pens)
        points = self._points(farm, position, self.kept[pens])
        homeless = [0] * KINDS
        for animal in ANIMALS:
            homeless[animal] = self.farm.goods[animal] - farm.goods[animal]
        capacity = sum(pen[0] for pen in pens)
        return FencePlan(farm, new, wood, points, points - self.before, bundle(homeless), capacity)

    def _best_herd(self, farm: FarmState, position: Position, pens: Iterable[_Pen]) -> _Herd:
        if herd_fits(farm, position):
            return self.herd
        herds = nlargest(MOST_HERDS, _full_herds(pens, self.herd), key=_worth)
        return max(herds, key=lambda herd: (self._points(farm, position, herd), sum(herd)))

    def _points(self, farm: FarmState, position: Position, herd: _Herd) -> int:
        """Give the farm this herd, and return its total."""
        for animal, number in zip(ANIMALS, herd, strict=True):
            farm.goods[animal] = number
        return tally(position)[self.seat].total


def _worth(herd: _Herd) -> tuple[int, int, _Herd]:
    return sum(map(points_for, [NAMES[animal] for animal in ANIMALS], herd)), sum(herd), herd


def _full_herds(pens: Iterable[_Pen], herd: _Herd) -> set[_Herd]:
    """Return the parts of a herd that the pens can hold, with no pen left needlessly empty."""
    states: set[tuple[_Herd, int]] = {((0,) * len(herd), 0)}  # kept, and kinds with a pasture
    for capacity, kinds, mixed, exclusive in reversed(list(pens)):
        allowed = [i for i, animal in enumerate(ANIMALS) if kinds >> animal & 1]
        for room in [1] * min(capacity, sum(herd)) if mixed else [capacity]:
            following = set()
            for kept, placed in states:
                fuller = [
                    (
                        (*kept[:i], min(herd[i], kept[i] + room), *kept[i + 1 :]),
                        placed | exclusive << i,
                    )
                    for i in allowed
                    if kept[i] < herd[i] and not placed & exclusive << i
                ]
                following.update(fuller or [(kept, placed)])
            states = following
    return {kept for kept, _ in states}
