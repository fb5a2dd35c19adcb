"""What a stock is worth once the family is fed: the best way to breed, and the points after it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from farmcalc.planning.harvest_trades import LYING, WORTH, Market, Stock
from farmcalc.planning.herds import Herd, fullest_herds, with_number
from farmcalc.rules.bonuses import ANY_NUMBER, EMPTY_FIELDS, Bonus, GoodsBonus, LossBonus, PenBonus
from farmcalc.rules.crops import empty_plots, growing
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import ANIMALS, CROPS, FUEL, KINDS, NAMES, POINTS, SHEEP, WOOD
from farmcalc.rules.grid import size
from farmcalc.rules.housing import housing
from farmcalc.rules.points import STEPS
from farmcalc.rules.upkeep import litters, parents
from farmcalc.scoring.effort import Effort
from farmcalc.scoring.tally import in_force, replacing, total_of

_MOST_SUB_HERDS = 5000
_MOST_ANIMALS_THINNED = 150
_SCORING_WORK = 8  # in steps of the search, for each farm scored


class Breeding(NamedTuple):
    """The animals that enter the breeding phase, and those that come out of it."""

    points: int
    kept: Herd
    bred: Herd


def herd_worth(herd: Herd) -> int:
    return sum(WORTH[animal] * number for animal, number in zip(ANIMALS, herd, strict=True))


class Appraiser:
    """Scores the stocks of one farm, whose begging and beds are settled."""

    def __init__(self, farm: FarmState, position: Position, seat: int, market: Market) -> None:
        self.work = 0
        self.complete = True  # whether every herd that could be best was tried
        # The search takes it that goods never cost points. With these cards they may.
        self.contrary = [loss.card for loss in in_force(position.farms[seat], position, LossBonus)]
        self._farm = farm.copy()
        self._market = market
        self._cookers = market.cookers()
        self._housing = housing(farm)
        self._position = replacing(position, position.farms[seat], self._farm)
        self._scores: dict[Stock, int] = {}
        self._breedings: dict[Stock, Breeding] = {}
        self._study_cards()

    def _study_cards(self) -> None:
        """Find how much of each good can score, and whether animals score apart from the rest."""
        farm, position = self._farm, self._position
        scoring = self.scoring = [0] * KINDS
        for crop in CROPS:
            scoring[crop] = max(0, STEPS[NAMES[crop]][-1] - growing(farm, crop))
        counted_together: list[set[int]] = []
        self._fewer_may_score = bool(farm.abilities.of(PenBonus))
        for sale in in_force(farm, position, GoodsBonus):
            prices = [item for price, _ in sale.offers for item in price]
            spaces = (
                len(empty_plots(farm)) if sale.on == EMPTY_FIELDS else size(farm.farmyard.unused)
            )
            times = min(sale.times, spaces) if sale.on else sale.times
            for good, highest in dict(sorted(prices)).items():
                scoring[good] += highest * times
            counted_together.append({good for good, _ in prices})
        for bonus in in_force(farm, position, Bonus):
            effects = self._effects(bonus)
            counted_together.append({*bonus.reads, *[good for good, change in effects if change]})
            if any(change < 0 and good not in ANIMALS for good, change in effects):
                self.contrary.append(bonus.card)
            self._fewer_may_score |= any(good in ANIMALS for good in bonus.reads)
            for good in counted_together[-1]:
                scoring[good] += ANY_NUMBER
        if position.moor:  # The scorer itself turns wood into fuel.
            scoring[WOOD] += scoring[FUEL]
        for animal in ANIMALS:
            scoring[animal] = self._housing.capacity
        scoring[POINTS] = ANY_NUMBER
        self._entwined = any(
            kinds.intersection(ANIMALS) and kinds.difference(ANIMALS) for kinds in counted_together
        )

    def _effects(self, bonus: Bonus) -> list[tuple[int, int]]:
        """Return how plenty of each good changes a bonus, in an empty and in a full supply."""

        def with_supply(level: int, good: int, amount: int) -> int:
            self._farm.goods = [amount if kind == good else level for kind in range(KINDS)]
            return bonus.points(self._farm, self._position)

        return [
            (good, with_supply(level, good, 99) - with_supply(level, good, 0))
            for good in range(POINTS)
            for level in (0, 99)
        ]

    def appraise(self, stock: Stock) -> Breeding:
        """Return the best breeding phase for a stock, with the farm's points after it."""
        supply = tuple(map(min, stock[:SHEEP], self.scoring))
        herd, lying = stock[SHEEP:POINTS], stock[LYING]
        # Unless a card counts animals with other goods, any supply leads to the same herd.
        _, kept, bred = self._best(supply if self._entwined else (0,) * SHEEP, herd, lying)
        total = self._points(supply, bred, self._still_lying(lying, herd, kept))
        return Breeding(total + stock[POINTS], kept, bred)

    def _still_lying(self, lying: int, herd: Herd, kept: Herd) -> int:
        if not lying:
            return 0
        kind = ANIMALS.index(self._market.lying_kind)
        return max(0, lying - (herd[kind] - kept[kind]))

    def _stocked(self, supply: Stock, herd: Herd, lying: int) -> FarmState:
        self._farm.goods = [*supply, *herd, 0]
        for card_id, slot in self._market.counter_slots.items():
            if slot == LYING:
                self._farm.set_counter(card_id, lying)
        return self._farm

    def _points(self, supply: Stock, herd: Herd, lying: int) -> int:
        key = (*supply, *herd, lying)
        if key not in self._scores:
            effort = Effort()
            allowed = effort.left
            self._scores[key] = total_of(self._stocked(supply, herd, lying), self._position, effort)
            self.work += _SCORING_WORK + allowed - effort.left
            self.complete &= not effort.spent
        return self._scores[key]

    def _best(self, supply: Stock, herd: Herd, lying: int) -> Breeding:
        key = (*supply, *herd, lying)
        if key not in self._breedings:
            self._breedings[key] = max(self._options(supply, herd, lying), key=self._merit)
        return self._breedings[key]

    def _merit(self, breeding: Breeding) -> tuple[int, int, int]:
        # An animal that a newborn replaces is free food, if it can be cooked.
        spared = sum(
            -number if animal in self._cookers else number
            for animal, number in zip(ANIMALS, breeding.kept, strict=True)
        )
        return breeding.points, herd_worth(breeding.bred), spared

    def _options(self, supply: Stock, herd: Herd, lying: int) -> Iterator[Breeding]:
        if self._fewer_may_score:
            small = math.prod(n + 1 for n in herd) <= _MOST_SUB_HERDS
            if small and sum(herd) <= _MOST_ANIMALS_THINNED:
                return self._every_option(supply, herd, lying)
            self.complete = False
        return self._fullest_options(supply, herd, lying)

    def _every_option(self, supply: Stock, herd: Herd, lying: int) -> Iterator[Breeding]:
        """Yield the ways to breed this herd, and the best one with an animal less of each kind."""
        farm = self._stocked(supply, herd, lying)
        for litter in litters(farm, parents(farm)) if self._housing.fits(farm.goods) else ():
            bred = tuple(n + (animal in litter) for animal, n in zip(ANIMALS, herd, strict=True))
            yield Breeding(self._points(supply, bred, lying), herd, bred)
        for kind, number in enumerate(herd):
            if number:
                fewer = with_number(herd, kind, number - 1)
                yield self._best(supply, fewer, self._still_lying(lying, herd, fewer))

    def _fullest_options(self, supply: Stock, herd: Herd, lying: int) -> Iterator[Breeding]:
        """Yield the ways to end with a herd that has no room for more: no smaller one is better."""
        breeders = parents(self._stocked(supply, herd, lying))
        most = tuple(n + (animal in breeders) for animal, n in zip(ANIMALS, herd, strict=True))
        herds, complete = fullest_herds(self._housing, most)
        self.work += len(herds) * len(self._housing.single + self._housing.mixed)
        self.complete &= complete
        for bred in herds:
            kept = tuple(map(min, herd, bred))
            for kind, animal in enumerate(ANIMALS):
                worth_replacing = animal in self._cookers or (
                    lying and animal == self._market.lying_kind
                )
                if animal in breeders and bred[kind] > 2 and worth_replacing:
                    kept = with_number(kept, kind, bred[kind] - 1)
            total = self._points(supply, bred, self._still_lying(lying, herd, kept))
            yield Breeding(total, kept, bred)
