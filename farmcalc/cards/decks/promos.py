"""The promotional L deck, as far as scoring, validation and harvest need it."""

from farmcalc.cards.table import known
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import (
    NotedBonus,
    ScoringRemark,
    StandIn,
    tier,
)
from farmcalc.rules.exchanges import Exchange
from farmcalc.rules.goods import (
    BUILDING_RESOURCES,
    CLAY,
    GRAIN,
    HORSES,
    REED,
    STONE,
    amount_of,
    goods,
    some,
)
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.rules.upkeep import FIELD_PHASE, HarvestIncome

known(
    "L021",
    "Corn Distiller",
    NotedBonus(
        "3/4/5/7 for 3/4/5/6 grain on the card",
        stored=lambda items: tier(amount_of(items, GRAIN), {3: 3, 4: 4, 5: 5, 6: 7}),
    ),
    UnmodelledHarvest(),
)
known(
    "L027",
    "Harbor Administrator",
    Exchange(goods(grain=2), goods(vegetables=1)),
    *(Exchange(goods(wood=2), some(good, 1)) for good in (CLAY, REED, STONE)),
)
known(
    "L065",
    "Raddampfer",
    ScoringRemark("trading any 3 goods for 1 before scoring is not tried"),
    UnmodelledHarvest(),
)
known("L084", "The Hülk", UnmodelledHarvest())
known("L085", "Groom", StandIn("counts as a horse", HORSES), UnmodelledHarvest())
known("L087", "Chairman's Garden", NotedBonus("1 if no stone is left on the card"))
known(
    "L088",
    "Bear Trap",
    Leeway(leeway.BLOCKED_SPACES, 1, "a fence blocks a corner space"),
    Leeway(leeway.FENCES, -1),
)
known("L089", "Bear", UnmodelledHarvest())
known(
    "L090",
    "Bärenpark",
    HarvestIncome(FIELD_PHASE, "2 food in each harvest", lambda *_: goods(food=2)),
)
known(
    "L095",
    "Helper in Need",
    *(Exchange(goods(food=2), some(good, 1)) for good in BUILDING_RESOURCES),
)
known("L096", "Animal Mapper", UnmodelledHarvest())
known("L097", "Typesetter", NotedBonus())
known(
    "L098",
    "Lawn Caretaker",
    Leeway(leeway.BLOCKED_SPACES, UNLIMITED, "1 food blocks a space, which counts as used"),
    ScoringRemark("write each space that holds its food as X"),
)
known("L099", "Novelist", NotedBonus())
known("L101", "Renovation Artist", NotedBonus())
