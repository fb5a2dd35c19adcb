"""The searches for housing, arrangement and spending, against trying everything."""

import random
from itertools import product

import pytest
from scoring.farms import game, player

from farmcalc.rules.bonuses import PenBonus
from farmcalc.rules.goods import ANIMALS
from farmcalc.rules.housing import PASTURE, pens
from farmcalc.rules.points import points_for
from farmcalc.scoring.arrangement import herd_fits
from farmcalc.scoring.scorer import points

ROWS = ["1 2 . S .", "1S 2 2 . .", "1 2S S S .", "1 1 2 3 .", "S S . . .", "1S 1 2 . S"]
ROOM_CARDS = ["Animal Tamer", "Drinking Trough", "Stockyard", "Wildlife Reserve", "Stable Master"]
PEN_CARDS = ["Organic Farmer", "Full Farmer", "Cow Prince", "Muck Rake"]


def arrangements(all_pens, herd):
    """Yield every way to put exactly this herd into the pens."""
    if sum(herd) > sum(pen.capacity for pen in all_pens):
        return
    if not all_pens:
        yield []
        return
    pen = all_pens[0]
    limits = [
        min(n, pen.capacity) * (pen.kinds >> a & 1) for a, n in zip(ANIMALS, herd, strict=True)
    ]
    for inside in product(*[range(limit + 1) for limit in limits]):
        if sum(inside) <= pen.capacity and (pen.mixed or sum(map(bool, inside)) <= 1):
            left = [n - taken for n, taken in zip(herd, inside, strict=True)]
            yield from ([(pen, inside), *rest] for rest in arrangements(all_pens[1:], left))


def worth(arrangement, bonus):
    each = [
        bonus.points(pen, n)
        for pen, inside in arrangement
        for animal, n in zip(ANIMALS, inside, strict=True)
        if n and pen.spaces and bonus.kind in (-1, animal)
    ]
    return max(each, default=0) if bonus.once else sum(each)


@pytest.mark.parametrize("seed", range(150))
def test_housing_and_arrangement(seed):
    dice = random.Random(seed)
    cards = dice.sample(ROOM_CARDS, dice.randint(0, 2)) + dice.sample(PEN_CARDS, dice.randint(1, 4))
    herd = {name: dice.randint(0, 4) for name in ("sheep", "boar", "cattle")}
    one_pasture = seed % 3 == 0
    position = game(
        player(*cards, yard=dice.choice(ROWS) + " / R . . . . / R . . . .", **herd),
        variants=["one-pasture-per-kind"] * one_pasture,
    ).position
    (farm,) = position.farms
    ways = [
        way
        for way in arrangements(pens(farm), [*herd.values(), 0])
        if not one_pasture
        or all(sum(bool(n[i]) for pen, n in way if pen.place == PASTURE) < 2 for i in range(3))
    ]
    assert herd_fits(farm, position) == bool(ways)
    if ways:
        best = max(sum(worth(way, bonus) for bonus in farm.abilities.of(PenBonus)) for way in ways)
        assert points(position)[0].categories["bonus"] == best


def by_rulebook(cards, supply):
    """Yield the points that goods bring, and the resources left, for every way to use the cards."""
    uses = {
        "Joinery": [({"wood": n}, i + 1) for i, n in enumerate((3, 5, 7))],
        "Pottery": [({"clay": n}, i + 1) for i, n in enumerate((3, 5, 7))],
        "Large Pottery": [({"clay": n}, i + 1) for i, n in enumerate((3, 5, 6, 7))],
        "Broch": [({"stone": 2 * n}, n) for n in (1, 2, 3)],
        "Veggie Lover": [({"grain": n, "vegetables": n}, 2 * n) for n in (1, 2, 3)],
        "Peat Charcoal Kiln": [({"fuel": 3}, 1), ({"fuel": 5}, 2)],
        "Grain Distillery": [({"fuel": n, "grain": n}, n) for n in range(1, 9)],
    }
    for choice in product(*[[({}, 0), *uses[card]] for card in cards if card in uses]):
        left = {
            good: n - sum(price.get(good, 0) for price, _ in choice) for good, n in supply.items()
        }
        left["wood"] += min(0, left.pop("fuel"))
        if min(left.values()) < 0:
            continue
        total = sum(n for _, n in choice)
        total += sum(points_for(crop, left[crop]) for crop in ("grain", "vegetables"))
        total -= ("Mayor Candidate" in cards) * (left["wood"] + left["stone"])
        total += ("Storeroom" in cards) * ((min(left["grain"], left["vegetables"]) + 1) // 2)
        resources = [left[good] for good in ("wood", "clay", "reed", "stone")]
        for sets in range(1 + min(3, *resources) * ("Drudgery Reeve" in cards)):
            pairs = ("Soldier" in cards) * (min(left["wood"], left["stone"]) - sets)
            yield total + (0, 1, 3, 5)[sets] + pairs, sum(resources)


@pytest.mark.parametrize("seed", range(300))
def test_spending(seed):
    dice = random.Random(seed)
    moor = seed % 2 == 0
    pool = ["Joinery", "Pottery", "Large Pottery", "Broch", "Veggie Lover", "Mayor Candidate"]
    pool += ["Storeroom", "Drudgery Reeve", "Soldier"]
    pool += ["Peat Charcoal Kiln", "Grain Distillery"] * moor
    cards = dice.sample(pool, dice.randint(1, 7))
    names = ["wood", "clay", "reed", "stone", "grain", "vegetables"]
    supply = {"fuel": dice.randint(0, 4) * moor, **{name: dice.randint(0, 8) for name in names}}
    (found,) = points(game(player(*cards, **supply), moor=moor).position)
    total, resources = max(by_rulebook(cards, supply))
    assert sum(found.categories[name] for name in ("bonus", "grain", "vegetables")) == total
    assert found.tie_break == (0 if moor else resources)
