"""Deck D, as far as scoring, validation and harvest need it."""

from farmcalc.cards.pens import AnimalCard, changing_pens
from farmcalc.cards.table import known
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import (
    ANY_NUMBER,
    UNUSED_SPACES,
    Bonus,
    CountsAs,
    GoodsBonus,
    NotedBonus,
    PenBonus,
    cards_counting_as,
    craft_bonus,
    for_the_most,
    tier,
)
from farmcalc.rules.card import MAJOR, OCCUPATION
from farmcalc.rules.crops import FieldCard, crop_count, growing
from farmcalc.rules.exchanges import Baking, Exchange, cooks
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import (
    ANIMALS,
    BOAR,
    CATTLE,
    CLAY,
    GRAIN,
    NAMES,
    SHEEP,
    STONE,
    VEGETABLES,
    WOOD,
    goods,
)
from farmcalc.rules.grid import members, size
from farmcalc.rules.housing import HOUSE, PASTURE, STABLE, AnimalRoom, Pen
from farmcalc.rules.leeway import Leeway
from farmcalc.rules.points import STEPS, table_points
from farmcalc.rules.unmodelled import ANY_TIME, UnmodelledHarvest
from farmcalc.rules.upkeep import FIELD_PHASE, HarvestIncome

# The ovens and crafts, and the cards that lie under them with the Moor.
_BOTTOM_ROW = (
    "Clay Oven", "Stone Oven", "Joinery", "Pottery", "Basketmaker's Workshop",
    "Heating Oven", "Tiled Oven", "Furniture Stall", "Ceramics Stall", "Basket Stall",
)  # fmt: skip


def _lone_in_stable(kind: int) -> PenBonus:
    return PenBonus(
        f"1 bonus point if an unfenced stable holds exactly 1 {NAMES[kind]}",
        lambda pen, animals: int(pen.place == STABLE and animals == 1),
        kind=kind,
        once=True,
    )


def _storeroom(farm: FarmState, _: Position) -> int:
    pairs = min(crop_count(farm, crop) for crop in (GRAIN, VEGETABLES))
    return (pairs + 1) // 2


def _fodder_chamber(farm: FarmState, game: Position) -> int:
    animals_per_point = 7 if game.solo else tier(game.players, {0: 5, 3: 4, 4: 3})
    return sum(farm.goods[animal] for animal in ANIMALS) // animals_per_point


def _top_categories(farm: FarmState, game: Position) -> int:
    points = table_points(farm, game.moor)
    return sum(points[name] == 4 for name in (*STEPS, "fenced_stables"))


def _only_full_family(farm: FarmState, game: Position) -> int:
    return 3 * ([other for other in game.farms if other.people >= 5] == [farm])


def _room_borders(farm: FarmState) -> int:
    yard = farm.farmyard
    return sum(size(yard.grid.neighbours[room] & yard.rooms) for room in members(yard.rooms)) // 2


def _occupations_without_animals(farm: FarmState) -> int:
    holders = [room for room in farm.abilities.of(AnimalRoom) if isinstance(room, AnimalCard)]
    others = {room.card for room in holders if room.card.name != "Sheep Agent"}
    return len(set(cards_counting_as(farm, OCCUPATION)) - others)


