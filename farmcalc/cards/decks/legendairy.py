"""The LegenDairy Forest deck, as far as scoring, validation and harvest need it."""

from farmcalc.cards.pens import AnimalCard
from farmcalc.cards.table import known
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import (
    NotedBonus,
    StandIn,
)
from farmcalc.rules.exchanges import cooks
from farmcalc.rules.goods import (
    ANIMALS,
    name_of,
)
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest


def _takes_people() -> Leeway:
    return Leeway(leeway.LOST_PEOPLE, 2, "any player may give up people here", everyone=True)


known(
    "LF02",
    "The Unicorn, Pt. 1",
    StandIn("counts as an animal of your choice", *ANIMALS),
    UnmodelledHarvest(),
)
known("LF04", "Feral Child", UnmodelledHarvest())
known(
    "LF12",
    "All Your Wood Are Belong to Us",
    Leeway(leeway.EXTRA_CROPS, UNLIMITED, "doubles the crops in fields", everyone=True),
)
known("LF16", "The Fire Bog Flame Spurts Oven", *cooks(sheep=2, boar=2, cattle=2, horses=2))
known("LF17", "Land of Milk and Honey", _takes_people())
known(
    "LF18",
    "Warrior Princess",
    _takes_people(),
    NotedBonus("5 for each use, by any player", everyone=True),
)
known(
    "LF19",
    "Dragon's Lair",
    _takes_people(),
    Leeway(leeway.BLOCKED_SPACES, UNLIMITED, "burnt spaces count as used", everyone=True),
)
known(
    "LF20",
    "Fairy Ring",
    Leeway(leeway.BLOCKED_SPACES, UNLIMITED, "spaces with fairies count as used", everyone=True),
    NotedBonus("5 to every player with the most fairies", everyone=True),
    UnmodelledHarvest(),
)
known(
    "LF24",
    "Camelot",
    *(AnimalCard(f"holds 1 {name_of(kind)}", lambda _: 1, kind) for kind in ANIMALS),
)
known(
    "LF26",
    "Peruvian Inquisition",
    NotedBonus("every player scores llamas as if they were sheep", everyone=True),
    UnmodelledHarvest(),
)
