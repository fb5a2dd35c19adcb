"""Deck C, as far as scoring, validation and harvest need it."""

from farmcalc.cards.pens import AnimalCard
from farmcalc.cards.table import known
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import (
    ANY_NUMBER,
    EMPTY_FIELDS,
    Bonus,
    GoodsBonus,
    LossBonus,
    NotedBonus,
    PenBonus,
    for_the_most,
    tier,
)
from farmcalc.rules.crops import FieldCard, crop_count
from farmcalc.rules.exchanges import Exchange
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import (
    BOAR,
    CATTLE,
    GRAIN,
    NAMES,
    NOTHING,
    SHEEP,
    STONE,
    VEGETABLES,
    WOOD,
    amount_of,
    goods,
)
from farmcalc.rules.grid import size
from farmcalc.rules.housing import PASTURE, STABLE, AnimalRoom, Pen, pens
from farmcalc.rules.leeway import Leeway
from farmcalc.rules.unmodelled import ANY_TIME, UnmodelledHarvest


def _largest_pasture(farm: FarmState) -> int:
    return max((pen.capacity for pen in pens(farm) if pen.place == PASTURE), default=0)


def _one_large_stable(_: FarmState, all_pens: list[Pen]) -> list[Pen]:
    first = next((pen for pen in all_pens if pen.place == STABLE), None)
    return [pen.holding(pen.capacity + 2) if pen is first else pen for pen in all_pens]


