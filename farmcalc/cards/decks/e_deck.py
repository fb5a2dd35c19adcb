"""Deck E, as far as scoring, validation and harvest need it."""

from farmcalc.cards.pens import AnimalCard, changing_pens
from farmcalc.cards.table import known
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import (
    Bonus,
    GoodsBonus,
    NotedBonus,
    ScoringRemark,
    for_the_most,
    tier,
)
from farmcalc.rules.crops import FieldCard, crop_count
from farmcalc.rules.exchanges import Exchange
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import (
    CATTLE,
    CLAY,
    GRAIN,
    REED,
    SHEEP,
    STONE,
    VEGETABLES,
    WOOD,
    Goods,
    amount_of,
    goods,
)
from farmcalc.rules.grid import COLUMNS, ROWS, members
from farmcalc.rules.housing import PASTURE, STABLE, AnimalRoom, Pen
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import ANY_TIME, UnmodelledHarvest
from farmcalc.rules.upkeep import FIELD_PHASE, HARVEST_START, HarvestIncome


def _one_left_empty(all_pens: list[Pen], spaces: int) -> list[Pen]:
    """Give up the smallest pasture that lies on any of these spaces."""
    pastures = [pen for pen in all_pens if pen.place == PASTURE and pen.spaces & spaces]
    smallest = min(pastures, key=lambda pen: pen.capacity, default=None)
    return [pen.holding(0) if pen is smallest else pen for pen in all_pens]


def _petting_zoo(farm: FarmState) -> int:
    yard = farm.farmyard
    return farm.rooms if yard.grid.around(yard.rooms) & yard.pastured else 0


def _columns_with_rooms(farm: FarmState, _: Position) -> int:
    yard = farm.farmyard
    return len({space % COLUMNS for space in members(yard.rooms) if space < COLUMNS * ROWS})


def _rods(items: Goods) -> int:
    wood = amount_of(items, WOOD)
    return wood - tier(wood, {1: 1, 4: 2, 7: 3, 10: 4})


def _pen_builder(farm: FarmState) -> int:
    return 2 * amount_of(farm.on_cards["E086"], WOOD) if "E086" in farm.on_cards else UNLIMITED


def _margrave(farm: FarmState, game: Position) -> int:
    return sum(other.house != STONE for other in game.farms) if farm.house == STONE else 0


