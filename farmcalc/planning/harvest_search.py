"""The search for the best trades of a feeding phase.

A trade is a *choice* if it is limited or can raise the score. Every order of choices is tried.
Any other trade only serves a later price, so it is made when that price is short and never
before. Once the choices are over the score can only fall, which cuts most branches off.
"""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from farmcalc.planning.harvest_breeding import Appraiser, herd_worth
from farmcalc.planning.harvest_trades import UNLIMITED, Market, Stock, Trade
from farmcalc.rules.exchanges import FIREWOOD
from farmcalc.rules.goods import FOOD, FUEL, KINDS, NOTHING, POINTS, SHEEP, Goods, some

Merit = tuple[int, ...]
Filter = Callable[["Path"], bool] | None


class Path(NamedTuple):
    """A stock, and the trades that led to it."""

    stock: Stock
    spent: int = 0
    trade: Trade | None = None
    before: Path | None = None

    def trades(self) -> list[Trade]:
        made = []
        path = self
        while path.trade and path.before:
            made.append(path.trade)
            path = path.before
        return made[::-1]


class Search:
    """Looks for ways to pay exactly this much food and fuel, within a number of steps."""

    def __init__(self, market: Market, food: int, fuel: int, steps: int) -> None:
        self.steps_left = steps
        self._market = market
        self._demand = [{FOOD: food, FUEL: fuel}.get(good, 0) for good in range(KINDS)]
        # Fuel first: it has fewer sources, so a shortage shows sooner.
        self._payments = [
            Trade(None, some(FUEL, fuel), NOTHING, market.fuel_slot),
            Trade(None, some(FOOD, food), NOTHING, market.food_slot),
        ]
        self._sources: list[list[Trade]] = [[] for _ in range(KINDS)]
        for trade in market.trades:
            for good, _ in market.most[trade] if trade.slot == UNLIMITED else ():
                self._sources[good].append(trade)
        self._settled: dict[Stock, int] = {}

    @property
    def complete(self) -> bool:
        return self.steps_left > 0

    def any_way(self) -> Path | None:
        """Return one way to pay, or None if there is none."""
        for path in self._choices([0] * KINDS, lambda path: (-path.spent,), None):
            for paid in self._paid(path, None):
                return paid
        return None

    def best_way(self, appraiser: Appraiser, known: Path) -> tuple[Merit, Path]:
        """Return the way to pay that leaves most points, then most goods, then most food."""

        def merit(path: Path) -> Merit:
            work = appraiser.work
            breeding = appraiser.appraise(path.stock)
            self.steps_left -= 1 + appraiser.work - work
            growth = herd_worth(breeding.bred) - herd_worth(path.stock[SHEEP:POINTS])
            return breeding.points, growth - path.spent

        def final_merit(path: Path) -> Merit:
            return *merit(path), path.stock[FOOD] + path.stock[FUEL], path.stock[FOOD]

        def promising(path: Path) -> bool:
            return merit(path) >= best[0][:2]

        best = final_merit(known), known
        for path in self._choices(appraiser.scoring, merit, promising):
            for paid in self._paid(path, promising):
                if (found := final_merit(paid)) > best[0]:
                    best = found, paid
        return best

    def _choices(
        self, scoring: list[int], merit: Callable[[Path], Merit], promising: Filter
    ) -> Iterator[Path]:
        """Yield every stock that choices lead to, the most promising first."""
        market = self._market
        useful = market.useful_amounts([a + b for a, b in zip(self._demand, scoring, strict=True)])
        choices = self._reasons(scoring)
        gainful = [trade for trade in market.trades if self._scoring_gains(trade, scoring)]
        order = itertools.count()
        waiting: list[tuple[Merit, int, Path]] = [((), 0, Path(market.start))]
        cheapest = {market.start: 0}
        while waiting and self.complete:
            path = heapq.heappop(waiting)[2]
            if path.spent > cheapest[path.stock]:
                continue
            may_rise = any(t.slot == UNLIMITED or path.stock[t.slot] for t in gainful)
            keep = None if may_rise else promising
            if keep and not keep(path):
                continue
            yield path
            for trade, wanted in choices:
                if not market.is_open(trade, path.stock):
                    continue
                if wanted and all(path.stock[good] >= useful[good] for good in wanted):
                    continue
                for made in self._made(path, trade, (), keep):
                    if made.spent < cheapest.get(made.stock, made.spent + 1):
                        cheapest[made.stock] = made.spent
                        rank = tuple(-part for part in merit(made))
                        heapq.heappush(waiting, (rank, next(order), made))

    def _reasons(self, scoring: list[int]) -> list[tuple[Trade, list[int]]]:
        """Return each choice with the goods that it is made for, or with none if always."""
        market = self._market
        # What a card fills up is worth spending first, so that it can be filled again.
        refilled = {good for trade in market.trades if trade.top_up for good, _ in trade.get}
        choices: list[tuple[Trade, list[int]]] = []
        for trade in market.trades:
            gains = [good for good, _ in market.most[trade]]
            if trade.at or not trade.cost:  # A pile must be bought through; a gift is free.
                choices.append((trade, []))
            elif trade.slot != UNLIMITED or any(good in refilled for good, _ in trade.give):
                choices.append((trade, gains))
            elif scored := self._scoring_gains(trade, scoring):
                choices.append((trade, scored))
        if refilled & {FOOD, FUEL}:
            choices += [(payment, []) for payment in self._payments]
        return choices

    def _scoring_gains(self, trade: Trade, scoring: list[int]) -> list[int]:
        if trade.card is FIREWOOD:  # The scorer makes this trade itself.
            return []
        return [good for good, _ in self._market.most[trade] if scoring[good]]

    def _paid(self, path: Path, promising: Filter) -> Iterator[Path]:
        """Yield the ways to make the payments that are still open, without further choices."""
        payment = next((p for p in self._payments if path.stock[p.slot]), None)
        if payment is None:
            yield path
            return
        for ready in self._supplied(path, payment.give, (), self._settled, promising):
            yield from self._paid(self._step(ready, payment), promising)

    def _made(
        self, path: Path, trade: Trade, sought: tuple[int, ...], promising: Filter
    ) -> Iterator[Path]:
        """Yield the ways to make one trade, with those before it that raise its price."""
        for ready in self._supplied(path, trade.give, sought, {}, promising):
            if self._market.is_open(trade, ready.stock):
                yield self._step(ready, trade)

    def _supplied(
        self,
        start: Path,
        price: Goods,
        sought: tuple[int, ...],
        seen: dict[Stock, int],
        promising: Filter,
    ) -> Iterator[Path]:
        """Yield the ways to raise a price, giving none of the goods that it is `sought` for."""
        waiting = [start]
        while waiting and self.complete:
            path = waiting.pop()
            stock = path.stock
            self.steps_left -= 1
            if seen.get(stock, path.spent + 1) <= path.spent:
                continue
            seen[stock] = path.spent
            if promising and not promising(path):
                continue
            short = next((good for good, amount in price if stock[good] < amount), None)
            if short is None:
                yield path
                continue
            chain = (*sought, short)
            for source in reversed(self._sources[short]):  # The cheapest ends up on top.
                if not any(good in chain for good, _ in source.give):
                    waiting.extend(self._made(path, source, chain, None))

    def _step(self, path: Path, trade: Trade) -> Path:
        stock = self._market.after(trade, path.stock)
        assert stock is not None, "the price has been raised"
        return Path(stock, path.spent + trade.cost, trade, path)
