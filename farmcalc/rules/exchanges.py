"""Trades of one bundle for another: eating, cooking, crafts and baking."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from farmcalc.rules.card import RULE, Ability, Card
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import (
    ANIMAL_MASK,
    FOOD,
    NOTHING,
    Goods,
    amount_of,
    covers,
    good_named,
    goods,
    kinds_in,
    name_of,
    phrase,
    plus,
    some,
)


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


class HalfPortions(Ability):
    def __init__(self) -> None:
        super().__init__("your animals give half as much food, rounded down")


def halved(exchange: Exchange) -> Exchange:
    """Return an exchange as it is for a farm with HalfPortions."""
    food = amount_of(exchange.get, FOOD)
    if not food or not kinds_in(exchange.give) & ANIMAL_MASK:
        return exchange
    half = Exchange(
        exchange.give,
        plus(exchange.get, some(FOOD, food // 2 - food)),
        per_harvest=exchange.per_harvest,
        cooking=exchange.cooking,
        housed=exchange.housed,
        when=exchange.when,
    )
    half.holder = exchange.holder
    return half


class CookingExtra(Ability):
    """Each of these animals that is turned into food also brings `get`, while `needs` is held."""

    def __init__(self, text: str, animals: list[int], get: Goods, needs: Goods = NOTHING) -> None:
        super().__init__(text)
        self.animals = animals
        self.get = get
        self.needs = needs

    def on_top_of(self, exchange: Exchange) -> Goods:
        """Return what this adds to one use of an exchange."""
        if not amount_of(exchange.get, FOOD):
            return NOTHING
        return plus(NOTHING, self.get, sum([amount_of(exchange.give, a) for a in self.animals]))


def extras_earned(farm: FarmState, exchange: Exchange) -> list[CookingExtra]:
    """Return the farm's cards that add something to an exchange now."""
    extras = farm.abilities.of(CookingExtra)
    if not extras:
        return extras
    return [one for one in extras if covers(farm.goods, one.needs) and one.on_top_of(exchange)]


def proceeds(farm: FarmState, exchange: Exchange) -> Goods:
    """Return all that one use of an exchange brings this farm now."""
    get = exchange.get
    for extra in extras_earned(farm, exchange):
        get = plus(get, extra.on_top_of(exchange))
    return get


class SeasonalExchange(Ability):
    """A trade that is open `times(farm, round)` times in the harvest of a round."""

    def __init__(
        self, text: str, give: Goods, get: Goods, times: Callable[[FarmState, int], int]
    ) -> None:
        super().__init__(text)
        self.give = give
        self.get = get
        self.times = times


class InsteadOfCraft(Ability):
    """Each card with one of these names that goes unused in a harvest gives one of `choices`."""

    def __init__(self, text: str, names: list[str], choices: list[Goods]) -> None:
        super().__init__(text)
        self.names = names
        self.choices = choices


class UsageCounters(Ability):
    """At any time, a usage counter buys one of the `trades`, each a pair (give, get).

    The farm's counter for the card is the number left. With `top_up`, the supply is only filled
    up to what a trade gets.
    """

    def __init__(
        self, text: str, counters: int, trades: list[tuple[Goods, Goods]], top_up: bool = False
    ) -> None:
        super().__init__(text)
        self.counters = counters  # how many the card starts with
        self.trades = trades
        self.top_up = top_up


class Pile(Ability):
    """Goods piled on the card, top first. At any time, the top one can be bought for `price`.

    The farm's counter for the card is the number left.
    """

    def __init__(self, price: Goods, pile: list[int]) -> None:
        names = ", ".join([name_of(good) for good in pile])
        super().__init__(f"at any time, {phrase(price)} buys the next of these: {names}")
        self.price = price
        self.pile = pile


def lacking(supply: list[int], level: Goods) -> Goods:
    """Return the goods that would fill a supply up to a level."""
    return tuple([(good, n - supply[good]) for good, n in level if supply[good] < n])


class LayingDown(Ability):
    """At any time, a standing animal may be laid down for goods. It then no longer breeds.

    The farm's counter for the card is the number lying; they are still among its goods.
    """

    def __init__(self, animal: int, get: Goods) -> None:
        super().__init__(
            f"at any time, lay a {name_of(animal)} down for {phrase(get)}; it stops breeding"
        )
        self.animal = animal
        self.get = get

    def lying(self, farm: FarmState) -> int:
        """Return how many of the farm's animals are lying."""
        return min(farm.counter(self.card.id), farm.goods[self.animal])


def standing(farm: FarmState, animal: int) -> int:
    """Return how many animals of a kind count for breeding."""
    count = farm.goods[animal]
    for laying in farm.abilities.of(LayingDown):
        if laying.animal == animal:
            count -= laying.lying(farm)
    return count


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