known(
    "E011",
    "Petting Zoo",
    AnimalCard("holds 1 animal of any kind per room, if a pasture adjoins the house", _petting_zoo),
)
known(
    "E012",
    "Animal Bedding",
    changing_pens("each unfenced stable holds 1 more animal", STABLE, lambda *_: 1),
    changing_pens(
        "each pasture with a stable holds 2 more animals",
        PASTURE,
        lambda farm, pen: 2 * bool(pen.spaces & farm.farmyard.stables),
    ),
)
known("E013", "Stone House Reconstruction", UnmodelledHarvest(ANY_TIME))
known("E027", "Piggy Bank", UnmodelledHarvest(ANY_TIME))
known("E030", "Child's Toy", UnmodelledHarvest())
known(
    "E031",
    "Upholstery",
    NotedBonus("1 per reed on the card", stored=lambda items: amount_of(items, REED)),
)
known("E032", "Nave", Bonus("1 bonus point per column with a room", _columns_with_rooms))
known(
    "E033",
    "Beaver Colony",
    AnimalRoom(
        "one pasture with a stable stays empty",
        lambda farm, pens: _one_left_empty(pens, farm.farmyard.stables),
        order=3,
    ),
    NotedBonus(),
)
known(
    "E034",
    "Land Register",
    Bonus("2 bonus points if no space is unused", lambda farm, _: 2 * (not farm.farmyard.unused)),
)
known(
    "E035",
    "Misanthropy",
    Bonus(
        "2/3/5 bonus points for exactly 4/3/2 people",
        lambda farm, _: {4: 2, 3: 3, 2: 5}.get(farm.people, 0),
    ),
)
known(
    "E036",
    "Herbal Garden",
    AnimalRoom(
        "one pasture stays empty",
        lambda farm, pens: _one_left_empty(pens, farm.farmyard.pastured),
        order=4,
    ),
)
known(
    "E037",
    "Ox Skull",
    Bonus(
        "3 bonus points for having no cattle",
        lambda farm, _: 3 * (not farm.goods[CATTLE]),
        reads=(CATTLE,),
    ),
)
known(
    "E038",
    "Rod Collection",
    NotedBonus("1 per wood on the card, but for the 1st, 4th, 7th and 10th", stored=_rods),
)
known("E039", "Paintbrush", NotedBonus(), UnmodelledHarvest())
known(
    "E048",
    "Town Hall",
    HarvestIncome(
        FIELD_PHASE,
        "1 food in each harvest for a clay house, 2 for a stone house",
        lambda farm, _: goods(food={CLAY: 1, STONE: 2}.get(farm.house, 0)),
    ),
)
known("E052", "Cubbyhole", UnmodelledHarvest())
known("E053", "Boar Spear", UnmodelledHarvest())
known("E058", "Lunchtime Beer", UnmodelledHarvest())
known(
    "E061",
    "Raised Bed",
    HarvestIncome(HARVEST_START, "4 food in each harvest", lambda *_: goods(food=4)),
)
known("E068", "Cherry Orchard", FieldCard(WOOD), UnmodelledHarvest())
known("E069", "Melon Patch", FieldCard(VEGETABLES), UnmodelledHarvest())
known("E070", "Crop Rotation Field", FieldCard(GRAIN, VEGETABLES), UnmodelledHarvest())
known(
    "E071",
    "Cow Patty",
    Leeway(leeway.EXTRA_CROPS, 1, "sowing beside a pasture puts 1 more crop on the field"),
)
known("E072", "Artichoke Field", FieldCard(GRAIN, VEGETABLES), UnmodelledHarvest())
known("E073", "Scythe", UnmodelledHarvest())
known("E080", "Rock Garden", FieldCard(STONE), UnmodelledHarvest())
known("E083", "Shepherd's Whistle", UnmodelledHarvest())
known(
    "E084", "Dolly's Mother", AnimalCard("holds 1 sheep", lambda _: 1, SHEEP), UnmodelledHarvest()
)
known(
    "E086",
    "Pen Builder",
    AnimalCard("holds 2 animals of any kind per wood on it", _pen_builder),
    ScoringRemark("unless the wood on it is given, it is taken to hold any number of animals"),
    UnmodelledHarvest(),
)
known("E090", "Dung Collector", UnmodelledHarvest())
known("E091", "Plow Builder", UnmodelledHarvest())
known("E098", "Prodigy", NotedBonus())
known("E099", "Uncaring Parents", NotedBonus(), UnmodelledHarvest())
known("E100", "Museum Caretaker", NotedBonus())
known("E101", "Blighter", NotedBonus())
known("E107", "Land Surveyor", UnmodelledHarvest())
known("E109", "Braid Maker", Exchange(goods(reed=1), goods(food=2), per_harvest=1))
known("E110", "Dentist", UnmodelledHarvest())
known("E111", "Recluse", UnmodelledHarvest())
known("E112", "Grain Thief", UnmodelledHarvest())
known("E117", "Pipe Smoker", UnmodelledHarvest())
known(
    "E124",
    "Mayor Candidate",
    Bonus(
        "1 negative point per wood and per stone left in your supply",
        lambda farm, _: -farm.goods[WOOD] - farm.goods[STONE],
        reads=(WOOD, STONE),
    ),
)
known(
    "E132",
    "Veggie Lover",
    Exchange(goods(grain=1, vegetables=1), goods(food=6), per_harvest=1),
    GoodsBonus([(goods(grain=n, vegetables=n), 2 * n) for n in (1, 2, 3)]),
)
known("E133", "Champion Breeder", NotedBonus(), UnmodelledHarvest())
known(
    "E134",
    "Omnifarmer",
    NotedBonus(
        "3/5/7/9 for 2/3/4/5 different goods on the card",
        stored=lambda items: tier(len(items), {2: 3, 3: 5, 4: 7, 5: 9}),
    ),
    UnmodelledHarvest(),
)
known(
    "E135",
    "Pickler",
    for_the_most(3, "the most vegetables", lambda farm: crop_count(farm, VEGETABLES)),
)
known(
    "E136",
    "Animal Husbandry Worker",
    for_the_most(2, "the most pastures", lambda farm: len(farm.farmyard.pastures)),
)
known("E142", "Smuggler", UnmodelledHarvest())
known("E147", "Animal Driver", UnmodelledHarvest())
known(
    "E149",
    "Midnight Fencer",
    Leeway(leeway.BORROWED_FENCES, 2, "builds up to 2 fences of each other player"),
    UnmodelledHarvest(),
)
known(
    "E153",
    "Stone Sculptor",
    Exchange(goods(stone=1), goods(food=1, points=1), per_harvest=1),
    NotedBonus(),
)
known(
    "E154",
    "Margrave",
    Bonus("in a stone house, 1 bonus point per wooden or clay house", _margrave, compares=True),
)
known(
    "E159",
    "Old Miser",
    Bonus(
        "each person scores 2 points instead of 3",
        lambda farm, _: farm.people_in_bed - farm.people,
        penalty=False,
    ),
    UnmodelledHarvest(),
)
