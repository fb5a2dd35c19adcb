"""Deck B beyond the base game, as far as scoring, validation and harvest need it."""

from farmcalc.cards.pens import AnimalCard, changing_pens
from farmcalc.cards.table import known
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import (
    Bonus,
    NotedBonus,
    ScoringRemark,
    cards_counting_as,
    tier,
)
from farmcalc.rules.card import MAJOR, OCCUPATION
from farmcalc.rules.crops import FieldCard
from farmcalc.rules.exchanges import Exchange, Pile
from farmcalc.rules.farm import HARVEST_ROUNDS, FarmState, Position
from farmcalc.rules.goods import (
    BOAR,
    CATTLE,
    FOOD,
    GRAIN,
    SHEEP,
    VEGETABLES,
    goods,
)
from farmcalc.rules.grid import members, size
from farmcalc.rules.housing import PASTURE, Pen
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import ANY_TIME, UnmodelledHarvest


def _unused_pair(farm: FarmState, _: Position) -> int:
    yard = farm.farmyard
    return 2 * any(yard.grid.neighbours[space] & yard.unused for space in members(yard.unused))


def _housemaster(farm: FarmState, _: Position) -> int:
    values = [card.points for card in cards_counting_as(farm, MAJOR)]
    needed = [card.points for card in farm.cards if card.kind == MAJOR]
    # A minor improvement may be left out, if it would only lower the value that counts double.
    floors = [floor for floor in values if floor <= min(needed, default=floor)]
    total = max((floor + sum(n for n in values if n >= floor) for floor in floors), default=0)
    return tier(total, {5: 1, 7: 2, 9: 3, 11: 4})


def _less_room_where_sown(farm: FarmState, pen: Pen) -> int:
    sown = any(pen.spaces >> space & 1 for space, _, _ in farm.farmyard.crops)
    return -size(pen.spaces) if sown else 0


known(
    "B011",
    "Feedyard",
    AnimalCard("holds 1 animal of any kind per pasture", lambda farm: len(farm.farmyard.pastures)),
    UnmodelledHarvest(),
)
known("B012", "Stockyard", AnimalCard("holds 3 animals of one kind", lambda _: 3, mixed=False))
known("B021", "Hayloft Barn", UnmodelledHarvest())
known("B022", "Walking Boots", Leeway(leeway.PEOPLE, -1, "one of your five people leaves the game"))
known("B029", "Cookery Lesson", NotedBonus())
known(
    "B030",
    "Wood Palisades",
    Leeway(leeway.RIM_FENCES, UNLIMITED, "wood can stand in for fences on the rim"),
    NotedBonus("1 per palisade"),
)
known("B031", "Pottery Yard", Bonus("2 bonus points if two unused spaces adjoin", _unused_pair))
known(
    "B032",
    "Kettle",
    Exchange(goods(grain=1), goods(food=3)),
    Exchange(goods(grain=3), goods(food=4, points=1)),
    Exchange(goods(grain=5), goods(food=5, points=2)),
    NotedBonus(),
)
known("B034", "Special Food", NotedBonus())
known("B035", "Hook Knife", NotedBonus())
known("B058", "Crack Weeder", UnmodelledHarvest())
known("B069", "Potters Market", UnmodelledHarvest(ANY_TIME))
known(
    "B072",
    "Love for Agriculture",
    Leeway(leeway.SOWN_PASTURES, UNLIMITED, "pastures of 1 or 2 spaces can be sown"),
    changing_pens("a sown pasture holds 1 animal less per space", PASTURE, _less_room_where_sown),
)
known("B082", "Value Assets", UnmodelledHarvest())
known("B083", "Muddy Puddles", Pile(goods(clay=1), [SHEEP, FOOD, CATTLE, FOOD, BOAR]))
known(
    "B086",
    "Truffle Searcher",
    AnimalCard("holds 1 boar per feeding phase so far", lambda _: len(HARVEST_ROUNDS), BOAR),
    UnmodelledHarvest("is taken to hold as many boar as at the end of the game"),
)
known("B100", "Clutterer", NotedBonus("1 per later card that mentions accumulation spaces"))
known("B101", "Furniture Carpenter", NotedBonus(), UnmodelledHarvest())
known("B111", "Rustic", NotedBonus())
known("B113", "Patch Caregiver", FieldCard(GRAIN, VEGETABLES))
known(
    "B115",
    "Tinsmith Master",
    Leeway(leeway.EXTRA_CROPS, 1, "sowing puts 1 more crop on each field"),
    changing_pens(
        "each pasture without a stable holds 1 more animal",
        PASTURE,
        lambda farm, pen: int(not pen.spaces & farm.farmyard.stables),
    ),
)
known("B132", "Estate Master", NotedBonus(), UnmodelledHarvest())
known(
    "B133",
    "Village Peasant",
    ScoringRemark("the vegetables that it gives at scoring must be included in goods"),
)
known("B134", "Housebook Master", NotedBonus())
known("B135", "Nutrition Expert", NotedBonus())
known("B141", "Field Caretaker", FieldCard(GRAIN, VEGETABLES))
known(
    "B148",
    "Pet Broker",
    AnimalCard(
        "holds 1 sheep per occupation", lambda farm: len(cards_counting_as(farm, OCCUPATION)), SHEEP
    ),
)
known("B149", "Open Air Farmer", Leeway(leeway.STABLES, -3, "3 of your stables leave the game"))
known(
    "B153",
    "Housemaster",
    Bonus(
        "1/2/3/4 bonus points for major improvements worth 5/7/9/11, the lowest doubled",
        _housemaster,
    ),
)
known("B154", "Sheep Keeper", NotedBonus())
known("B157", "Salter", UnmodelledHarvest(ANY_TIME))
known("B165", "Game Provider", UnmodelledHarvest())
