"""The minor improvements M075-M131, each as its text has it."""

import pytest
from moor.moor_table import BARE, FIELDS, PENS, THREE_ROOMS, Moor, played, trinkets
from table import farm

HERD = {"yard": "M M 1 2 3 / R M 4 . . / R T T . .", "sheep": 1, "boar": 1, "cattle": 1}


@pytest.mark.parametrize(
    ("name", "cost", "good", "income"),
    [
        ("Fuel Storage", {"clay": 1, "reed": 1}, "wood", {2: 1, 6: 1, 10: 1}),
        ("Fuel Storage", {"clay": 1, "reed": 1}, "fuel", {4: 1, 8: 1, 12: 1}),
        ("Flatboat", {"wood": 4}, "fuel", {2: 1, 4: 1, 6: 1, 8: 1}),
        ("Barge", {"wood": 3}, "fuel", dict.fromkeys(range(2, 15, 2), 1)),
        ("Barge", {"wood": 3}, "food", dict.fromkeys(range(3, 15, 2), 1)),
    ],
)
def test_goods_on_round_spaces(name, cost, good, income):
    assert played(name, *trinkets(2), **cost).income(good) == income


def test_flatboat_brings_three_horses():
    table = played("Flatboat", wood=4)
    rounds = [table.to_round(n).settle().goods.pop("horses", 0) for n in (2, 3)]
    released = [e.round for e in table.finish().game.history() if str(e.move) == "release 1 horse"]
    assert (rounds, released) == ([0, 1], [5, 7])


def test_drying_field_and_peat_sled():
    assert Moor("Drying Field").use("Cut Peat", "cut A1").income("fuel") == {4: 2}
    for choice, income in enumerate([{3: 3}, {5: 4}, {8: 5}, {11: 6}]):
        table = played("Peat Sled", wood=1)
        assert table.do(table.moves[choice]).income("fuel") == income


def test_advance_payment():
    table = played("Advance Payment")
    kinds = ["fuel", "food", "wood", "clay", "reed", "stone", "sheep", "grain"]
    assert table.goods == dict.fromkeys(kinds, 1)
    assert table.game.scores()[0].categories["cards"] == -4


def test_peat_boat():
    assert set(Moor("Peat Boat", fuel=4).choices("exchange")) == {
        "3 fuel for 2 wood", "3 fuel for 2 clay", "4 fuel for 2 reed", "4 fuel for 2 stone",
        "2 fuel for 1 grain", "3 fuel for 1 vegetable",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("name", "cost", "goods"),
    [
        ("M082", {"wood": 1}, {"fuel": 1}),
        ("Coal Seam", {"wood": 1, "clay": 1}, {"fuel": 1}),
        ("Healing Clay", {"clay": 1}, {"food": 1}),
        ("Wild Harvest", {}, {"food": 1}),
        ("Oak Bark", {"food": 1}, {"wood": 2}),
    ],
)
def test_goods_when_played(name, cost, goods):
    assert played(name, "Well", "Heating Oven", **cost).goods == goods


def test_firewood():
    table = Moor("M082", cold=True, round=4, food=4, wood=1).to_heating()
    table.do("exchange 1 wood for 2 fuel", "heat with 2 fuel")
    assert (table.goods, table.me.people_in_bed) == ({}, 0)


PEAT, TREES = ("Cut Peat", "cut A1"), ("Fell Trees", "fell D1")


