"""The 14 major improvements of Farmers of the Moor, and the expansion's variants."""

import pytest
from moor.moor_table import BARE, PENS, THREE_ROOMS, Moor, trinkets
from table import farm

from farmcalc import Game, InputError

HERD = {
    "yard": "M M 1 2 3 / R M 4 . . / R T T . .",
    "sheep": 1,
    "boar": 1,
    "cattle": 1,
    "horses": 1,
}
RICH = {"wood": 9, "clay": 9, "reed": 9, "stone": 9}


def tops(table):
    return [stack[0].id if stack else None for stack in table.game.state.stacks]


def cooking(table):
    return set(table.turn_of(0).choices("cook"))


def test_a_covered_card_comes_up_once_the_top_one_is_built():
    table = Moor(**RICH)
    assert tops(table) == [f"MAJ{n:02}" for n in range(1, 11)] + ["M011", "M012"]
    assert not any("Tiled Oven" in move for move in table.buildable())
    assert "build Tiled Oven for 2 clay + 1 stone" in Moor("Stone Oven", **RICH).buildable()


def test_horse_slaughterhouse():
    assert cooking(Moor("M001", vegetables=1, **HERD)) == {
        "1 sheep for 1 food", "1 boar for 1 food", "1 cattle for 2 food", "1 horse for 2 food",
    }  # fmt: skip
    assert not any("Slaughterhouse" in m for m in Moor("MAJ01", clay=3).buildable())


def test_cookhouse():
    assert cooking(Moor("M003", vegetables=1, **HERD)) == {
        "1 vegetable for 3 food", "1 sheep for 2 food", "1 boar for 3 food", "1 cattle for 4 food",
        "1 horse for 2 food",
    }  # fmt: skip
    table = Moor("M003", grain=2, round=3).use("Grain Utilization", "bake 2 grain")
    assert table.goods == {"food": 6}


@pytest.mark.parametrize(("old", "stack"), [("MAJ02", 1), ("MAJ04", 3)])
def test_an_upgraded_card_returns_to_its_own_space(old, stack):
    table = Moor(old, others=[farm("MAJ03")]).build("Cookhouse")
    assert table.cards == ["Cookhouse"] and tops(table)[stack] == old


def test_village_church():
    table = Moor("Well", wood=2, stone=4, fuel=3, round=4).build("Village Church")
    assert table.goods == {"food": 2, "fuel": 3} and not table.offers("1 point")
    table.wait_for("1 point").do("exchange 1 fuel for 1 point")
    assert table.bonus() == 1 and not table.offers("1 point")


def fuel_burnt(*cards, **keys):
    table = Moor(*cards, cold=True, round=4, food=4, fuel=9, **keys).to_round(5)
    return 9 - table.goods["fuel"]


def test_heating_oven():
    assert Moor("Clay Oven", clay=1, stone=1).build("Heating Oven").goods == {"fuel": 2}
    assert fuel_burnt("Heating Oven", yard=THREE_ROOMS) == 2


def test_example_the_tiled_oven_is_a_limit_and_no_discount():
    assert fuel_burnt("Tiled Oven", yard=THREE_ROOMS) == 1
    assert fuel_burnt("Tiled Oven", house="clay") == 1
    assert fuel_burnt("Tiled Oven", house="stone") == 0


@pytest.mark.parametrize(
    ("stall", "give", "get"),
    [("Furniture Stall", "wood", "clay"), ("Ceramics Stall", "clay", "wood")]
    + [("Basket Stall", "reed", get) for get in ("wood", "clay", "stone")],
)
def test_stalls(stall, give, get):
    assert Moor(stall, **{give: 1}).do(f"exchange 1 {give} for 1 {get}").goods == {get: 1}


@pytest.mark.parametrize("horses", [0, 1])
def test_kiln_and_lodge_improve_special_actions(horses):
    table = Moor("Peat Charcoal Kiln", horses=horses).use("Cut Peat", "cut A1")
    assert table.goods["fuel"] == 4 + horses
    table = Moor("Forester's Lodge", horses=horses).use("Fell Trees", "fell D1")
    assert (table.goods["wood"], table.bonus()) == (3 + horses, 4)


@pytest.mark.parametrize(("fuel", "wood", "points"), [(2, 0, 0), (3, 0, 1), (4, 1, 2), (10, 0, 2)])
def test_kiln_at_scoring(fuel, wood, points):
    assert Moor("Peat Charcoal Kiln", fuel=fuel, wood=wood).bonus() == points


