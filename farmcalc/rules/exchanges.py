"""Trades of one bundle for another: eating, cooking, crafts and baking."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from farmcalc.rules.card import RULE, Ability, Card
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import FOOD, Goods, good_named, goods, phrase, some


class Exchange(Ability):
    """A trade that is open at any time, or else a limited number of times in each harvest."""

    def __init__(
        self,
        give: Goods,
        get: Goods,
        *,
        per_harvest: int = 0,
        cooking: bool = False,
        housed: bool = False,
        when: Callable[[FarmState], bool] | None = None,
        text: str = "",
    ) -> None:
        times = "once" if per_harvest == 1 else f"up to {per_harvest} times"
        timing = f"{times} a harvest" if per_harvest else "at any time"
        super().__init__(text or f"{timing}, turn {phrase(give)} into {phrase(get)}")
        self.give = give
        self.get = get
        self.per_harvest = per_harvest
        self.cooking = cooking
        self.housed = housed  # only animals that already have a place can be given
        self.when = when


def cooks(**food: int) -> list[Exchange]:
    """Return a cooking improvement's exchanges, as in `cooks(sheep=2, cattle=3)`."""
    return [
        Exchange(some(good_named(name), 1), some(FOOD, amount), cooking=True)
        for name, amount in food.items()
    ]


class Baking(Ability):
    """Turns grain into food in a Bake Bread action: any amount, or at most `limit`."""

    def __init__(self, food: int, limit: int = 0) -> None:
        grain = f"up to {limit} grain" if limit else "any amount of grain"
        super().__init__(f"when you bake bread, turn {grain} into {food} food each")
        self.food = food
        self.limit = limit


def baking_rates(farm: FarmState, grain: int) -> list[int]:
    """Return the food for each grain that one action can bake, up to `grain`, best first."""
    rates: list[int] = []
    for oven in farm.abilities.of(Baking):
        rates.extend([oven.food] * min(grain, oven.limit or grain))
    rates.sort(reverse=True)
    return rates[:grain]


RAW_CROPS: Final = Card(
    "raw crops",
    "",
    RULE,
    (Exchange(goods(grain=1), goods(food=1)), Exchange(goods(vegetables=1), goods(food=1))),
)
FIREWOOD: Final = Card("wood as fuel", "", RULE, (Exchange(goods(wood=1), goods(fuel=1)),))


def standing_rules(moor: bool) -> list[Card]:
    """Return the exchanges that every player has without a card."""
    return [RAW_CROPS, FIREWOOD] if moor else [RAW_CROPS]
