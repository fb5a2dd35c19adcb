"""The major improvements of the base game, and their copies for six players."""

from farmcalc.cards.table import card
from farmcalc.engine.playing import Upgrade
from farmcalc.rules.bonuses import craft_bonus
from farmcalc.rules.exchanges import Baking, Exchange, cooks
from farmcalc.rules.goods import CLAY, REED, WOOD, goods
from farmcalc.vocabulary import bake, gain, may, next_rounds, on_play, schedule

for _id in ("MAJ01", "MAJ02", "MAJ11"):
    card(_id, "Fireplace", *cooks(vegetables=2, sheep=2, boar=2, cattle=3), Baking(2))
for _id in ("MAJ03", "MAJ04", "MAJ12"):
    card(
        _id,
        "Cooking Hearth",
        *cooks(vegetables=3, sheep=2, boar=3, cattle=4),
        Baking(3),
        Upgrade("Fireplace"),
    )
for _id in ("MAJ05", "MAJ13"):
    card(_id, "Well", on_play(schedule(next_rounds(5), gain(food=1))))
for _id in ("MAJ06", "MAJ14"):
    card(_id, "Clay Oven", Baking(5, limit=1), on_play(may(bake())))
for _id in ("MAJ07", "MAJ15"):
    card(_id, "Stone Oven", Baking(4, limit=2), on_play(may(bake())))
for _id in ("MAJ08", "MAJ16"):
    card(
        _id,
        "Joinery",
        Exchange(goods(wood=1), goods(food=2), per_harvest=1),
        craft_bonus(WOOD, 3, 5, 7),
    )
for _id in ("MAJ09", "MAJ17"):
    card(
        _id,
        "Pottery",
        Exchange(goods(clay=1), goods(food=2), per_harvest=1),
        craft_bonus(CLAY, 3, 5, 7),
    )
for _id in ("MAJ10", "MAJ18"):
    card(
        _id,
        "Basketmaker's Workshop",
        Exchange(goods(reed=1), goods(food=3), per_harvest=1),
        craft_bonus(REED, 2, 4, 5),
    )
