"""The best way to trade leftover goods for bonus points, over all cards together."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from farmcalc.rules.bonuses import EMPTY_FIELDS, UNUSED_SPACES, GoodsBonus
from farmcalc.rules.crops import empty_plots
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import (
    BUILDING_RESOURCES,
    FUEL,
    KINDS,
    NOTHING,
    WOOD,
    Goods,
    add,
    phrase,
    plus,
)
from farmcalc.rules.grid import size
from farmcalc.scoring.effort import Effort
from farmcalc.wording import counted

# Of a trade without a limit, this many of the highest counts are tried, and none at all.
COUNTS_TRIED = 60
_STEPS_PER_SCORE = 5

# Spaces are used up like goods, so they have places in a stock, after the goods.
_SPACES = {EMPTY_FIELDS: KINDS, UNUSED_SPACES: KINDS + 1}
_REST_OF_SCORE = 1 << (KINDS + 2)


class Purchase(NamedTuple):
    """What one card's points were bought with."""

    bonus: GoodsBonus
    price: Goods
    spaces: int
    points: int
    firewood: int  # the part of the fuel that is made from wood

    def __str__(self) -> str:
        parts = []
        if self.price:
            parts.append(f"{'keeps' if self.bonus.kept else 'spends'} {phrase(self.price)}")
        if self.firewood:
            parts.append(f"({self.firewood} made from wood)")
        if self.spaces:
            spaces = counted(self.spaces, self.bonus.on)
            parts.append(f"on {spaces}" if self.price else spaces)
        return " ".join(parts)


class Spending(NamedTuple):
    """Some purchases, and the supply that they leave."""

    supply: list[int]
    stock: list[int]  # the goods and spaces that no card has claimed
    purchases: tuple[Purchase, ...] = ()
    points: int = 0

    @property
    def excused_spaces(self) -> int:
        """The unused spaces that no longer lose a point."""
        return sum(p.spaces for p in self.purchases if p.bonus.on == UNUSED_SPACES)


def building_resources(supply: list[int]) -> int:
    return sum([supply[good] for good in BUILDING_RESOURCES])


def best_spending(
    farm: FarmState,
    bonuses: Sequence[GoodsBonus],
    moor: bool,
    scored_goods: int,
    rest_of_score: Callable[[Spending], int],
    effort: Effort,
) -> Spending:
    """Return the purchases that give the highest total, and then the best tie-break.

    `rest_of_score` may depend on the goods in the mask `scored_goods`, and on excused spaces.
    """
    stock = [*farm.goods, 0, 0]
    if any(bonus.on for bonus in bonuses):
        stock[KINDS:] = len(empty_plots(farm)), size(farm.farmyard.unused)
    search = _Search(bonuses, moor, scored_goods, rest_of_score, effort)
    return search.best(search.order, Spending(farm.goods, stock))