known("C006", "Stone Clearing", UnmodelledHarvest())
known(
    "C011",
    "Wildlife Reserve",
    *(AnimalCard(f"holds 1 {NAMES[kind]}", lambda _: 1, kind) for kind in (SHEEP, BOAR, CATTLE)),
)
known(
    "C012",
    "Cattle Farm",
    AnimalCard("holds 1 cattle per pasture", lambda farm: len(farm.farmyard.pastures), CATTLE),
)
known("C017", "Newly-Plowed Field", Leeway(leeway.LOOSE_FIELDS, 1, "one field may lie apart"))
known("C018", "Roll-Over Plow", UnmodelledHarvest(ANY_TIME))
known("C024", "Bed in the Grain Field", UnmodelledHarvest())
known("C029", "Beer Table", NotedBonus(), UnmodelledHarvest())
known(
    "C030",
    "Half-Timbered House",
    Bonus(
        "1 bonus point per stone room; only one card scores for a stone house",
        lambda farm, _: farm.rooms * (farm.house == STONE),
        group="stone house",
    ),
)
known(
    "C031",
    "Writing Chamber",
    LossBonus("1 bonus point per negative point, up to 7", lambda lost: min(lost, 7)),
)
known(
    "C033",
    "Greening Plan",
    GoodsBonus(
        [(NOTHING, points) for points in (1, 2, 3, 5)],
        text="1/2/3/5 bonus points for 2/4/5/6 empty fields",
        on=EMPTY_FIELDS,
        spaces=[2, 4, 5, 6],
    ),
)
known(
    "C034",
    "Elephantgrass Plant",
    Exchange(goods(reed=1), goods(points=1), per_harvest=1),
    NotedBonus(),
)
known("C035", "Lantern House", NotedBonus("-1 per card left in your hand"))
known("C036", "Clay Deposit", NotedBonus())
known("C039", "Studio Boat", NotedBonus())
known("C041", "Farm Store", UnmodelledHarvest())
known("C046", "Mandoline", NotedBonus())
known("C049", "Beer Stall", UnmodelledHarvest())
known("C050", "Stable Yard", Exchange(goods(sheep=1, boar=1), goods(cattle=1)))
known("C053", "Gypsy's Crock", UnmodelledHarvest())
known("C054", "Market Stall", UnmodelledHarvest())
known("C055", "Studio", UnmodelledHarvest())
known("C057", "Crudité", UnmodelledHarvest())
known(
    "C059",
    "Schnapps Distillery",
    Exchange(goods(vegetables=1), goods(food=5), per_harvest=1),
    Bonus(
        "1/2 bonus points for 5/6 vegetables",
        lambda farm, _: tier(crop_count(farm, VEGETABLES), {5: 1, 6: 2}),
    ),
)
known("C061", "Beer Stein", NotedBonus())
known("C062", "Cooking Hearth Extension", UnmodelledHarvest())
known("C063", "Craft Brewery", NotedBonus(), UnmodelledHarvest())
known("C066", "Eternal Rye Cultivation", UnmodelledHarvest())
known("C069", "Land Consolidation", UnmodelledHarvest())
known("C070", "Lettuce Patch", FieldCard(VEGETABLES), UnmodelledHarvest())
known("C071", "Slurry", UnmodelledHarvest())
known(
    "C086",
    "Livestock Feeder",
    AnimalCard(
        "holds 1 animal of any kind per grain in your supply", lambda farm: farm.goods[GRAIN]
    ),
    UnmodelledHarvest(),
)
known("C087", "Mason", UnmodelledHarvest(ANY_TIME))
known(
    "C089",
    "Stable Master",
    AnimalRoom("one unfenced stable holds 3 animals of one kind", _one_large_stable),
)
known("C092", "Autumn Mother", UnmodelledHarvest())
known("C094", "Stable Cleaner", UnmodelledHarvest(ANY_TIME))
known("C098", "Cube Cutter", NotedBonus(), UnmodelledHarvest())
known(
    "C099",
    "Garden Designer",
    GoodsBonus(
        [(goods(food=1), 1), (goods(food=4), 2), (goods(food=7), 3)],
        ANY_NUMBER,
        "at scoring, each empty field turns 1/4/7 food into 1/2/3 bonus points",
        on=EMPTY_FIELDS,
    ),
)
known(
    "C100",
    "Butler",
    NotedBonus(
        "4 for more rooms than people, if played by round 11",
        when=lambda farm: farm.rooms > farm.people,
    ),
)
known("C101", "Stall Holder", NotedBonus())
known(
    "C105", "Basket Carrier", Exchange(goods(food=2), goods(wood=1, reed=1, grain=1), per_harvest=1)
)
known("C106", "Potato Harvester", UnmodelledHarvest())
known("C107", "Baker", UnmodelledHarvest())
known("C108", "Layabout", UnmodelledHarvest())
known("C109", "Schnapps Distiller", Exchange(goods(vegetables=1), goods(food=5), per_harvest=1))
known("C110", "Home Brewer", NotedBonus(), UnmodelledHarvest())
known("C113", "Winter Caretaker", UnmodelledHarvest())
known("C115", "Sower", UnmodelledHarvest())
known("C124", "Stone Importer", UnmodelledHarvest())
known(
    "C132",
    "Timber Shingle Maker",
    NotedBonus(
        "1 per wood placed in a room",
        when=lambda farm: farm.house == STONE,
        stored=lambda items: amount_of(items, WOOD),
    ),
)
known(
    "C133",
    "Soldier",
    GoodsBonus(
        [(goods(wood=1, stone=1), 1)],
        ANY_NUMBER,
        "1 bonus point per pair of wood and stone that scores for no other card",
        kept=True,
    ),
)
known(
    "C134",
    "Cow Prince",
    PenBonus(
        "1 bonus point per farmyard space with cattle on it",
        lambda pen, cattle: min(cattle, size(pen.spaces)),
        kind=CATTLE,
    ),
)
known(
    "C135",
    "Constable",
    LossBonus(
        "3 bonus points to every player without negative points",
        lambda lost: 0 if lost else 3,
        everyone=True,
    ),
)
known("C136", "Ranch Provost", for_the_most(3, "the roomiest pasture", _largest_pasture))
known("C139", "Basketmaker's Wife", Exchange(goods(reed=1), goods(food=2)))
known(
    "C148",
    "Mud Wallower",
    AnimalCard("holds the boar that it gives, taken to be 12 at most", lambda _: 12, BOAR),
    UnmodelledHarvest(),
)
known("C153", "Pattern Maker", NotedBonus())
known("C154", "Twin Researcher", NotedBonus())
known("C168", "Animal Catcher", UnmodelledHarvest())
