"""Plans against a search that tries every legal move in every order, and prunes nothing."""

import itertools
import random

import pytest

from farmcalc.files.game_file import game_from_dict
from farmcalc.planning.harvest import plan_harvest
from farmcalc.rules.crops import reap
from farmcalc.rules.exchanges import (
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
from farmcalc.rules.farm import Position
from farmcalc.rules.goods import ANIMALS, FOOD, FUEL, HORSES, POINTS, add, covers, some
from farmcalc.rules.housing import animals_fit
from farmcalc.rules.upkeep import feed, fuel_needed, heat, litters, parents
from farmcalc.scoring.scorer import points

YARDS = [
    ". . . . . / R . . . . / R . . . .",
    "Fg2 . . . 1 / R . . S . / R . . . .",
    "Fv1 . . 1 2 / R . . . . / R R . . .",
    "Fg1 Fv2 . 1 1 / R . . . 2S / R . . . .",
    "R . 1 2 3 / R . . S S / R R . . .",
]
COOKERS = ["Fireplace", "Cooking Hearth"]
BASE = [
    "Joinery", "Pottery", "Basketmaker's Workshop", "Sheep Walker", "Hard Porcelain", "Grocer",
    "Organic Farmer", "Drinking Trough", "Animal Tamer", "Putcher Maker",
]  # fmt: skip
MOOR_COOKERS = ["Horse Slaughterhouse", "Cookhouse", "Horse Butchery", "Fireplace"]
MOOR = [
    "Village Church", "Furniture Stall", "Ceramics Stall", "Basket Stall", "Peat Charcoal Kiln",
    "Peat Boat", "M082", "Bog Pony", "Winter Storehouse", "Routine Work", "Grain Distillery",
    "Oak Bark", "M125", "Cooperative Store", "Administration", "Leather Saddle", "Joinery",
    "Pottery", "Stock-Breeding Prize", "Pot Roast Recipe", "Sheep Walker", "Grocer", "Home Wood",
]  # fmt: skip
OTHER_DECKS = [
    "Kettle", "Stable Yard", "Muddy Puddles", "Basket Carrier", "Helper in Need", "Ebonist",
    "Beer Tent Operator", "Veggie Lover", "Harbor Administrator", "Large Pottery",
]  # fmt: skip
COUNTERS = {
    "Grocer": 8, "Winter Storehouse": 2, "M125": 1, "Cooperative Store": 2, "Bog Pony": 1,
    "Muddy Puddles": 5,
}  # fmt: skip


def random_position(seed):
    draw = random.Random(seed)
    moor = seed % 2
    names = draw.sample(MOOR if moor else BASE, draw.randint(1, 4))
    names += draw.sample(MOOR_COOKERS if moor else COOKERS, draw.random() < 0.7)
    names += draw.sample(OTHER_DECKS, draw.random() < 0.3)
    kinds = ["wood", "clay", "reed", "food", "grain", "vegetables", "sheep", "boar", "cattle"]
    kinds += ["fuel", "horses", "wood"] * moor
    player = {
        "farmyard": draw.choice(YARDS),
        "house": draw.choice(["wood", "wood", "clay", "stone"]),
        "people": draw.randint(1, 3),
        "newborns": draw.randint(0, 1),
        "goods": {kind: draw.randint(1, 4) for kind in draw.sample(kinds, draw.randint(2, 5))},
        "cards": [
            {"name": name, "counter": draw.randint(0, COUNTERS[name])} if name in COUNTERS else name
            for name in names
        ],
    }
    game = {"players": [player], "expansions": ["moor"] * moor, "player_count": draw.randint(1, 4)}
    return game_from_dict(game).position


def trades(farm, used, moor, allowed):
    """Yield price, gain, the allowance that it uses, and the card whose counter it moves."""
    rules = [exchange for rule in standing_rules(moor) for exchange in rule.of(Exchange)]
    for x in farm.abilities.of(Exchange) + rules:
        if x in allowed and (not x.per_harvest or used.count(x.card.id) < x.per_harvest):
            allowance = x.card.id if x.per_harvest else None
            yield x.give, proceeds(farm, x), allowance, None
            for other in farm.abilities.of(InsteadOfCraft):
                for gift in other.choices if x.card.name in other.names else ():
                    yield (), gift, allowance, None
    for sale in farm.abilities.of(SeasonalExchange):
        if used.count(sale.card.id) < sale.times(farm, 14):
            yield sale.give, sale.get, sale.card.id, None
    for store in farm.abilities.of(UsageCounters):
        for give, get in store.trades if farm.counter(store.card.id) else ():
            yield give, lacking(farm.goods, get) if store.top_up else get, None, (store.card.id, -1)
    for pile in farm.abilities.of(Pile):
        if left := farm.counter(pile.card.id):
            yield pile.price, some(pile.pile[-left], 1), None, (pile.card.id, -1)
    for pony in farm.abilities.of(LayingDown):
        if pony.lying(farm) < farm.goods[HORSES]:
            yield (), pony.get, None, (pony.card.id, 1)


def without(farm, give):
    """Yield the farm less some goods. Horses that leave may be standing or lying ones."""
    twin = farm.copy()
    add(twin.goods, give, -1)
    ponies = farm.abilities.of(LayingDown)
    if not ponies:
        yield twin
    for pony in ponies:
        lying, gone = pony.lying(farm), farm.goods[HORSES] - twin.goods[HORSES]
        for left in range(max(0, lying - gone), min(lying, twin.goods[HORSES]) + 1):
            choice = twin.copy()
            choice.set_counter(pony.card.id, left)
            yield choice


def brute_force(position, most_states):
    """Return the least begging, then fewest in bed, then most points; None if too big."""
    moor = position.moor
    start = position.farms[0].copy()
    for crop in reap(start):
        start.goods[crop] += 1
    fuel = fuel_needed(start) if moor else 0
    exchanges = [x for rule in standing_rules(moor) for x in rule.of(Exchange)]
    allowed = {x for x in exchanges + start.abilities.of(Exchange) if not x.when or x.when(start)}
    refills = any(store.top_up for store in start.abilities.of(UsageCounters))

    def following(farm, used):
        paying = {"fed", "heated"} & set(used)
        for give, get, allowance, counter in trades(farm, used, moor, allowed):
            if covers(farm.goods, give) and (refills or not paying):
                for twin in without(farm, give):
                    add(twin.goods, get)
                    if counter:
                        twin.set_counter(counter[0], twin.counter(counter[0]) + counter[1])
                    yield twin, (*used, allowance) if allowance else used
        if "fed" not in used:
            twin = farm.copy()
            feed(twin, position.solo)
            yield twin, (*used, "fed")
        for paid in range(min(fuel, farm.goods[FUEL]) + 1) if "heated" not in used else ():
            twin = farm.copy()
            heat(twin, paid, fuel)
            yield twin, (*used, "heated")

    def facts(farm):
        return *farm.goods, farm.begging, farm.people_in_bed, *sorted(farm.counters.items())

    seen, waiting, ends = set(), [(start, ())], {}
    while waiting:
        if len(seen) > most_states:
            return None
        farm, used = waiting.pop()
        if {"fed", "heated"} <= set(used):
            ends[facts(farm)] = farm
        for twin, now_used in following(farm, used):
            if (key := (facts(twin), *sorted(now_used))) not in seen:
                seen.add(key)
                waiting.append((twin, now_used))
    least = min((farm.begging, farm.people_in_bed) for farm in ends.values())
    thinned = {}
    for farm in ends.values():
        if (farm.begging, farm.people_in_bed) == least:
            farm.goods[FOOD] = 0  # None of these cards scores food.
            for released in itertools.product(*[range(farm.goods[a] + 1) for a in ANIMALS]):
                for twin in without(farm, tuple(zip(ANIMALS, released, strict=True))):
                    thinned[facts(twin)] = twin
    totals = []
    for farm in filter(animals_fit, thinned.values()):
        for litter in litters(farm, parents(farm)):
            end = farm.copy()
            add(end.goods, tuple((animal, 1) for animal in litter))
            end.bonus_points, end.goods[POINTS] = end.goods[POINTS], 0
            totals.append(total(end, position))
    return *least, max(totals)


def total(farm, position):
    return points(Position([farm], position.moor, position.player_count))[0].total


def agrees(seed, most_states):
    """Compare the plan with brute force, and say whether the farm was small enough for that."""
    position = random_position(seed)
    best = brute_force(position, most_states)
    if best:
        plan = plan_harvest(position)
        assert (plan.begging, plan.people_in_bed, plan.points) == best, (seed, plan.steps)
        assert plan.points == total(plan.after, position)
        assert plan.proven and animals_fit(plan.after) and min(plan.after.goods) >= 0
    return bool(best)


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_no_sequence_of_moves_beats_the_plan_and_one_equals_it(first):
    assert sum(agrees(seed, most_states=1000) for seed in range(first, first + 50)) >= 30
