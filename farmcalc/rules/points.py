"""The scoring table."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, Final

from farmcalc.rules.crops import crop_count
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import BOAR, CATTLE, CLAY, GRAIN, HORSES, SHEEP, STONE, VEGETABLES
from farmcalc.rules.grid import size

# In the order of the scoring pad.
CATEGORIES: Final = [
    "fields", "pastures", "grain", "vegetables", "sheep", "boar", "cattle", "horses", "unused",
    "fenced_stables", "clay_rooms", "stone_rooms", "people", "cards", "bonus", "begging",
]  # fmt: skip

# The counts that earn 1, 2, 3 and 4 points. Less than the first loses a point.
STEPS: Final = {
    "fields": [2, 3, 4, 5],
    "pastures": [1, 2, 3, 4],
    "grain": [1, 4, 6, 8],
    "vegetables": [1, 2, 3, 4],
    "sheep": [1, 4, 6, 8],
    "boar": [1, 3, 5, 7],
    "cattle": [1, 2, 4, 6],
}
EACH: Final = {"unused": -1, "clay_rooms": 1, "stone_rooms": 2, "people": 3, "begging": -3}
MOST_FOR_STABLES: Final = 4
PERSON_IN_BED: Final = 1


def points_for(category: str, count: int) -> int:
    """Return the points for a count, in any category but `cards` and `bonus`."""
    steps = STEPS.get(category)
    if steps is not None:
        points = 0
        for step in steps:
            if count >= step:
                points += 1
        return points or -1
    if category == "horses":
        return count or -1
    if category == "fenced_stables":
        return min(count, MOST_FOR_STABLES)
    return EACH[category] * count


def counts(farm: FarmState, moor: bool) -> dict[str, int]:
    """Return what the farm has in each category that is scored by a count."""
    yard = farm.farmyard
    found = {
        "fields": size(yard.fields),
        "pastures": len(yard.pastures),
        "grain": crop_count(farm, GRAIN),
        "vegetables": crop_count(farm, VEGETABLES),
        "sheep": farm.goods[SHEEP],
        "boar": farm.goods[BOAR],
        "cattle": farm.goods[CATTLE],
        "horses": farm.goods[HORSES],
        "unused": size(yard.unused),
        "fenced_stables": size(yard.fenced_stables()),
        "clay_rooms": farm.rooms if farm.house == CLAY else 0,
        "stone_rooms": farm.rooms if farm.house == STONE else 0,
        "people": farm.people,
        "begging": farm.begging,
    }
    if not moor:
        del found["horses"]
    return found


def printed_points(farm: FarmState) -> int:
    total = 0
    for card in farm.cards:
        total += card.points
    return total


def table_points(farm: FarmState, moor: bool) -> dict[str, int]:
    """Return the points in every category but `bonus`."""
    points = {name: points_for(name, count) for name, count in counts(farm, moor).items()}
    points["people"] -= farm.people_in_bed * (EACH["people"] - PERSON_IN_BED)
    points["cards"] = printed_points(farm)
    return points


def places(merits: Sequence[Any]) -> list[int]:
    """Return the place of each merit, the highest first. Equals share one, as in 1, 1, 3."""
    ordered = sorted(merits)
    return [1 + len(ordered) - bisect_right(ordered, merit) for merit in merits]
