"""Every trade that a farm can make in the feeding phase, in one form for the search.

A `Stock` is all that trades change: the goods, the points bought, the number of lying animals,
and then the uses left of each limited trade.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from farmcalc.rules.bonuses import ANY_NUMBER
from farmcalc.rules.card import Card
from farmcalc.rules.exchanges import (
    CookingExtra,
    Exchange,
    InsteadOfCraft,
    LayingDown,
    Pile,
    SeasonalExchange,
    UsageCounters,
    lacking,
    proceeds,
    standing_rules,
)
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import (
    ANIMALS,
    FOOD,
    KINDS,
    NOTHING,
    Goods,
    add,
    amount_of,
    covers,
    goods,
    some,
)

Stock = tuple[int, ...]

LYING = KINDS
UNLIMITED = -1

# Among plans with equal points, the one that gives up least by this measure is chosen.
WORTH = dict(
    goods(wood=2, clay=2, reed=3, stone=3, food=2, fuel=2, grain=4, vegetables=6)
    + goods(sheep=6, boar=8, cattle=10, horses=8)
)
_COUNTER_WORTH = 5


@dataclass(eq=False)
class Trade:
    """One use of an ability. Without a `card`, it is the payment of food or fuel."""

    card: Card | None
    give: Goods
    get: Goods
    slot: int = UNLIMITED  # where the stock counts its uses
    at: int = 0  # for a pile: the number left when this good is on top
    top_up: bool = False
    lays: bool = False
    exchange: Exchange | None = None
    cost: int = 0


class Market:
    """The trades open to a farm after its field phase, and the stock that it starts with."""

    def __init__(self, farm: FarmState, moor: bool, round: int) -> None:
        self.trades: list[Trade] = []
        self.counter_slots: dict[str, int] = {}  # by card id, for what outlasts the harvest
        self._farm = farm.copy()
        self._start = [*farm.goods, 0]
        self.lying_kind = -1
        self._add_exchanges(farm, moor, round)
        self._add_counted(farm)
        for trade in self.trades:
            trade.cost += sum(WORTH[good] * amount for good, amount in trade.give)
        self.trades.sort(key=lambda t: t.cost / max(1, sum(amount for _, amount in t.get)))
        self.food_slot, self.fuel_slot = self._slot(1), self._slot(1)
        self.start: Stock = tuple(self._start)
        self._extras = bool(farm.abilities.of(CookingExtra))
        plenty = (ANY_NUMBER,) * KINDS
        self.most = {t: self.gain(t, plenty) if t.exchange else t.get for t in self.trades}

    def _slot(self, uses: int) -> int:
        self._start.append(uses)
        return len(self._start) - 1

    def _add_exchanges(self, farm: FarmState, moor: bool, round: int) -> None:
        rules = [exchange for rule in standing_rules(moor) for exchange in rule.of(Exchange)]
        slots: dict[Card, int] = {}  # The limited exchanges of one card share their uses.
        for exchange in dict.fromkeys(farm.abilities.of(Exchange) + rules):
            if exchange.when is None or exchange.when(farm):
                card = exchange.card
                if exchange.per_harvest and card not in slots:
                    slots[card] = self._slot(exchange.per_harvest)
                slot = slots[card] if exchange.per_harvest else UNLIMITED
                self.trades.append(
                    Trade(card, exchange.give, exchange.get, slot, exchange=exchange)
                )
                for other in farm.abilities.of(InsteadOfCraft):
                    if exchange.per_harvest and card.name in other.names:
                        self.trades += [Trade(other.card, NOTHING, x, slot) for x in other.choices]
        for sale in dict.fromkeys(farm.abilities.of(SeasonalExchange)):
            if times := sale.times(farm, round):
                self.trades.append(Trade(sale.card, sale.give, sale.get, self._slot(times)))
        for laying in farm.abilities.of(LayingDown)[:1]:
            self.lying_kind = laying.animal
            self._start[LYING] = max(0, laying.lying(farm))
            self.counter_slots[laying.card.id] = LYING
            cost = WORTH[laying.animal] // 2
            self.trades.append(Trade(laying.card, NOTHING, laying.get, lays=True, cost=cost))

    def _add_counted(self, farm: FarmState) -> None:
        for store in dict.fromkeys(farm.abilities.of(UsageCounters)):
            if (left := min(farm.counter(store.card.id), store.counters)) > 0:
                slot = self.counter_slots[store.card.id] = self._slot(left)
                self.trades += [
                    Trade(store.card, give, get, slot, top_up=store.top_up, cost=_COUNTER_WORTH)
                    for give, get in store.trades
                ]
        for pile in dict.fromkeys(farm.abilities.of(Pile)):
            if (left := min(farm.counter(pile.card.id), len(pile.pile))) > 0:
                slot = self.counter_slots[pile.card.id] = self._slot(left)
                self.trades += [
                    Trade(pile.card, pile.price, some(pile.pile[-at], 1), slot, at)
                    for at in range(left, 0, -1)
                ]

    def is_open(self, trade: Trade, stock: Stock) -> bool:
        """Say whether a trade could be made now, were its price at hand."""
        if trade.lays:
            return stock[self.lying_kind] > stock[LYING]
        if trade.slot == UNLIMITED:
            return True
        return stock[trade.slot] == trade.at if trade.at else stock[trade.slot] > 0

    def gain(self, trade: Trade, stock: Sequence[int]) -> Goods:
        """Return what a trade brings now."""
        if trade.top_up:
            return lacking(list(stock), trade.get)
        if trade.exchange and self._extras:
            self._farm.goods = list(stock[:KINDS])
            return proceeds(self._farm, trade.exchange)
        return trade.get

    def after(self, trade: Trade, stock: Stock, times: int = 1) -> Stock | None:
        """Return the stock after a trade, or None if it cannot be made."""
        changed = list(stock)
        if not covers(changed, trade.give) or not self.is_open(trade, stock):
            return None
        add(changed, trade.give, -times)
        add(changed, self.gain(trade, stock), times)
        if trade.slot != UNLIMITED:
            changed[trade.slot] -= times
        if trade.lays:
            changed[LYING] += times
        elif stock[LYING]:  # A lying animal is worth less, so it goes first.
            given = amount_of(trade.give, self.lying_kind) * times
            changed[LYING] = max(0, stock[LYING] - given)
        return tuple(changed)

    def cookers(self) -> dict[int, Trade]:
        """Return the trade that makes most food of a single animal, for each kind that has one."""
        single = {some(animal, 1): animal for animal in ANIMALS}
        trades = [t for t in self.trades if t.give in single and t.slot == UNLIMITED]
        trades.sort(key=lambda trade: amount_of(trade.get, FOOD))
        return {single[trade.give]: trade for trade in trades if amount_of(trade.get, FOOD)}

    def useful_amounts(self, demand: list[int]) -> list[int]:
        """Return how much of each good could serve a demand, itself or by way of trades."""

        @cache
        def useful(good: int, passed: frozenset[int]) -> int:
            passed |= {good}
            prices = [(trade, amount_of(trade.give, good)) for trade in self.trades]
            return demand[good] + sum(n * uses(trade, passed) for trade, n in prices if n)

        def uses(trade: Trade, passed: frozenset[int]) -> int:
            if trade.slot != UNLIMITED:
                return 1 if trade.at else self.start[trade.slot]
            # No circle of unlimited trades makes a profit, so none is followed.
            gains = [(good, n) for good, n in self.most[trade] if good not in passed]
            return max([-(-useful(good, passed) // n) for good, n in gains], default=0)

        return [useful(good, frozenset()) for good in range(KINDS)]
