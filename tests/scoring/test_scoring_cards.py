"""Every card whose bonus follows from the final position."""

import csv
import re

import pytest
from scoring.farms import EMPTY, FULL, FULL_GOODS, bonus, player, score, scores

from farmcalc.cards import CARDS
from farmcalc.rules import bonuses

FIELDS = "F F F F F / R . . . . / R . . . ."
STABLES = "S S S S . / R . . . . / R . . . ."
CASES = [
    ("Joinery", {"wood": 6}, 2),
    ("Pottery", {"clay": 7}, 3),
    ("Basketmaker's Workshop", {"reed": 2}, 1),
    ("Large Pottery", {"clay": 7}, 4),
    ("Broch", {"stone": 5}, 2),
    ("Manger", {"yard": FULL}, 1),
    ("Wool Blankets", {"house": "clay"}, 2),
    ("Loom", {"yard": FULL, "sheep": 8}, 2),
    ("Stable Architect", {"yard": "S S 1S . . / R . . . . / R . . . ."}, 2),
    ("Organic Farmer", {"yard": FULL, "sheep": 5, "boar": 1, "cattle": 1}, 3),
    ("Organic Farmer", {"yard": FULL, "sheep": 8, "boar": 1, "cattle": 1}, 2),
    ("Fellow Grazer", {"yard": FULL}, 2),
    ("Full Farmer", {"yard": FULL, "sheep": 8}, 2),
    ("Animal Reeve", {"yard": FULL, "sheep": 5, "boar": 3, "cattle": 4}, 3),
    ("Drudgery Reeve", {"wood": 2, "clay": 2, "reed": 3, "stone": 9}, 3),
    ("Pottery Yard", {}, 2),
    ("Pottery Yard", {"yard": ". F F F . / R F F F F / R . F F ."}, 0),
    ("Half-Timbered House", {"yard": FULL, "house": "stone"}, 4),
    ("Half-Timbered House", {"yard": FULL, "house": "clay"}, 0),
    ("Luxurious Hostel", {"yard": FULL, "house": "stone", "people": 3}, 4),
    ("Luxurious Hostel", {"yard": FULL, "house": "stone", "people": 4}, 0),
    ("Writing Chamber", {}, 7),
    ("Writing Chamber", {"yard": FULL, "grain": 1, "more": {"begging": 1}}, 7),
    ("Writing Chamber", {"yard": FULL, "grain": 1}, 4),
    ("Greening Plan", {"yard": FIELDS}, 3),
    ("Schnapps Distillery", {"yard": "Fv2 . . . . / R . . . . / R . . . .", "vegetables": 3}, 1),
    ("Garden Designer", {"yard": FIELDS, "food": 11}, 7),
    ("Soldier", {"wood": 4, "stone": 3}, 3),
    ("Cow Prince", {"yard": FULL, "cattle": 9, "sheep": 2}, 6),
    ("Constable", {"yard": FULL, **FULL_GOODS}, 3),
    ("Constable", {"yard": FULL}, 0),
    ("Muck Rake", {"yard": STABLES, "sheep": 3, "boar": 1}, 2),
    ("Storeroom", {"grain": 3, "vegetables": 5}, 2),
    ("Summer House", {"house": "stone"}, 6),
    ("Fodder Chamber", {"yard": FULL, "sheep": 8, "boar": 2}, 2),
    ("Milking Stool", {"yard": FULL, "cattle": 5}, 2),
    ("Lord of the Manor", {"yard": FULL, "grain": 8, "vegetables": 3}, 2),
    ("Hide Farmer", {"food": 20}, 13),
    ("Nave", {"yard": FULL}, 3),
    ("Land Register", {"yard": FULL}, 2),
    ("Land Register", {}, 0),
    ("Misanthropy", {"people": 3}, 3),
    ("Ox Skull", {}, 3),
    ("Mayor Candidate", {"wood": 2, "stone": 1, "clay": 5}, -3),
    ("Veggie Lover", {"grain": 11, "vegetables": 7}, 6),
    ("Old Miser", {"people": 4}, -4),
    ("Ley Lines", {"yard": "R F 1 1 2 / R F 1 1 2 / R F 1 1 3"}, 3),
    ("Rebel", {}, 5),
    ({"name": "Rod Collection", "wood": 7}, {}, 4),
    ({"name": "Upholstery", "reed": 2}, {}, 2),
    ({"name": "Corn Distiller", "grain": 6}, {}, 7),
    ({"name": "Omnifarmer", "grain": 2, "sheep": 1, "boar": 1}, {}, 5),
    ({"name": "Timber Shingle Maker", "wood": 2}, {"house": "stone"}, 2),
]


@pytest.mark.parametrize(("card", "farm", "points"), CASES)
def test_one_card(card, farm, points):
    assert bonus(card, **farm) == points


