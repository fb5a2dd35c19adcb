"""The 14 major improvements of Farmers of the Moor."""

from farmcalc.cards.table import known
from farmcalc.rules.bonuses import Bonus, NotedBonus, craft_bonus
from farmcalc.rules.exchanges import Baking, Exchange, cooks
from farmcalc.rules.goods import CLAY, FUEL, STONE, WOOD, goods, some
from farmcalc.rules.grid import size
from farmcalc.rules.upkeep import Heating

for _id in ("M001", "M002"):
    known(_id, "Horse Slaughterhouse", *cooks(sheep=1, boar=1, cattle=2, horses=2))
for _id in ("M003", "M004"):
    known(_id, "Cookhouse", *cooks(vegetables=3, sheep=2, boar=3, cattle=4, horses=2), Baking(3))
known(
    "M005", "Village Church", Exchange(goods(fuel=1), goods(points=1), per_harvest=1), NotedBonus()
)
known("M006", "Heating Oven", Heating("heating takes 1 fuel less", lambda _, fuel: fuel - 1))
known(
    "M007",
    "Tiled Oven",
    # An upper bound and no discount, so it comes after the discounts.
    Heating("heating the house takes 1 fuel at most", lambda _, fuel: min(fuel, 1), order=2),
)
known("M008", "Furniture Stall", Exchange(goods(wood=1), goods(clay=1)))
known("M009", "Ceramics Stall", Exchange(goods(clay=1), goods(wood=1)))
known(
    "M010",
    "Basket Stall",
    *(Exchange(goods(reed=1), some(good, 1)) for good in (WOOD, CLAY, STONE)),
)
known("M011", "Peat Charcoal Kiln", craft_bonus(FUEL, 3, 5))
known(
    "M012",
    "Forester's Lodge",
    Bonus("1 bonus point per visible forest", lambda farm, _: size(farm.farmyard.forests)),
)