@pytest.mark.parametrize(
    ("name", "keys", "moves", "goods"),
    [
        ("Coal Seam", {}, ["Hiring Fair"], {"food": 1, "fuel": 1}),
        ("Coal Seam", {}, ["Day Laborer"], {"food": 2, "fuel": 1}),
        ("Peat Barge", {}, ["Fishing"], {"food": 1, "fuel": 2}),
        ("Fish Smokehouse", {"fuel": 1}, ["Fishing", "pay 1 fuel for 3 food"], {"food": 4}),
        (
            "Malthouse",
            {"grain": 2},
            [*PEAT, "pay 1 grain for 4 food"],
            {"fuel": 3, "food": 4, "grain": 1},
        ),
        ("Riverside Woods", {}, ["Fishing"], {"food": 1, "wood": 3}),
        ("Riverside Woods", {"yard": PENS}, ["Fishing"], {"food": 1, "wood": 2}),
        ("Moor Birch Trees", {}, PEAT, {"fuel": 3, "wood": 2}),
        ("Timber Mill", {}, [*TREES, "get 1 wood"], {"wood": 3}),
        ("Timber Mill", {"fuel": 1}, [*TREES, "pay 1 fuel for 2 wood"], {"wood": 4}),
        ("Timber Mill", {}, ["Forest"], {"wood": 3}),
        ("Alder Swamp", {}, [*TREES, "get 1 reed"], {"wood": 2, "reed": 1}),
        ("Alder Swamp", {}, [*TREES, "get 1 wood"], {"wood": 3}),
        ("River Clay", {}, ["Fishing"], {"food": 1, "clay": 2}),
        ("Loam", {}, ["Hiring Fair"], {"food": 1}),
        ("Willow Bank", {}, TREES, {"wood": 2, "reed": 1}),
        ("Stone Wagon", {}, ["Day Laborer"], {"food": 2, "stone": 1}),
        ("Wheelbarrow", {}, [*PEAT, "get 1 stone"], {"fuel": 3, "stone": 1}),
        ("Wheelbarrow", {}, ["Forest"], {"wood": 3}),
        ("Farm Cart", {}, ["Forest"], {"wood": 3}),
        (
            "Draughthorses",
            {"horses": 1, "food": 1},
            ["Forest", "pay 1 food for 1 wood"],
            {"wood": 4, "horses": 1},
        ),
        ("Draughthorses", {"food": 1}, ["Forest"], {"wood": 3, "food": 1}),
        (
            "Plowhorse Market",
            {"food": 2},
            ["Farmland", "pay 1 food for 1 horse", "plow C1"],
            {"food": 1, "horses": 1},
        ),
        ("Nosebag", {}, ["Grain Seeds"], {"grain": 1, "horses": 1}),
        ("Healing Clay", {}, ["Infirmary"], {"food": 1}),
        ("Healing Clay", {"people_in_bed": 1}, ["Infirmary"], {"food": 1}),
        ("Healing Clay", {"people_in_bed": 1}, ["Infirmary from bed"], {"food": 2}),
    ],
)
def test_extras_for_an_action(name, keys, moves, goods):
    table = Moor(name, **keys).use(*moves)
    assert table.at_turn and table.goods == goods


@pytest.mark.parametrize(
    ("name", "round", "moves", "goods"),
    [
        ("Farm Cart", 2, ["Forest"], {"wood": 6, "grain": 1}),
        ("Farm Cart", 3, ["Reed Bank"], {"reed": 3, "grain": 1}),
        ("Farm Cart", 3, ["Clay Pit"], {"clay": 3}),
        ("Farm Cart", 4, ["Clay Pit"], {"clay": 4, "grain": 1}),
        ("Wheelbarrow", 4, ["Reed Bank"], {"reed": 4, "fuel": 1}),
        ("Wheelbarrow", 4, ["Fishing"], {"food": 4}),
        ("Timber Mill", 2, ["Forest", "get 1 wood"], {"wood": 7}),
    ],
)
def test_extras_for_a_large_pile(name, round, moves, goods):
    assert Moor(name).to_round(round).use(*moves).goods == goods


def test_draughthorses_haul_more_from_a_larger_pile():
    table = Moor("Draughthorses", horses=1, food=1).to_round(2).use("Forest")
    assert table.choices("pay") == ["1 food for 2 wood"]


LAY_DOWN = "lay down 1 horse for 2 fuel"


def test_bog_pony():
    table = Moor("Bog Pony", yard=PENS, horses=3, round=4).do(LAY_DOWN, LAY_DOWN).to_round(5)
    assert (table.goods, table.bonus()) == ({"horses": 3, "fuel": 4}, -1)


def test_a_lying_horse_is_cooked_first():
    table = Moor("Bog Pony", "M001", yard=PENS, horses=3, round=4)
    table.do(LAY_DOWN, "cook 1 horse for 2 food").to_round(5)
    assert (table.goods["horses"], table.bonus()) == (3, 0)


def test_oven_installation():
    table = played(
        "Oven Installation", "Heating Oven", cold=True, round=4, others=[farm("Clay Oven")]
    )
    assert table.cards == ["Oven Installation"] and table.to_round(5).me.people_in_bed == 0
    assert [card.name for card in table.game.state.stacks[5]] == ["Heating Oven"]


def test_spinning_mill_counts_the_sheep_of_the_field_phase():
    table = Moor("Spinning Mill", "Fireplace", yard=PENS, sheep=3, cold=True, round=4, fuel=2)
    table.wait_for("feed").do("cook 1 sheep for 2 food", "cook 1 sheep for 2 food")
    assert table.to_round(5).goods == {"sheep": 1, "fuel": 1}


def test_peat_iron_and_workbench():
    assert Moor("Peat Iron").income("fuel") == dict.fromkeys([5, 8, 10, 12, 14], 1)
    assert Moor("Peat Iron", yard="M . . . . / R . . . . / R . . . .").income("fuel") == {}
    assert Moor("Workbench", round=11).finish().goods == {"wood": 6, "clay": 4, "reed": 2}


