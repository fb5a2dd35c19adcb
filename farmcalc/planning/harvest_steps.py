"""Carrying out the trades and the breeding that the search chose, and saying so in words."""

from itertools import groupby

from farmcalc.planning.harvest_breeding import Breeding
from farmcalc.planning.harvest_search import Path
from farmcalc.planning.harvest_trades import LYING, Market, Stock, Trade
from farmcalc.rules.card import RULE
from farmcalc.rules.exchanges import CookingExtra
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import (
    ANIMALS,
    FOOD,
    FUEL,
    NOTHING,
    POINTS,
    Goods,
    amount_of,
    name_of,
    phrase,
    plus,
    some,
)
from farmcalc.wording import counted


def carry_out(
    farm: FarmState,
    market: Market,
    path: Path,
    breeding: Breeding,
    food_needed: int,
    fuel_needed: int,
    in_bed: int,
) -> list[str]:
    """Take a farm from the end of its field phase to the end of the harvest. Return the steps."""
    steps = []
    stock = market.start
    for trade, run in groupby(_tidied(market, path)):
        if trade.slot == market.food_slot:
            steps.append(_feeding(farm, amount_of(trade.give, FOOD), food_needed))
        elif trade.slot == market.fuel_slot and fuel_needed:
            steps.append(_heating(farm, amount_of(trade.give, FUEL), fuel_needed, in_bed))
        stock, words = _trade(farm, market, trade, stock, [1] * len(list(run)))
        steps += words
    cookers = market.cookers()
    for animal, kept in zip(ANIMALS, breeding.kept, strict=True):
        if spare := stock[animal] - kept:
            trade = cookers.get(animal) or Trade(None, some(animal, 1), NOTHING)
            stock, words = _trade(farm, market, trade, stock, [spare])
            words = words or [f"Release {phrase(some(animal, spare))}"]
            steps.append(f"{words[0]}, to make room")
    farm.goods = [*stock[: ANIMALS[0]], *breeding.bred, 0]
    for card_id, slot in market.counter_slots.items():
        if slot != LYING or stock[slot] or card_id in farm.counters:
            farm.set_counter(card_id, stock[slot])
    born = tuple((animal, 1) for animal in ANIMALS if farm.goods[animal] > stock[animal])
    if born:
        steps.append(f"Breed {phrase(born)}")
    farm.newborns = 0
    return steps


def _tidied(market: Market, path: Path) -> list[Trade]:
    """Return the trades with like ones together and the payments last, if that ends the same."""
    trades = path.trades()
    last = {market.food_slot: 1, market.fuel_slot: 2}
    tidy = sorted(trades, key=lambda trade: (last.get(trade.slot, 0), trades.index(trade)))
    stock: Stock | None = market.start
    for trade in tidy:
        stock = stock and market.after(trade, stock)
    return tidy if stock == path.stock else trades


def _trade(
    farm: FarmState, market: Market, trade: Trade, stock: Stock, batches: list[int]
) -> tuple[Stock, list[str]]:
    """Make a trade in batches. Return the stock, and the step unless it is a payment.

    What a trade brings can change from one batch to the next, as for a card that fills up.
    """
    gain: Goods = NOTHING
    for times in batches:
        gain = plus(gain, market.gain(trade, stock), times)
        stock = market.after(trade, stock, times) or stock
    if trade.card is None:
        return stock, []
    _note_points(farm, trade, sum(batches), amount_of(gain, POINTS))
    given = phrase(plus(NOTHING, trade.give, sum(batches)))
    if trade.lays:
        laid = f"{sum(batches)} {name_of(market.lying_kind, sum(batches))}"
        words = f"lay {laid} down for {phrase(gain)}"
    elif not trade.give:
        words = f"take {phrase(gain)}"
    elif trade.exchange and trade.exchange.cooking:
        words = f"cook {given} for {phrase(gain)}"
    else:
        words = f"turn {given} into {phrase(gain)}"
    return stock, [words.capitalize() if trade.card.kind == RULE else f"{trade.card}: {words}"]


def _note_points(farm: FarmState, trade: Trade, times: int, points: int) -> None:
    own = amount_of(trade.get, POINTS) * times
    if own and trade.card:
        farm.note_bonus(trade.card.id, own)
    if points > own:
        extras = [
            extra for extra in farm.abilities.of(CookingExtra) if amount_of(extra.get, POINTS)
        ]
        farm.note_bonus(extras[0].card.id, points - own)


def _feeding(farm: FarmState, paid: int, needed: int) -> str:
    farm.begging += needed - paid
    if paid == needed:
        return f"Pay {paid} food"
    markers = counted(needed - paid, "begging marker")
    return f"Pay {paid} of {needed} food, and take {markers}"


def _heating(farm: FarmState, paid: int, needed: int, in_bed: int) -> str:
    farm.people_in_bed += in_bed
    if paid == needed:
        return f"Pay {paid} fuel"
    people = "1 person goes" if in_bed == 1 else f"{in_bed} people go"
    return f"Pay {paid} of {needed} fuel, and {people} to bed"
