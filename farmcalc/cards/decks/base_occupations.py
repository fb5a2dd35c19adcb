"""The 48 occupations of the base game."""

from farmcalc.cards.table import known
from farmcalc.rules.bonuses import Bonus, NotedBonus, PenBonus, tier
from farmcalc.rules.crops import ExtraReaping
from farmcalc.rules.exchanges import Exchange, Pile
from farmcalc.rules.goods import BOAR, CLAY, GRAIN, REED, STONE, VEGETABLES, WOOD, goods, some
from farmcalc.rules.grid import size
from farmcalc.rules.housing import HOUSE, PASTURE, AnimalRoom

known(
    "A086",
    "Animal Tamer",
    AnimalRoom(
        "the house holds one animal of any kind per room",
        lambda farm, pens: [
            p.holding(farm.rooms, mixed=True) if p.place == HOUSE else p for p in pens
        ],
    ),
)
known(
    "A098",
    "Stable Architect",
    Bonus(
        "1 bonus point per unfenced stable", lambda farm, _: size(farm.farmyard.unfenced_stables())
    ),
)
known(
    "A102",
    "Grocer",
    Pile(goods(food=1), [WOOD, GRAIN, REED, STONE, VEGETABLES, CLAY, REED, VEGETABLES]),
)
known("A112", "Scythe Worker", ExtraReaping(GRAIN))
known(
    "A133",
    "Braggart",
    Bonus(
        "2/3/4/5/7/9 bonus points for 5/6/7/8/9/10 improvements",
        lambda farm, _: tier(farm.improvements, {5: 2, 6: 3, 7: 4, 8: 5, 9: 7, 10: 9}),
    ),
)
known(
    "B098",
    "Organic Farmer",
    PenBonus(
        "1 bonus point per pasture that has an animal and room for 3 more",
        lambda pen, animals: int(pen.place == PASTURE and 0 < animals <= pen.capacity - 3),
    ),
)
known("B099", "Tutor", NotedBonus())
known(
    "B104",
    "Sheep Walker",
    *(Exchange(goods(sheep=1), some(good, 1), housed=True) for good in (BOAR, VEGETABLES, STONE)),
)
known(
    "B136",
    "House Steward",
    Bonus(
        "3 bonus points to every player with the most rooms",
        lambda farm, game: 3 * (farm.rooms == max(other.rooms for other in game.farms)),
        everyone=True,
    ),
)