def test_birthing_house_and_forest_kindergarten():
    table = Moor("Birthing House", yard=THREE_ROOMS, round=5).use("Basic Wish for Children")
    assert (table.goods, table.bonus()) == ({"fuel": 1, "food": 1}, 1)
    table = Moor("Forest Kindergarten", round=12).use("Urgent Wish for Children")
    assert table.goods == {"food": 5}


TOP_UP = "top up to 2 food + 2 fuel"


def test_winter_storehouse():
    table = played("Winter Storehouse", wood=1, clay=2, food=1, round=4).turn_of(0).do(TOP_UP)
    assert table.goods == {"food": 2, "fuel": 2} and table.me.counter("M090") == 2


def test_example_the_winter_storehouse_cannot_pay_three_fuel():
    table = played(
        "Winter Storehouse", wood=1, clay=2, food=6, yard=THREE_ROOMS, cold=True, round=4
    )
    table.to_heating().do(TOP_UP)
    assert table.moves[0] == "heat with 2 fuel, sending 1 to bed" and not table.offers("top up")


def test_routine_work():
    table = Moor("Routine Work", "Joinery", "Pottery", wood=1, clay=1, round=4).wait_for("feed")
    table.do("exchange 1 wood for 2 food")
    assert table.choices("take") == ["1 food for the idle Pottery", "1 fuel for the idle Pottery"]
    assert table.do("take 1 fuel for the idle Pottery").goods["fuel"] == 1
    assert not table.offers("Pottery")


def test_arid_field():
    table = Moor("Arid Field").use(*PEAT)
    assert table.goods == {"fuel": 3}
    assert table.use("Farmland", "plow A1").goods == {"fuel": 4, "food": 1}


def test_fallow_land():
    table = (
        Moor("Fallow Land", wood=4)
        .use("Fell Trees", "fell C2")
        .to_round(2)
        .use("Cut Peat", "cut B2")
    )
    assert table.use("Fencing", "fence B2 C2").goods == {"fuel": 3, "food": 2}


def test_farmhands_quarters():
    table = Moor("Farmhands' Quarters", clay=1, fuel=2, hands=[["Peat Burn-off"]])
    assert "build Fireplace (2 clay) for 1 clay + 1 fuel" in table.buildable()
    assert not any("2 fuel" in move for move in table.buildable())
    assert table.play(seat=1).goods["food"] == 1


def test_peat_bath():
    assert Moor("Peat Bath").use("Infirmary").income("food") == {2: 1, 3: 1, 4: 1}


def test_fallow_fields():
    table = played("Fallow Fields", yard=FIELDS, grain=1, round=3)
    table.do("put 2 food on C1", "put 2 food on C2")
    assert table.goods == {"grain": 1}
    assert table.use("Grain Utilization", "sow grain on C2").goods == {"food": 2}


def test_village_hall():
    rival = farm(food=2)
    table = Moor("Village Hall", others=[rival]).to_round(2)
    assert table.goods == {"food": 2}
    assert table.use("Hiring Fair").to_round(3).goods == {"food": 3}
    assert table.use("Hiring Fair").use("Hiring Fair", seat=1).to_round(4).goods == {"food": 6}


def test_pheromones():
    stabled = farm(yard="S . . . . / R . . . . / R . . . .")
    table = played("Pheromones", yard=PENS, players=3, others=[stabled])
    assert [table.goods_of(seat) for seat in range(3)] == [{"food": 3}, {"food": 2}, {}]


def test_butchers_block():
    assert not Moor(hand="Butcher's Block", wood=1, round=7).can_play()
    table = played("Butcher's Block", wood=1, horses=1, others=[farm(**HERD)])
    assert table.do("butcher 1 horse for 2 food").game.seat == 1
    assert table.moves == [
        f"Butcher's Block: butcher 1 {animal} for {food} food"
        for food, animal in enumerate(["sheep", "boar", "cattle"], 1)
    ]


def test_savings_deposit_pays_once_and_moves_on():
    table = Moor("Savings Deposit", clay=9, round=4).to_round(5)
    assert (table.goods["food"], table.cards) == (6 - 4, [])
    assert [card.name for card in table.game.players[1].hand] == ["Savings Deposit"]
    assert Moor("Savings Deposit").finish().cards == ["Savings Deposit"]


def test_wild_harvest():
    nine = "T T T T T / R T T T T / R . . . ."
    assert Moor("Wild Harvest", yard=nine).income("food") == dict.fromkeys([5, 8, 10, 12, 14], 1)
    assert Moor("Wild Harvest", yard=BARE).income("food") == {}
    luck = [len(Moor("Wild Harvest", game={"seed": n}).income("food")) for n in range(12)]
    assert 20 < sum(luck) < 47  # 60 draws at 5 in 9


