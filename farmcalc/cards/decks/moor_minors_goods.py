"""The minor improvements M075-M131 of Farmers of the Moor: goods, food, crops and animals."""

from farmcalc.cards.table import known
from farmcalc.rules.bonuses import Bonus, CountsAs, GoodsBonus, NotedBonus
from farmcalc.rules.card import MAJOR
from farmcalc.rules.exchanges import (
    Baking,
    CookingExtra,
    Exchange,
    InsteadOfCraft,
    LayingDown,
    UsageCounters,
    cooks,
)
from farmcalc.rules.goods import (
    BOAR,
    BUILDING_RESOURCES,
    CATTLE,
    HORSES,
    NOTHING,
    SHEEP,
    STONE,
    goods,
    some,
)
from farmcalc.rules.grid import size
from farmcalc.rules.leeway import EXTRA_CROPS, SOWN_UNUSED_SPACES, UNLIMITED, Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.rules.upkeep import FIELD_PHASE, HARVEST_START, HarvestIncome, Heating, fuel_needed

known(
    "M081",
    "Peat Boat",
    Exchange(goods(fuel=3), goods(wood=2)),
    Exchange(goods(fuel=3), goods(clay=2)),
    Exchange(goods(fuel=4), goods(reed=2)),
    Exchange(goods(fuel=4), goods(stone=2)),
    Exchange(goods(fuel=2), goods(grain=1)),
    Exchange(goods(fuel=3), goods(vegetables=1)),
)
known(
    "M082",
    "Firewood",
    # Needing 1 fuel less is the same as getting 1 more for the wood.
    Exchange(
        goods(wood=1),
        goods(fuel=2),
        per_harvest=1,
        when=lambda farm: fuel_needed(farm) > 0,
        text="in each harvest, the first wood that you heat with counts as 2 fuel",
    ),
)
_LAY_HORSE = LayingDown(HORSES, goods(fuel=2))
known(
    "M084",
    "Bog Pony",
    _LAY_HORSE,
    Bonus(
        "lying horses score half a point each, rounded down in all",
        lambda farm, _: -_LAY_HORSE.lying(farm) // 2,
    ),
)
known(
    "M085",
    "Oven Installation",
    Heating("the house needs no fuel", lambda _, fuel: 0, order=2),
    CountsAs(MAJOR),
)
known(
    "M086",
    "Spinning Mill",
    Heating(
        "heating takes 1 fuel less per 2 sheep held in the field phase",
        lambda farm, fuel: fuel - farm.goods[SHEEP] // 2,
    ),
)
known(
    "M088",
    "Peat Iron",
    HarvestIncome(
        HARVEST_START,
        "1 fuel if you enter a harvest with 2 moors or more",
        lambda farm, _: goods(fuel=int(size(farm.farmyard.moors) >= 2)),
    ),
)
known("M089", "Birthing House", NotedBonus("1 bonus point for each child born after it"))
known(
    "M090",
    "Winter Storehouse",
    UsageCounters(
        "3 times in the game, fill your supply up to 2 food and 2 fuel",
        3,
        [(NOTHING, goods(food=2, fuel=2))],
        top_up=True,
    ),
)
known(
    "M091",
    "Routine Work",
    InsteadOfCraft(
        "each craft building that makes no food in a harvest gives 1 food or 1 fuel",
        ["Joinery", "Pottery", "Basketmaker's Workshop"],
        [goods(food=1), goods(fuel=1)],
    ),
)
known(
    "M102",
    "Savings Deposit",
    UnmodelledHarvest("may pay 6 food as a harvest starts, by the luck of a drawn start card"),
)
known(
    "M104",
    "Wild Harvest",
    UnmodelledHarvest("may pay 1 food as a harvest starts, by the luck of a drawn start card"),
)
known(
    "M105",
    "Open Grill",
    *cooks(vegetables=2, sheep=2, boar=3, cattle=3, horses=2),
    Baking(2),
    CountsAs(MAJOR),
)
known(
    "M106",
    "Horse Butchery",
    *cooks(sheep=1, boar=2, cattle=3, horses=2),
    Exchange(goods(horses=2), goods(food=5), cooking=True),
    CountsAs(MAJOR),
)
known(
    "M107",
    "Pot Roast Recipe",
    Exchange(
        goods(horses=1),
        goods(food=2),
        cooking=True,
        when=lambda farm: farm.count_named("Fireplace", "Cooking Hearth") > 0,
        text="a Fireplace or Cooking Hearth also cooks horses, for 2 food each",
    ),
)
known(
    "M108",
    "Grain Distillery",
    Exchange(goods(fuel=1, grain=1), goods(food=5), per_harvest=1),
    GoodsBonus(
        [(goods(fuel=1, grain=1), 1)],
        times=10**18,
        text="at scoring, each 1 fuel + 1 grain buys 1 bonus point",
    ),
)
known("M111", "No-Till Farming", Leeway(SOWN_UNUSED_SPACES, 2, "2 unused spaces can be sown"))
known(
    "M112",
    "Peat Ash Fertilizer",
    Leeway(EXTRA_CROPS, UNLIMITED, "cutting peat adds a crop wherever one grows"),
)
known("M113", "Living History Museum", CountsAs(MAJOR))
known(
    "M115",
    "Oak Bark",
    CookingExtra(
        "each boar, cattle or horse turned into food also brings 1 wood",
        [BOAR, CATTLE, HORSES],
        goods(wood=1),
    ),
)
known(
    "M125",
    "Hardware Store",
    UsageCounters(
        "3 times in the game, take 1 of each building resource that you lack",
        3,
        [(NOTHING, goods(wood=1, clay=1, reed=1, stone=1))],
        top_up=True,
    ),
)
known(
    "M126",
    "Cooperative Store",
    UsageCounters(
        "4 times in the game, swap a building resource for another one, but not for stone",
        4,
        [
            (some(given, 1), some(taken, 1))
            for given in BUILDING_RESOURCES
            for taken in BUILDING_RESOURCES
            if taken not in (given, STONE)
        ],
    ),
)
known(
    "M128",
    "Workbench",
    HarvestIncome(
        FIELD_PHASE,
        "3 wood, 2 clay and 1 reed in the field phases of rounds 13 and 14",
        lambda _, round: goods(wood=3, clay=2, reed=1) if round >= 13 else NOTHING,
    ),
)
