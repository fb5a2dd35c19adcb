"""What a harvest asks and gives: food, fuel, income from cards and newborn animals."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from farmcalc.rules.card import Ability
from farmcalc.rules.exchanges import standing
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import ANIMALS, CLAY, FOOD, FUEL, STONE, WOOD, Goods
from farmcalc.rules.housing import housing

HARVEST_START: Final = "harvest start"
FIELD_PHASE_START: Final = "field phase start"
FIELD_PHASE: Final = "field phase"  # once the crops are in

_INSULATION: Final = {WOOD: 0, CLAY: 1, STONE: 2}


class HarvestIncome(Ability):
    """Goods that come by themselves at one moment of a harvest: `income(farm, round)`."""

    def __init__(self, moment: str, text: str, income: Callable[[FarmState, int], Goods]) -> None:
        super().__init__(text)
        self.moment = moment
        self.income = income


class Heating(Ability):
    """Changes the fuel that the house needs: `change(farm, fuel)`."""

    def __init__(self, text: str, change: Callable[[FarmState, int], int], order: int = 0) -> None:
        super().__init__(text)
        self.change = change
        self.order = order  # higher ones apply later


class Parents(Ability):
    """Changes how many animals of a kind count for breeding, by `more(farm, animal)`."""

    def __init__(self, text: str, more: Callable[[FarmState, int], int]) -> None:
        super().__init__(text)
        self.more = more


def food_needed(farm: FarmState, solo: bool = False) -> int:
    return (3 if solo else 2) * (farm.people - farm.newborns) + farm.newborns


def feed(farm: FarmState, solo: bool = False) -> int:
    """Pay the family's food, begging for what is short. Return the food paid."""
    needed = food_needed(farm, solo)
    paid = min(needed, farm.goods[FOOD])
    farm.goods[FOOD] -= paid
    farm.begging += needed - paid
    return paid


def fuel_needed(farm: FarmState) -> int:
    """Return the fuel that heats the house, in a game with Farmers of the Moor."""
    fuel = farm.rooms - _INSULATION[farm.house]
    for heating in sorted(farm.abilities.of(Heating), key=lambda heating: heating.order):
        fuel = heating.change(farm, fuel)
    return max(0, fuel)


def sent_to_bed(people: int, needed: int, paid: int) -> int:
    """Return how many go to bed: one for each fuel short, but no more than there are."""
    return min(people, max(0, needed - paid))


def heat(farm: FarmState, fuel: int, needed: int) -> None:
    """Pay this much fuel, which may be less than is held.

    `needed` is as it stood after the field phase, whatever has been cooked since.
    """
    farm.people_in_bed = sent_to_bed(farm.people, needed, fuel)
    farm.goods[FUEL] -= fuel


def parents(farm: FarmState) -> list[int]:
    """Return the kinds of animal that can breed."""
    found = []
    for animal in ANIMALS:
        count = standing(farm, animal)
        for rule in farm.abilities.of(Parents):
            count += rule.more(farm, animal)
        if count >= 2:
            found.append(animal)
    return found


def litters(farm: FarmState, kinds: list[int]) -> list[list[int]]:
    """Return each choice of newborns among `kinds` that fits and leaves no room for another."""
    room = housing(farm)
    found: list[int] = []
    for chosen in range((1 << len(kinds)) - 1, -1, -1):
        if any(chosen & larger == chosen for larger in found):
            continue
        supply = farm.goods.copy()
        for i, animal in enumerate(kinds):
            supply[animal] += chosen >> i & 1
        if room.fits(supply):
            found.append(chosen)
    return [[a for i, a in enumerate(kinds) if chosen >> i & 1] for chosen in found] or [[]]