def test_open_grill():
    table = played("Open Grill", "MAJ01", vegetables=1, grain=1, horses=1, round=3, **HERD)
    assert table.game.state.stacks[0][0].id == "MAJ01"
    assert set(table.turn_of(0).choices("cook")) == {
        "1 vegetable for 2 food", "1 sheep for 2 food", "1 boar for 3 food", "1 cattle for 3 food",
        "1 horse for 2 food",
    }  # fmt: skip
    assert table.use("Grain Utilization").goods["food"] == 2


def test_horse_butchery():
    table = played("Horse Butchery", "M001", horses=2, **HERD)
    assert [card.id for card in table.game.state.stacks[0]] == ["MAJ01"]
    assert set(table.turn_of(0).choices("cook")) == {
        "1 sheep for 1 food", "1 boar for 2 food", "1 cattle for 3 food", "1 horse for 2 food",
        "2 horses for 5 food",
    }  # fmt: skip


def test_pot_roast_recipe():
    assert Moor("Pot Roast Recipe", "Fireplace", horses=1).choices("cook") == ["1 horse for 2 food"]
    assert Moor("Pot Roast Recipe", "Clay Oven", horses=1).choices("cook") == []


def test_grain_distillery():
    table = Moor("Grain Distillery", fuel=3, grain=12, round=14).wait_for("5 food")
    assert not table.do("exchange 1 fuel + 1 grain for 5 food").offers("5 food")
    assert table.finish().bonus() == 2


def test_no_till_farming():
    table = Moor("No-Till Farming", grain=3, round=3)
    table.use("Grain Utilization", "sow grain on C1", "sow grain on E1")
    assert not table.offers("sow")
    categories = table.settle().game.scores()[0].categories
    assert (categories["unused"], categories["fields"]) == (-5, -1)
    assert table.to_round(5).goods["grain"] == 3
    table.turn_of(0).do("discard crops on C1").use("Farmland", "plow E1")
    assert table.me.farmyard.crops == ()


def test_peat_ash_fertilizer():
    table = Moor("Peat Ash Fertilizer", yard="M M Fg3 Fv1 F / R . . . . / R . . . .")
    table.use("Cut Peat", "add 1 crop to each")
    assert [amount for *_, amount in table.me.farmyard.crops] == [4, 2]


def test_living_history_museum():
    tops = ["Well", "Clay Oven", "Stone Oven", "Joinery", "Pottery", "MAJ10", "Forester's Lodge"]
    rich = dict.fromkeys(["wood", "clay", "reed", "stone"], 9)
    assert not Moor("Museum of the Moors", hand="Living History Museum").can_play()
    table = played(
        "Living History Museum", "Museum of the Moors", house="clay", others=[farm(*tops)], **rich
    )
    assert {
        "build Heating Oven for 1 stone", "build Village Church for 2 wood + 3 stone",
        "build Tiled Oven for 2 clay", "build Furniture Stall for 1 stone",
        "build Riding Stables for 1 wood + 1 clay + 1 reed", "build Basket Stall for 1 stone",
        "build Ceramics Stall for 1 stone",
    } <= set(table.buildable())  # fmt: skip


def test_oak_bark():
    table = Moor("Oak Bark", "Fireplace", **HERD)
    table.do("cook 1 sheep for 2 food", "cook 1 boar for 2 food", "cook 1 cattle for 3 food")
    assert table.goods == {"food": 7, "wood": 2}


def test_loam():
    assert Moor("Loam").use("Fishing").use("Hiring Fair").goods == {"food": 2, "clay": 1}


@pytest.mark.parametrize(("players", "stone"), [(2, 5), (3, 3)])
def test_stone_quarry(players, stone):
    table = played("Stone Quarry", food=3, players=players)
    for number in range(1, 8):
        table.to_round(number).use("Hiring Fair")
    assert table.goods["stone"] == stone


def test_hardware_store():
    table = played("M125", *trinkets(2), clay=4, reed=1).turn_of(0)
    table.do("top up to 1 wood + 1 clay + 1 reed + 1 stone")
    assert table.goods == {"wood": 1, "clay": 2, "reed": 1, "stone": 1}
    assert table.me.counter("M125") == 2


def test_cooperative_store():
    table = played("Cooperative Store", wood=2, clay=1, stone=5).turn_of(0)
    assert table.choices("exchange") == [f"1 stone for 1 {get}" for get in ("wood", "clay", "reed")]
    assert table.do(*["exchange 1 stone for 1 reed"] * 4).choices("exchange") == []


def test_cattle_stall():
    table = played("Cattle Stall", wood=2, clay=2, food=20, round=7)
    table.do("order 1 cattle for round 9")
    assert len(table.choices("order")) == 3
    table.do("order 1 horse for round 11", "order 1 sheep for round 13")
    assert table.at_turn and table.wait_for("pay 1 food for 1 cattle").game.round == 9
    assert table.wait_for("for 1 horse").do("pay 1 food for 1 horse").goods["horses"] == 1