@pytest.mark.parametrize(
    ("cards", "farm", "points"),
    [
        (["Debt Security", "Well", "Earth Oven"], {}, 2),
        (["Debt Security", "Well"], {"yard": FULL}, 0),
        (["Cookery Outfitter", "Fireplace", "Earth Oven", "Clay Oven"], {}, 2),
        (["Braggart", "Well", "Fireplace", "Caravan", "Beanfield", "Clay Oven"], {}, 2),
        (["Housemaster", "Well", "Stone Oven"], {}, 3),
        (["Artisan District", "Well", "Clay Oven", "Joinery", "Pottery"], {}, 2),
        (["Half-Timbered House", "Luxurious Hostel"], {"yard": FULL, "house": "stone"}, 4),
        (["Joinery", "Soldier"], {"wood": 4, "stone": 1}, 2),
        (["Joinery", "Soldier"], {"wood": 7, "stone": 7}, 7),
        (["Pottery", "Large Pottery"], {"clay": 10}, 5),
        (["Joinery", "Mayor Candidate"], {"wood": 8}, 2),
        (["Garden Designer", "Greening Plan"], {"yard": FIELDS, "food": 7}, 5),
        (["Constable", "Mantelpiece"], {"yard": FULL, **FULL_GOODS}, 0),
        (
            ["Constable", "Hide Farmer"],
            {"yard": FULL.replace("F", ".", 1), "food": 1, **FULL_GOODS},
            4,
        ),
        (["Cow Prince", "Animal Tamer"], {"cattle": 2}, 2),
    ],
)
def test_cards_together(cards, farm, points):
    assert bonus(*cards, **farm) == points


@pytest.mark.parametrize(
    ("card", "mine", "theirs", "points"),
    [
        ("House Steward", {}, {"yard": FULL}, [0, 3]),
        ("House Steward", {}, {}, [3, 3]),
        ("Ranch Provost", {"yard": "1S 1S . . . / R . . . . / R . . . ."}, {"yard": FULL}, [3, 0]),
        ("Gardening Head Official", {"vegetables": 5}, {"yard": "Fv1" + EMPTY[1:]}, [0, 2]),
        ("Pickler", {"vegetables": 5}, {"yard": "Fv1" + EMPTY[1:]}, [3, 0]),
        ("Animal Activist", {"yard": STABLES}, {"yard": FULL}, [0, 2]),
        ("Animal Activist", {}, {}, [0, 0]),
        ("Animal Husbandry Worker", {"yard": FULL}, {"yard": FULL}, [2, 2]),
        ("Chimney Sweep", {"house": "stone"}, {"house": "stone"}, [1, 0]),
        ("Margrave", {"house": "stone"}, {"house": "clay"}, [1, 0]),
        ("Margrave", {}, {}, [0, 0]),
        ("Party Organizer", {"people": 5}, {}, [3, 0]),
        ("Party Organizer", {"people": 5}, {"people": 5}, [0, 0]),
        ("Constable", {}, {"yard": FULL, **FULL_GOODS}, [0, 3]),
        ("Drudgery Reeve", {}, {"wood": 1, "clay": 1, "reed": 1, "stone": 1}, [0, 1]),
    ],
)
def test_cards_that_look_at_the_table(card, mine, theirs, points):
    found = scores(player(card, **mine), player(**theirs))
    assert [one.categories["bonus"] for one in found] == points


def test_spent_goods_are_gone_and_kept_ones_are_not():
    assert score("Joinery", wood=6).tie_break == 1
    assert score("Soldier", wood=2, stone=2).tie_break == 4
    assert score("Joinery", "Soldier", wood=3, stone=1).tie_break == 4
    assert score("Joinery", wood=6).bonuses[0].how == "spends 5 wood"
    found = score("Veggie Lover", grain=2, vegetables=5)
    assert [found.categories[name] for name in ("grain", "vegetables", "bonus")] == [1, 4, 2]


def test_wood_becomes_fuel_for_the_kiln():
    (found,) = scores(player("Peat Charcoal Kiln", "Joinery", fuel=3, wood=5), moor=True)
    assert found.categories["bonus"] == 3


def test_the_unicorn_is_the_best_animal():
    found = score("LF02", yard=FULL, sheep=1, boar=1)
    assert (found.categories["cattle"], found.problems) == (1, [])


def test_the_arrangement_is_shown():
    found = score("Organic Farmer", yard="1S . . . . / R . . . . / R . . . .", sheep=2)
    assert found.bonuses[0].how == "1 sheep in pasture A1"


def test_no_card_with_points_in_its_text_is_silently_zero(shared):
    families = {
        bonuses.Bonus, bonuses.NotedBonus, bonuses.GoodsBonus, bonuses.PenBonus, bonuses.LossBonus,
        bonuses.StandIn, bonuses.WinningTotal, bonuses.ScoringRemark,
    }  # fmt: skip
    with (shared / "rules" / "cards.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["id"] in CARDS]
    scoring = [
        row["id"]
        for row in rows
        if re.search(r"(?i)bonus point|\d negative point", row["text"].split("(You can")[0])
    ]
    assert len(scoring) > 100
    assert [name for name in scoring if not families & set(CARDS[name].families)] == []