class _Search:
    """Tries every use of one card at a time. Cards that share nothing are settled apart."""

    def __init__(
        self,
        bonuses: Sequence[GoodsBonus],
        moor: bool,
        scored_goods: int,
        rest_of_score: Callable[[Spending], int],
        effort: Effort,
    ) -> None:
        self.effort = effort
        self.moor = moor
        self.scored = [good for good in range(KINDS) if scored_goods >> good & 1]
        self.rest_of_score = rest_of_score
        self.known_rests: dict[tuple[int, ...], int] = {}
        self.needs = {bonus: self._needs(bonus, scored_goods) for bonus in bonuses}
        self.costs_points = any(needs & _REST_OF_SCORE for needs in self.needs.values())
        self.order = sorted(self.needs, key=self._turn)

    def _turn(self, bonus: GoodsBonus) -> tuple[int, ...]:
        """Cards that link others go first, so that those fall apart. Endless ones take the rest."""
        endless = bonus.times > 1
        return bonus.on != UNUSED_SPACES, endless, endless and bonus.kept, -size(self.needs[bonus])

    def _needs(self, bonus: GoodsBonus, scored_goods: int) -> int:
        needs = 1 << _SPACES[bonus.on] if bonus.on else 0
        for price, _ in bonus.offers:
            for good, _ in price:
                needs |= 1 << good | (good == FUEL and self.moor) << WOOD
        if (needs & scored_goods and not bonus.kept) or bonus.on == UNUSED_SPACES:
            needs |= _REST_OF_SCORE
        return needs

    def best(self, bonuses: list[GoodsBonus], so_far: Spending) -> Spending:
        for first, *rest in self._rival_groups(bonuses):
            harmless = not rest and not self.needs[first] & _REST_OF_SCORE
            uses = list(self._uses(first, so_far, harmless))
            self.effort.left -= len(uses)
            outcomes = []
            # The most promising use comes first, in case there is no time for the others.
            for use in sorted(uses, key=self._worth, reverse=True):
                outcomes.append(self.best(rest, use))
                if not rest or self.effort.spent:
                    break
            so_far = max(outcomes, key=self._worth)
        return so_far

    def _rival_groups(self, bonuses: list[GoodsBonus]) -> list[list[GoodsBonus]]:
        groups: list[int] = []
        for bonus in bonuses:
            needs = self.needs[bonus]
            linked = [group for group in groups if group & needs]
            groups = [group for group in groups if not group & needs] + [needs | sum(linked)]
        return [[bonus for bonus in bonuses if self.needs[bonus] & group] for group in groups]

    def _worth(self, spending: Spending) -> tuple[int, int]:
        total = spending.points
        if self.costs_points:
            key = (spending.stock[-1], *[spending.supply[good] for good in self.scored])
            if key not in self.known_rests:
                self.effort.left -= _STEPS_PER_SCORE
                self.known_rests[key] = self.rest_of_score(spending)
            total += self.known_rests[key]
        return total, building_resources(spending.supply)

    def _uses(self, bonus: GoodsBonus, so_far: Spending, harmless: bool) -> Iterator[Spending]:
        """Yield the ways to use a card. Where that is `harmless`, more is always better."""
        yield so_far
        choices: list[dict[int, int]] = []  # how often each offer is taken
        most = [self._affordable(bonus, i, so_far.stock) for i in range(len(bonus.offers))]
        if len(most) == 1:
            fewest = max(1, most[0] if harmless else most[0] - COUNTS_TRIED)
            choices = [{0: times} for times in range(fewest, most[0] + 1)]
        else:
            offers = [i for i, times in enumerate(most) if times]
            for times in range(1, min(max(most), COUNTS_TRIED) + 1):
                choices.extend(map(Counter, combinations_with_replacement(offers, times)))
        for choice in choices:
            after = self._pay(bonus, choice, so_far)
            if after:
                yield after

    def _affordable(self, bonus: GoodsBonus, offer: int, stock: list[int]) -> int:
        times = bonus.times
        for good, amount in bonus.offers[offer][0]:
            firewood = stock[WOOD] if good == FUEL and self.moor else 0
            times = min(times, (stock[good] + firewood) // amount)
        if bonus.on:
            times = min(times, stock[_SPACES[bonus.on]] // bonus.spaces[offer])
        return times

    def _pay(self, bonus: GoodsBonus, choice: dict[int, int], so_far: Spending) -> Spending | None:
        price, spaces, points = NOTHING, 0, 0
        for offer, times in choice.items():
            price = plus(price, bonus.offers[offer][0], times)
            points += bonus.offers[offer][1] * times
            spaces += bonus.spaces[offer] * times
        stock, supply = so_far.stock.copy(), so_far.supply.copy()
        add(stock, price, -1)
        if not bonus.kept:
            add(supply, price, -1)
        if bonus.on:
            stock[_SPACES[bonus.on]] -= spaces
        firewood = max(0, -stock[FUEL]) if self.moor else 0
        for held in (stock, supply):
            held[WOOD] -= firewood
            held[FUEL] += firewood
        if min(stock) < 0:
            return None
        purchase = Purchase(bonus, price, spaces, points, firewood)
        return Spending(supply, stock, (*so_far.purchases, purchase), so_far.points + points)