known(
    "D011",
    "Lawn Fertilizer",
    changing_pens(
        "a pasture of 1 space holds 3 animals, or 6 with a stable",
        PASTURE,
        lambda farm, pen: (size(pen.spaces) == 1) << size(pen.spaces & farm.farmyard.stables),
    ),
)
known(
    "D012",
    "Milking Place",
    AnimalRoom(
        "the house holds no animals",
        lambda _, pens: [pen for pen in pens if pen.place != HOUSE],
        order=3,
    ),
    HarvestIncome(FIELD_PHASE, "1 food in each harvest", lambda *_: goods(food=1)),
)
known("D013", "Trowel", UnmodelledHarvest(ANY_TIME))
known("D025", "Witches' Dance Floor", FieldCard(GRAIN, VEGETABLES), CountsAs(MAJOR, OCCUPATION))
known("D029", "Muck Rake", *(_lone_in_stable(kind) for kind in (SHEEP, BOAR, CATTLE)))
known(
    "D030",
    "Artisan District",
    Bonus(
        "2/5/8 bonus points for 3/4/5 major improvements of the bottom row",
        lambda farm, _: tier(farm.count_named(*_BOTTOM_ROW), {3: 2, 4: 5, 5: 8}),
    ),
)
known(
    "D031",
    "Storeroom",
    Bonus("half a bonus point per pair of grain and vegetable, rounded up", _storeroom),
)
known("D032", "Wood Rake", NotedBonus("2 if your fields held 7 goods before the last harvest"))
known(
    "D033",
    "Summer House",
    Bonus(
        "in a stone house, 2 bonus points per unused space beside it",
        lambda farm, _: 2 * size(farm.farmyard.room_sites()) * (farm.house == STONE),
    ),
)
known(
    "D034",
    "Luxurious Hostel",
    Bonus(
        "4 bonus points for more stone rooms than people; only one card scores for a stone house",
        lambda farm, _: 4 * (farm.house == STONE and farm.rooms > farm.people),
        group="stone house",
    ),
)
known(
    "D035",
    "Fodder Chamber",
    Bonus(
        "1 bonus point per 7/5/4/3 animals with 1/2/3/4 or more players",
        _fodder_chamber,
        by_players=True,
    ),
)
known(
    "D036",
    "Breed Registry",
    NotedBonus("3 if all but 2 of your sheep were bred and none was eaten"),
)
known(
    "D038",
    "Milking Stool",
    HarvestIncome(
        FIELD_PHASE,
        "1/3/5 cattle bring 1/2/3 food in each field phase",
        lambda farm, _: goods(food=tier(farm.goods[CATTLE], {1: 1, 3: 2, 5: 3})),
    ),
    Bonus("1 bonus point per 2 cattle", lambda farm, _: farm.goods[CATTLE] // 2),
)
known("D039", "Truffle Slicer", NotedBonus())
known("D056", "Fatstock Stretcher", UnmodelledHarvest())
known(
    "D059",
    "Earth Oven",
    *cooks(vegetables=3, sheep=2, boar=3, cattle=3),
    Baking(2),
    CountsAs(MAJOR),
)
known(
    "D060",
    "Large Pottery",
    Exchange(goods(clay=1), goods(food=2)),
    craft_bonus(CLAY, 3, 5, 6, 7),
    CountsAs(MAJOR),
)
known("D061", "Bale of Straw", UnmodelledHarvest())
known("D062", "Beer Tap", UnmodelledHarvest())
known("D063", "Lynchet", UnmodelledHarvest())
known("D065", "Grain Sieve", UnmodelledHarvest())
known(
    "D070",
    "Straw Manure",
    Leeway(leeway.EXTRA_CROPS, 1, "adds a vegetable to fields before they are harvested"),
    UnmodelledHarvest(),
)
known("D071", "Changeover", UnmodelledHarvest())
known("D072", "Stable Manure", UnmodelledHarvest())
known("D075", "Wood Field", FieldCard(WOOD), UnmodelledHarvest())
known("D076", "Social Benefits", UnmodelledHarvest())
known("D084", "Feed Pellets", UnmodelledHarvest())
known(
    "D086",
    "Sheep Agent",
    AnimalCard(
        "holds 1 sheep per occupation that holds no animals itself",
        _occupations_without_animals,
        SHEEP,
    ),
)
known("D087", "Master Builder", UnmodelledHarvest(ANY_TIME))
known("D092", "Child Ombudsman", NotedBonus("-2 for each child that it brings"))
known("D097", "Begging Student", UnmodelledHarvest())
known("D098", "Transactor", UnmodelledHarvest())
known(
    "D099",
    "Earthenware Potter",
    NotedBonus("if played by round 4, 1 per person for whom you pay 1 clay"),
    UnmodelledHarvest(),
)
known(
    "D100",
    "Lord of the Manor",
    Bonus("1 bonus point per category that scores the full 4 points", _top_categories),
)
known("D101", "Sugar Baker", NotedBonus())
known("D106", "Whisky Distiller", UnmodelledHarvest(ANY_TIME))
known("D107", "Bellfounder", NotedBonus())
known("D108", "Stone Carver", Exchange(goods(stone=1), goods(food=3), per_harvest=1))
known("D113", "Food Merchant", UnmodelledHarvest())
known("D114", "Seed Trader", UnmodelledHarvest())
known("D115", "Fodder Planter", UnmodelledHarvest())
known("D122", "Clay Carrier", UnmodelledHarvest())
known("D124", "Emissary", UnmodelledHarvest())
known("D126", "Field Cultivator", UnmodelledHarvest())
known("D129", "Lumber Virtuoso", UnmodelledHarvest())
known(
    "D132",
    "Hide Farmer",
    GoodsBonus(
        [(goods(food=1), 1)],
        ANY_NUMBER,
        "at scoring, 1 food makes up for 1 unused space",
        on=UNUSED_SPACES,
    ),
)
known(
    "D133",
    "Beer Tent Operator",
    Exchange(goods(wood=1, grain=1), goods(food=2, points=1), per_harvest=1),
    NotedBonus(),
)
known("D134", "Oyster Eater", NotedBonus())
known(
    "D135",
    "Gardening Head Official",
    for_the_most(2, "the most vegetables in fields", lambda farm: growing(farm, VEGETABLES)),
)
known(
    "D136",
    "Animal Activist",
    for_the_most(2, "the most fenced stables", lambda farm: size(farm.farmyard.fenced_stables())),
)
known(
    "D148",
    "Domestician Expert",
    AnimalRoom(
        "the house holds 2 sheep per wall between two rooms",
        lambda farm, pens: [
            *pens,
            Pen("the inner walls", 2 * _room_borders(farm), 1 << SHEEP, place=HOUSE),
        ],
        order=1,
    ),
)
known("D153", "Wealthy Man", NotedBonus(), UnmodelledHarvest())
known(
    "D154",
    "Chimney Sweep",
    Bonus(
        "1 bonus point per other player with a stone house",
        lambda farm, game: sum(one.house == STONE for one in game.farms if one is not farm),
        compares=True,
    ),
)
known("D155", "Ebonist", Exchange(goods(wood=1), goods(food=1, grain=1), per_harvest=1))
known(
    "D157",
    "Party Organizer",
    Bonus("3 bonus points if only you have 5 people", _only_full_family, compares=True),
)
known("D159", "Reed Seller", UnmodelledHarvest())
known(
    "D162",
    "Clay Firer",
    Exchange(goods(clay=2), goods(stone=1)),
    Exchange(goods(clay=3), goods(stone=2)),
)
