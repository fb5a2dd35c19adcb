"""The 14 major improvements of Farmers of the Moor."""

from farmcalc.cards.table import card
from farmcalc.engine.effect import Effect
from farmcalc.engine.playing import Upgrade
from farmcalc.engine.special_actions import CUT_PEAT, FELL_TREES
from farmcalc.rules.bonuses import Bonus, NotedBonus, craft_bonus
from farmcalc.rules.exchanges import Baking, Exchange, cooks
from farmcalc.rules.goods import CLAY, FUEL, HORSES, NAMES, REED, STONE, WOOD, goods, some
from farmcalc.rules.grid import size
from farmcalc.rules.upkeep import Heating
from farmcalc.vocabulary import REMAINING_ROUNDS, Condition, gain, on, on_play, schedule, when
from farmcalc.vocabulary.effects import gain_counted
from farmcalc.vocabulary.moor import cheaper_majors, holding, takes


def _more_with_a_horse(good: int) -> Effect:
    return gain_counted(
        f"get 1 more {NAMES[good]}, or 2 if you have a horse",
        lambda _, player, __: some(good, 2 if player.goods[HORSES] else 1),
    )


for _id in ("M001", "M002"):
    card(_id, "Horse Slaughterhouse", *cooks(sheep=1, boar=1, cattle=2, horses=2))
for _id in ("M003", "M004"):
    card(
        _id,
        "Cookhouse",
        *cooks(vegetables=3, sheep=2, boar=3, cattle=4, horses=2),
        Baking(3),
        Upgrade("Fireplace", "Cooking Hearth"),
    )
card(
    "M005",
    "Village Church",
    Exchange(goods(fuel=1), goods(points=1), per_harvest=1),
    NotedBonus(),
    on_play(gain(food=2)),
)
card(
    "M006",
    "Heating Oven",
    Heating("heating takes 1 fuel less", lambda _, fuel: fuel - 1),
    on_play(gain(fuel=2)),
)
card(
    "M007",
    "Tiled Oven",
    # An upper bound and no discount, so it comes after the discounts.
    Heating("heating the house takes 1 fuel at most", lambda _, fuel: min(fuel, 1), order=2),
)
card("M008", "Furniture Stall", Exchange(goods(wood=1), goods(clay=1)))
card("M009", "Ceramics Stall", Exchange(goods(clay=1), goods(wood=1)))
card(
    "M010",
    "Basket Stall",
    *(Exchange(goods(reed=1), some(good, 1)) for good in (WOOD, CLAY, STONE)),
)
card(
    "M011",
    "Peat Charcoal Kiln",
    on(takes(CUT_PEAT), _more_with_a_horse(FUEL)),
    craft_bonus(FUEL, 3, 5),
)
card(
    "M012",
    "Forester's Lodge",
    on(takes(FELL_TREES), _more_with_a_horse(WOOD)),
    Bonus("1 bonus point per visible forest", lambda farm, _: size(farm.farmyard.forests)),
)
card(
    "M013",
    "Museum of the Moors",
    cheaper_majors(
        {
            "Well": STONE,
            "Clay Oven": CLAY,
            "Stone Oven": STONE,
            "Joinery": WOOD,
            "Pottery": CLAY,
            "Basketmaker's Workshop": REED,
            "Forester's Lodge": CLAY,
        }
    ),
)
_TWO_HORSES = Condition("you have 2 horses by then", holding(horses=2).test)
card(
    "M014",
    "Riding Stables",
    on_play(schedule(REMAINING_ROUNDS, when(_TWO_HORSES, gain(food=1)))),
)
