"""The 48 minor improvements of the base game."""

from farmcalc.cards.table import known
from farmcalc.rules.bonuses import Bonus, NotedBonus, tier
from farmcalc.rules.crops import FieldCard, Transplanting, empty_plots, fields_of
from farmcalc.rules.exchanges import Exchange
from farmcalc.rules.goods import CATTLE, CLAY, GRAIN, SHEEP, VEGETABLES, WOOD, goods
from farmcalc.rules.grid import size
from farmcalc.rules.housing import PASTURE, AnimalRoom, Lodging
from farmcalc.rules.upkeep import FIELD_PHASE, FIELD_PHASE_START, HarvestIncome

known(
    "A012",
    "Drinking Trough",
    AnimalRoom(
        "each pasture holds 2 more animals",
        lambda _, pens: [p.holding(p.capacity + 2) if p.place == PASTURE else p for p in pens],
    ),
)
known(
    "A032",
    "Manger",
    Bonus(
        "1/2/3/4 bonus points for 6/7/8/10 spaces of pasture",
        lambda farm, _: tier(size(farm.farmyard.pastured), {6: 1, 7: 2, 8: 3, 10: 4}),
    ),
)
known("A033", "Big Country", NotedBonus())
known(
    "A038",
    "Wool Blankets",
    Bonus(
        "3 bonus points for ending in a wooden house, 2 in a clay house",
        lambda farm, _: {WOOD: 3, CLAY: 2}.get(farm.house, 0),
    ),
)
known("A071", "Clearing Spade", Transplanting())
known("B010", "Caravan", Lodging())
known("B033", "Mantelpiece", NotedBonus())
known(
    "B039",
    "Loom",
    HarvestIncome(
        FIELD_PHASE,
        "1/4/7 sheep bring 1/2/3 food in each field phase",
        lambda farm, _: goods(food=tier(farm.goods[SHEEP], {1: 1, 4: 2, 7: 3})),
    ),
    Bonus("1 bonus point per 3 sheep", lambda farm, _: farm.goods[SHEEP] // 3),
)
known(
    "B050",
    "Butter Churn",
    HarvestIncome(
        FIELD_PHASE,
        "each field phase brings 1 food per 3 sheep and 1 per 2 cattle",
        lambda farm, _: goods(food=farm.goods[SHEEP] // 3 + farm.goods[CATTLE] // 2),
    ),
)
known(
    "B061",
    "Three-Field Rotation",
    HarvestIncome(
        FIELD_PHASE_START,
        "3 food if you enter a field phase with a grain, a vegetable and an empty field",
        lambda farm, _: goods(
            food=3
            * bool(fields_of(farm, GRAIN) and fields_of(farm, VEGETABLES) and empty_plots(farm))
        ),
    ),
)
known("B068", "Beanfield", FieldCard(VEGETABLES))
known("B080", "Hard Porcelain", *(Exchange(goods(clay=n + 1), goods(stone=n)) for n in (1, 2, 3)))
