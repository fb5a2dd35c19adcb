"""The minor improvements M015-M074 of Farmers of the Moor: the farmyard, actions and points."""

from farmcalc.cards.table import known
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import Bonus, CountsAs, NotedBonus, cards_counting_as, tier
from farmcalc.rules.card import MAJOR
from farmcalc.rules.exchanges import CookingExtra, SeasonalExchange
from farmcalc.rules.farm import ROUNDS, FarmState, Position
from farmcalc.rules.goods import ANIMALS, BOAR, CATTLE, HORSES, goods, mask_of
from farmcalc.rules.grid import size
from farmcalc.rules.housing import AnimalRoom, Lodging, Pen
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.rules.upkeep import Heating

known("M021", "Peat-Cutting Expedition", NotedBonus("1 bonus point per moor that it removed"))
known(
    "M027",
    "Garden Path",
    # The card travels on, so a farm that lists it holds the token.
    Bonus("its token costs the player who holds it 1 point", lambda farm, _: -1),
)
known(
    "M032",
    "Peat Hut",
    Lodging(),
    # The hut is no part of the house, so nothing that warms the house warms it.
    Heating("takes 1 fuel of its own to heat", lambda _, fuel: max(fuel, 0) + 1, order=3),
)
known(
    "M033",
    "Night Pasture",
    AnimalRoom(
        "holds 3 of your animals, of any kinds",
        lambda _, pens: [*pens, Pen("Night Pasture", 3, mixed=True)],
    ),
    UnmodelledHarvest("each other player may keep 1 animal here, which breeds as yours"),
)


def _home_wood(farm: FarmState, pens: list[Pen]) -> list[Pen]:
    forests = size(farm.farmyard.forests)
    woods = Pen("Home Wood", forests, mask_of([BOAR, CATTLE, HORSES]), mixed=True)
    return [*pens, woods] if forests else pens


def _horse_trough(farm: FarmState, pens: list[Pen]) -> list[Pen]:
    trough = Pen("Horse Trough", 2, mask_of([HORSES]))
    return [*pens, trough] if farm.farmyard.room_sites() else pens


known("M034", "Home Wood", AnimalRoom("each forest space holds 1 animal, but no sheep", _home_wood))
known(
    "M035",
    "Horse Trough",
    AnimalRoom("one unused space beside the house holds 2 horses", _horse_trough),
)
known("M038", "Nature Reserve", Leeway(leeway.FENCED_TILES, 1, "fences in a forest or a moor"))
known("M039", "Special Pasture", Leeway(leeway.LOOSE_PASTURES, 1, "one pasture may lie apart"))
known("M040", "Moor Fire", UnmodelledHarvest("the last moor can become a field at any time"))
known("M043", "Wild Fields", Leeway(leeway.LOOSE_FIELDS, 2, "two fields may lie apart"))
known("M046", "Thicket", Leeway(leeway.BURIED_FORESTS, 2, "doubles up to 2 forests"))
known("M047", "Bog Forest", Leeway(leeway.BURIED_MOORS, UNLIMITED, "covers moors with forests"))
known("M050", "Farm Extension", Leeway(leeway.EXTRA_SPACES, 2, "adds 2 spaces to the farmyard"))
known("M051", "Moor Enclosures", Leeway(leeway.EXTRA_SPACES, 2, "adds 2 spaces, each with a moor"))


def _point_for_each(*names: str) -> Bonus:
    return Bonus(
        f"1 bonus point for each of these that you own: {', '.join(names)}",
        lambda farm, _: farm.count_named(*names),
    )


def _stock_breeding_prize(farm: FarmState, game: Position) -> int:
    return min(3, *(farm.goods[animal] for animal in ANIMALS)) * (game.players - 1)


known("M062", "Hearth Brush", _point_for_each("Tiled Oven"))
known("M063", "Pastoral Letter", _point_for_each("Village Church", "Church"))
known(
    "M064",
    "Family Burial Plot",
    Leeway(leeway.BLOCKED_SPACES, 1),
    Bonus(
        "1 bonus point if its tombstone blocks a space",
        lambda farm, _: min(1, size(farm.farmyard.blocked)),
    ),
)
known("M065", "Fire Brigade", NotedBonus("1/2/3/4 bonus points for 2/3/4/5 forests when played"))
known(
    "M066",
    "Land Parcel",
    Bonus(
        "2 bonus points for exactly 1 unused space, but -1 for 2 and -3 for more",
        lambda farm, _: tier(size(farm.farmyard.unused), {1: 2, 2: -1, 3: -3}),
    ),
)
known(
    "M067", "Chamber of Commerce", _point_for_each("Joinery", "Pottery", "Basketmaker's Workshop")
)
known(
    "M068",
    "Church",
    NotedBonus("once a round, as people return home, 1 fuel buys 1 point"),
    CountsAs(MAJOR),
)
known(
    "M069",
    "Leather Saddle",
    CookingExtra(
        "while you have 3 horses, each cattle turned into food brings 1 bonus point",
        [CATTLE],
        goods(points=1),
        needs=goods(horses=3),
    ),
    NotedBonus(),
)
known(
    "M070",
    "Moor Archaeology",
    Leeway(leeway.BLOCKED_SPACES, UNLIMITED),
    Bonus(
        "1 bonus point per space that it blocks with a fence",
        # With both cards, one of the blocked spaces is taken to be the tombstone's.
        lambda farm, _: max(
            0, size(farm.farmyard.blocked) - farm.count_named("Family Burial Plot")
        ),
    ),
)
known(
    "M071",
    "Bog Body",
    Bonus(
        "1 bonus point to whoever owns the Museum of the Moors, and 1 for the Living History one",
        lambda farm, _: farm.count_named("Museum of the Moors", "Living History Museum"),
        everyone=True,
    ),
)
known(
    "M072",
    "Oven Damper",
    _point_for_each("Clay Oven", "Stone Oven", "Heating Oven", "Tiled Oven", "Oven Installation"),
)
known(
    "M073",
    "Stock-Breeding Prize",
    Bonus(
        "1 bonus point per opponent for each full set of the four animals, up to 3 sets",
        _stock_breeding_prize,
    ),
)
known(
    "M074",
    "Administration",
    SeasonalExchange(
        "in the last harvest, 1 food buys 1 bonus point, once per major improvement",
        goods(food=1),
        goods(points=1),
        lambda farm, round: len(cards_counting_as(farm, MAJOR)) if round == ROUNDS else 0,
    ),
    NotedBonus(),
)
