"""Deck A beyond the base game, as far as scoring, validation and harvest need it."""

from farmcalc.cards.pens import AnimalCard
from farmcalc.cards.table import known
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import (
    Bonus,
    CountsAs,
    GoodsBonus,
    NotedBonus,
    PenBonus,
    cards_counting_as,
    tier,
)
from farmcalc.rules.card import MAJOR
from farmcalc.rules.exchanges import Baking, cooks
from farmcalc.rules.farm import HARVEST_ROUNDS, FarmState, Position
from farmcalc.rules.goods import (
    ANIMALS,
    BOAR,
    HORSES,
    SHEEP,
    goods,
)
from farmcalc.rules.grid import size
from farmcalc.rules.housing import PASTURE
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.vocabulary.conditions import is_cooking_improvement


def _cooking_improvements(farm: FarmState, _: Position) -> int:
    return sum(map(is_cooking_improvement, farm.cards))


def _animal_sets(farm: FarmState, game: Position) -> int:
    fewest = min(farm.goods[animal] for animal in ANIMALS if game.moor or animal != HORSES)
    return tier(fewest, {2: 1, 3: 3, 4: 5})


known(
    "A011",
    "Mud Patch",
    AnimalCard(
        "each empty field tile holds 1 boar", lambda farm: size(farm.farmyard.empty_fields()), BOAR
    ),
)
known("A029", "Ale-Benches", NotedBonus())
known("A030", "Baking Sheet", NotedBonus())
known(
    "A031",
    "Debt Security",
    Bonus(
        "1 bonus point per major improvement, but at most 1 per unused space",
        lambda farm, _: min(len(cards_counting_as(farm, MAJOR)), size(farm.farmyard.unused)),
    ),
)
known("A034", "Loppers", NotedBonus())
known("A035", "Swimming Class", NotedBonus())
known("A036", "Facades Carving", NotedBonus())
known("A037", "Bucksaw", NotedBonus())
known("A039", "Chapel", NotedBonus("3 for each use, by any player", everyone=True))
known("A058", "Asparagus Knife", NotedBonus())
known("A059", "Potato Ridger", UnmodelledHarvest())
known(
    "A060",
    "Oriental Fireplace",
    *cooks(vegetables=4, sheep=3, cattle=5),
    Baking(2),
    CountsAs(MAJOR),
)
known("A061", "Winnowing Fan", UnmodelledHarvest())
known("A062", "Beer Keg", NotedBonus(), UnmodelledHarvest())
known("A064", "Barley Mill", UnmodelledHarvest())
known(
    "A072",
    "Calcium Fertilizers",
    Leeway(leeway.EXTRA_CROPS, UNLIMITED, "quarries add crops to planted fields"),
)
known(
    "A099",
    "Fellow Grazer",
    Bonus(
        "2 bonus points per pasture of 3 spaces or more",
        lambda farm, _: sum(2 for spaces in farm.farmyard.pastures if size(spaces) >= 3),
    ),
)
known("A100", "Curator", NotedBonus())
known(
    "A101",
    "Cookery Outfitter",
    Bonus("1 bonus point per cooking improvement", _cooking_improvements),
)
known("A104", "Wood Harvester", UnmodelledHarvest())
known("A106", "Slurry Spreader", UnmodelledHarvest())
known(
    "A113",
    "Heresy Teacher",
    Leeway(leeway.MIXED_FIELDS, UNLIMITED, "slips a vegetable under the grain in a field"),
)
known("A118", "Treegardener", UnmodelledHarvest())
known("A132", "Publican", NotedBonus())
known(
    "A134",
    "Full Farmer",
    PenBonus(
        "1 bonus point per full pasture",
        lambda pen, animals: int(pen.place == PASTURE and animals == pen.capacity),
    ),
)
known(
    "A135",
    "Animal Reeve",
    Bonus(
        "1/3/5 bonus points to every player with 2/3/4 of each animal",
        _animal_sets,
        everyone=True,
        compares=False,
    ),
)
known(
    "A136",
    "Drudgery Reeve",
    GoodsBonus(
        [(goods(wood=n, clay=n, reed=n, stone=n), 2 * n - 1) for n in (1, 2, 3)],
        text="1/3/5 bonus points to every player left with 1/2/3 of each building resource",
        kept=True,
        everyone=True,
    ),
)
known("A145", "Ropemaker", UnmodelledHarvest())
known(
    "A148",
    "Woolgrower",
    AnimalCard("holds 1 sheep per feeding phase so far", lambda _: len(HARVEST_ROUNDS), SHEEP),
    UnmodelledHarvest("is taken to hold as many sheep as at the end of the game"),
)
known("A153", "Pig Owner", NotedBonus())
known("A154", "Paymaster", NotedBonus())
known("A166", "Haydryer", UnmodelledHarvest())