def test_museum_of_the_moors():
    assert {
        "build Well for 1 wood + 2 stone", "build Clay Oven for 2 clay + 1 stone",
        "build Stone Oven for 1 clay + 2 stone", "build Joinery for 1 wood + 2 stone",
        "build Pottery for 1 clay + 2 stone", "build Basketmaker's Workshop for 1 reed + 2 stone",
        "build Forester's Lodge for 1 wood + 1 clay", "build Peat Charcoal Kiln for 1 stone",
    } <= set(Moor("Museum of the Moors", **RICH).buildable())  # fmt: skip


def test_riding_stables_pay_only_for_rounds_with_two_horses():
    table = Moor("Forester's Lodge", yard=PENS, horses=1, wood=2, clay=1, reed=1, food=1)
    assert table.build("Riding Stables").to_round(2).goods["food"] == 1
    assert table.use("Horse Market").to_round(3).goods["food"] == 1


LIT = {"variants": ["lit-cooking"]}


def test_a_new_cooking_improvement_must_be_lit():
    table = Moor(clay=2, sheep=1, grain=1, fuel=1, round=3, game=LIT).build("Fireplace")
    assert cooking(table) == set() and table.game.scores()[0].categories["cards"] == 1
    assert cooking(table.do("light Fireplace (2 clay)")) == {"1 sheep for 2 food"}
    assert "fuel" not in table.goods and not table.offers("light")


def test_an_unlit_fireplace_bakes_nothing_and_roasts_no_horse():
    table = Moor("Pot Roast Recipe", clay=2, grain=1, horses=1, round=3, game=LIT)
    assert "Grain Utilization" not in table.build("Fireplace").spaces()
    assert cooking(table) == set()


@pytest.mark.parametrize("lit", [False, True])
def test_an_upgrade_is_lit_if_the_old_card_was(lit):
    table = Moor(clay=2, sheep=1, fuel=1, game=LIT).build("Fireplace").turn_of(0)
    if lit:
        table.do("light Fireplace (2 clay)")
    table.to_round(2).build("Cooking Hearth")
    assert table.cards == ["Cooking Hearth"] and bool(cooking(table)) == lit
    assert table.offers("light") != lit


def test_ovens_need_no_lighting():
    table = Moor(clay=3, stone=1, grain=1, game=LIT).build("Clay Oven", "bake 1 grain")
    assert table.goods == {"food": 5}


WEAK = {"variants": ["weakened-cards"]}


def test_weakened_big_country():
    wooded = "T T T T T / R M M M M / R F F F F"
    assert Moor(hand="Big Country", yard=wooded).can_play()
    assert not Moor(hand="Big Country", yard=wooded, game=WEAK).can_play()
    cleared = wooded.replace("T", "F").replace("M", "F")
    assert Moor(hand="Big Country", yard=cleared, game=WEAK).can_play()


def test_weakened_braggart():
    cards = ["Braggart", "Well", "Heating Oven", "Tiled Oven", *trinkets(4)]
    assert Moor(*cards, players=3, yard=BARE).bonus() == 4
    assert Moor(*cards, players=3, yard=BARE, game=WEAK).bonus() == 2


@pytest.mark.parametrize(("game", "food"), [({}, 2), (WEAK, 1)])
def test_weakened_town_clerk(game, food):
    table = Moor("Town Clerk", players=5, stone=1, clay=2, game=game)
    table.use("Major Improvement", "build Peat Charcoal Kiln").to_round(2).build("Fireplace")
    assert table.turn_of(0).do("turn face down").goods == {"food": food}


def test_the_cards_that_the_rule_book_warns_of_can_be_banned():
    names = [
        "Big Country", "Estate Master", "Braggart", "Housemaster", "Town Clerk", "Village Peasant",
        "Wage", "Wood Carrier", "Wood Workshop", "Constable", "Taps",
    ]  # fmt: skip
    decks = Game(6, moor=3, banned=names).state.setup.decks.values()
    assert {card.name for deck in decks for card in deck}.isdisjoint(names)


@pytest.mark.parametrize(("name", "level"), [("lit-cooking", 0), ("weakened-cards", 2)])
def test_a_variant_that_would_do_nothing_is_refused(name, level):
    with pytest.raises(InputError, match=name):
        Game(2, moor=level, variants=[name])
