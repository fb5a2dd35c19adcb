"""The minor improvements M015-M074, each as its text has it."""

import pytest
from moor.moor_table import BARE, FIELDS, PENS, THREE_MAJORS, THREE_ROOMS, Moor, played, trinkets
from table import farm

from farmcalc import Farm

TWO_FORESTS = "M M . T . / R M . T . / R . . . ."
ONE_PASTURE = "M M 1 T . / R M T T . / R . . T T"


def test_peat_burn_off_travels_on():
    table = played("Peat Burn-off", yard=FIELDS)
    assert table.choices("drain") == ["B1", "B2"]
    table.do("drain B1")
    assert (table.goods, table.spaces_with("fields"), table.cards) == ({"fuel": 1}, "B1 C1 C2", [])
    assert [card.name for card in table.game.players[1].hand] == ["Peat Burn-off"]


def test_clear_felling():
    assert not Moor(hand="Clear Felling").can_play()
    table = played("Clear Felling", "Thicket", yard="T T TT . . / R . . . . / R . . . .")
    assert table.choices("flood") == ["A1", "B1"]
    table.do("flood A1", "flood B1")
    assert (table.goods, table.spaces_with("moors")) == ({"wood": 2}, "A1 B1")


def test_reforestation():
    assert not Moor(*THREE_MAJORS[:2], hand="Reforestation").can_play()
    assert "C1" in played("Reforestation", *THREE_MAJORS, moves=["forest C1"]).spaces_with(
        "forests"
    )


def test_register_of_craftsmen():
    assert not Moor(*THREE_MAJORS, hand="Register of Craftsmen", clay=2).can_play()
    table = played("Register of Craftsmen", *THREE_MAJORS, clay=2, stone=1)
    assert (table.cards[-1], table.goods) == ("Pottery", {})


@pytest.mark.parametrize(
    ("name", "cards", "keys", "goods"),
    [
        ("Lawn Turf", 4, {}, {"fuel": 3}),
        ("Lawn Turf", 4, {"yard": TWO_FORESTS}, {}),
        (
            "Edge of the Forest",
            3,
            {"yard": "M T F T . / R M T . . / R . . . ."},
            {"food": 3, "fuel": 3},
        ),
        (
            "Basic Supplies",
            0,
            {"vegetables": 1, "wood": 3},
            {"fuel": 1, "food": 1, "wood": 3, "clay": 1, "reed": 1, "stone": 1, "grain": 1},
        ),
        (
            "Household Inventory",
            0,
            {"food": 1, "yard": "M M S T . / R M . T . / R . . . ."},
            {"reed": 1, "grain": 1, "cattle": 1},
        ),
        ("Chamber of Commerce", 0, {"clay": 2, "stone": 1}, {"wood": 1, "reed": 1}),
        ("Oven Damper", 0, {"stone": 2}, {"fuel": 3}),
        ("Administration", 0, {"wood": 1, "clay": 2}, {"food": 2}),
    ],
)
def test_goods_when_played(name, cards, keys, goods):
    assert played(name, *trinkets(cards), **keys).settle().goods == goods


def test_household_inventory_needs_something_built():
    assert not Moor(hand="Household Inventory", food=1).can_play()


def test_peat_pellets_count_visible_moors():
    table = played("Peat Pellets", "Well", "Bog Forest", yard="M M TM . . / R . . . . / R . . . .")
    assert table.goods == {"fuel": 2}


def test_peat_cutting_expedition():
    table = played("Peat-Cutting Expedition", "Peat Charcoal Kiln", yard=PENS, horses=4, food=4)
    table.do("cut A1", "cut B2", "skip")
    assert (table.goods["fuel"], table.spaces_with("moors")) == (2 * 2 + 2, "B1")
    assert table.bonus() == 2 + 2  # The kiln turns the fuel into 2 points.


def test_ecological_niche():
    mine = "M M Fg1 T . / R M Fv1 T . / R . . T T"
    rival = farm(yard="M M M Fg2 . / R . . . . / R . . . .", sheep=1)
    table = played("Ecological Niche", yard=mine, boar=1, others=[rival])
    assert table.goods == {"boar": 1, "food": 2 + 1, "fuel": 1}


def test_chimney_hood():
    assert played("Chimney Hood", "Fireplace", "Stone Oven", clay=1).goods == {"food": 4}


def test_garden_path_has_one_token():
    wooded = farm(yard=TWO_FORESTS, clay=1)
    table = played("Garden Path", clay=1, players=3, others=[wooded])
    assert (table.goods, [table.bonus(seat) for seat in range(3)]) == ({"wood": 3}, [0, -1, 0])
    table.to_round(2).play(seat=1)
    assert [table.bonus(seat) for seat in range(3)] == [0, 0, -1]
    assert played("Garden Path", clay=1, players=1).bonus() == 0


def test_out_on_the_wallaby_and_tinker():
    crafts = ["Joinery", "Pottery", "Basketmaker's Workshop"]
    assert played("Out on the Wallaby", *crafts).goods == {"wood": 3, "clay": 3, "reed": 2}
    assert played("Tinker", *crafts, food=1).goods == {"wood": 1, "clay": 1, "reed": 1, "stone": 1}
    assert played("Tinker", *THREE_MAJORS, food=1).goods == {}


def test_farm_animal_market():
    table = played(
        "Farm Animal Market",
        yard=PENS,
        sheep=3,
        food=1,
        moves=["pay 2 sheep for 1 cattle + 1 horse"],
    )
    assert table.goods == {"sheep": 1, "cattle": 1, "horses": 1}


def test_livestock_market():
    table = played("Livestock Market", yard=PENS, sheep=4, cattle=1)
    assert "2 sheep + 1 cattle for 2 boar + 1 horse" in table.choices("swap")
    assert not table.offers("4 sheep") and not table.offers("1 boar for")
    table = played("Livestock Market", yard=PENS, sheep=4, cattle=4)
    assert set(table.choices("swap")) == {
        "1 sheep for 1 boar", "3 sheep for 3 boar", "1 cattle for 1 horse", "3 cattle for 3 horses",
    }  # fmt: skip


def test_peat_hut_houses_a_person_and_needs_fuel():
    assert "Basic Wish for Children" in Moor("Peat Hut", round=5).spaces()
    assert Moor("Peat Hut", cold=True, round=4, food=4, fuel=4).to_round(5).goods == {"fuel": 1}


def test_peat_hut_becomes_a_room_instead_of_a_renovation():
    table = Moor("Peat Hut", round=6).use("House Redevelopment").settle()
    assert (table.spaces_with("rooms"), table.cards) == ("A2 A3 B3", [])
    assert "House Redevelopment" not in Moor("Peat Hut", house="clay", round=6).spaces()


def test_night_pasture_holds_three_animals_and_a_guest_of_each_other_player():
    table = Moor("Night Pasture", sheep=2, boar=1, others=[farm(cattle=1)], round=9)
    assert table.use("Pig Market").settle().goods == {"sheep": 2, "boar": 2}
    assert table.use("Sheep Market", seat=1).settle().goods_of(1) == {"cattle": 1, "sheep": 1}


def test_night_pasture_guests_breed_for_the_host():
    table = Moor("Night Pasture", sheep=1, others=[farm(sheep=2)], round=4).to_round(5)
    assert (table.goods["sheep"], table.goods_of(1)["sheep"]) == (2, 2)


def test_night_pasture_host_breeds_last_and_counts_newborn_guests():
    stabled = farm(yard="S . . . . / R . . . . / R . . . .", sheep=2)
    table = Moor("Night Pasture", sheep=1, others=[stabled], round=4).to_round(5)
    assert (table.goods["sheep"], table.goods_of(1)["sheep"]) == (2, 3)


def test_home_wood():
    table = Moor("Home Wood", boar=3, horses=3).use("Fell Trees", "fell D1")
    assert table.choices("release") == ["1 boar", "1 horse"]
    assert Moor("Home Wood", sheep=1, round=4).use("Sheep Market").settle().goods == {"sheep": 1}


def test_horse_trough_needs_an_unused_space_by_the_house():
    table = Moor("Horse Trough", horses=3)
    assert table.game.scores()[0].categories["unused"] == -5
    assert table.use("Farmland", "plow B3").settle().goods == {"horses": 1}


def test_peat_moss():
    assert not Moor(hand="Peat Moss").can_play()
    table = Moor("Peat Moss", yard=BARE, wood=3, reed=1).use("Farm Expansion", "room A1")
    assert (table.me.rooms, table.goods) == (3, {})


def test_building_plan():
    table = Moor("Building Plan", yard=BARE, wood=10, reed=4)
    table.use("Farm Expansion", "room A1", "room B1", "stable E1", "stable E2")
    assert table.spaces_with("stables") == "E1 E2" and table.at_turn
    assert Moor("Building Plan", wood=5, reed=2).use("Farm Expansion", "room B3").at_turn


def test_nature_reserve():
    table = played("Nature Reserve", yard=ONE_PASTURE, food=1)
    assert table.choices("fence") == ["B1", "D1", "C2"]
    assert table.do("fence D1").spaces_with("pastured") == "C1"
    assert Farm.from_position(table.game.state.position()).problems() == []
    assert table.use("Fell Trees", "fell D1").spaces_with("pastured") == "C1 D1"
    table = played("Nature Reserve", yard=ONE_PASTURE, food=1, moves=["fence D1"])
    assert "D1" not in table.use("Slash and Burn").choices("burn")


def test_special_pasture():
    table = played("Special Pasture", yard="1 . . T . / R M T T . / R M M T T", wood=5, round=2)
    assert table.choices("fence") == ["C1", "E1", "E2"]
    assert table.do("fence E1").use("Fencing").choices("fence") == ["B1", "E2"]


def test_moor_fire():
    table = Moor("Moor Fire", yard="M M . . . / R . . . . / R . . . .")
    assert not table.offers("drain")
    assert table.use("Cut Peat", "cut A1").turn_of(0).do("drain B1").spaces_with("fields") == "B1"


def test_cattle_collar():
    assert not Moor(hand="Cattle Collar", wood=1, round=7).can_play()
    table = Moor("Cattle Collar", cattle=1).use("Farmland", "plow E1", "plow E2")
    table.use("Slash and Burn", "burn D1", "plow C1")
    assert table.spaces_with("fields") == "C1 D1 E1 E2"
    assert Moor("Cattle Collar").use("Farmland", "plow E1").at_turn


def test_deep_plow():
    table = played("Deep Plow", *trinkets(2), wood=3, moves=["moor E1"])
    assert table.use("Farmland", "drain E1").at_turn
    assert table.spaces_with("fields") == "E1 E2"
    table = Moor("Deep Plow").use("Farmland", "skip", "plow C1", "drain B1")
    assert table.spaces_with("fields") == "B1 C1"


def test_wild_fields():
    table = played("Wild Fields", yard=FIELDS, food=2)
    assert table.choices("field") == ["E1", "E2", "B3"]
    assert table.do("field E1").choices("field") == ["B3"]
    assert table.do("field B3").use("Farmland").choices("plow") == ["E2", "C3"]


def tiles_offered(table):
    """Idle to round 14, and return what may be laid in which round."""
    found = {}
    while table.game.round < 14:
        if verbs := [verb for verb in ("forest", "moor", "field") if table.choices(verb)]:
            found[table.game.round] = verbs[0]
        table.idle()
    return found


def test_swamp_tree_nursery_and_surveyors_map():
    assert not Moor(hand="Swamp", round=5).can_play()
    assert tiles_offered(played("Swamp")) == {12: "moor"}
    assert not Moor("Well", hand="Tree Nursery", wood=1).can_play()
    assert tiles_offered(played("Tree Nursery", wood=1)) == {12: "forest", 13: "forest"}
    assert tiles_offered(played("Surveyor's Map", food=2)) == {
        11: "field",
        12: "moor",
        13: "forest",
    }


def test_thicket():
    table = played("Thicket", moves=["thicken D1", "thicken D2"])
    assert table.use("Slash and Burn").choices("burn") == ["C2", "D3", "E3"]
    table.do("burn E3").to_round(2).use("Fell Trees", "fell D1")
    assert (table.spaces_with("forests"), table.spaces_with("buried_forests")) == (
        "D1 C2 D2 D3",
        "D2",
    )


def test_bog_forest():
    table = played("Bog Forest", *trinkets(3), food=1, moves=["cover A1", "cover B1", "cover B2"])
    assert "Cut Peat" not in table.specials()
    assert table.use("Fell Trees", "fell B1").spaces_with("moors") == "B1"


def test_forest_swamp():
    assert tiles_offered(Moor("Forest Swamp", round=2).use("Cut Peat", "cut A1")) == {6: "forest"}


def test_farm_extension():
    table = played("Farm Extension", clay=1)
    assert len(table.choices("extend to")) == 2 * 4 + 2 * 2
    table.do("extend to F1 F2")
    assert table.game.scores()[0].categories["unused"] == -7
    assert "F2" in table.use("Farmland").choices("plow")


def test_moor_enclosures_may_touch_only_the_first_extension():
    table = Moor(hand=["Farm Extension", "Moor Enclosures"], house="stone", clay=1, stone=1)
    table.play("extend to F1 F2").to_round(2).play("extend to G1 G2")
    assert table.spaces_with("moors") == "A1 B1 B2 G1 G2"
    assert Farm.from_position(table.game.state.position()).problems() == []


def test_wedding_coach():
    table = played("Wedding Coach", yard=PENS, horses=4, wood=2, vegetables=1, moves=["grow"])
    assert (table.me.people, table.me.at_home) == (3, 1)


def test_forest_hut_lends_a_person_for_one_round():
    table = played("Forest Hut", wood=2, moves=["hut on D1"])
    assert table.use("Fell Trees", "fell D2").me.at_home == 1
    assert table.to_round(2).use("Slash and Burn", "burn D1").me.at_home == 3
    assert (table.to_round(3).me.at_home, table.me.people) == (2, 2)


def test_forest_hut_keeps_its_person_from_being_born():
    table = played("Forest Hut", wood=2, people=4, round=12, moves=["hut on D1"])
    assert "Urgent Wish for Children" not in table.use("Fell Trees", "fell D1").spaces()
    assert "Urgent Wish for Children" in table.to_round(13).spaces()
    assert not Moor(hand="Forest Hut", wood=2, people=5).can_play()


def test_agricultural_implement():
    table = (
        Moor("Agricultural Implement")
        .use("Forest")
        .use("Farmland", "plow C1", "Cut Peat", "cut A1")
    )
    assert table.goods == {"wood": 3, "fuel": 3}


def test_tool_shed_works_once_a_round_in_either_order():
    table = Moor("Tool Shed", "Moor Birch Trees").use(
        "Slash and Burn", "Cut Peat", "cut A1", "burn D1"
    )
    assert table.at_turn and table.goods == {"fuel": 3, "wood": 2}
    table.to_round(2).use("Cut Peat", "skip", "cut B1", "Slash and Burn")
    assert table.at_turn and table.spaces_with("fields") == "D1 D2"


def test_peat_cutting_rights():
    table = played("Peat-Cutting Rights", horses=1).wait_for("Rights: Cut Peat")
    assert table.game.round == 5
    assert "Fell Trees" not in table.do("Cut Peat", "cut A1").specials()
    assert table.goods["fuel"] == 3 and table.wait_for("Rights: Cut Peat").game.round == 8


def test_taps_gives_exactly_one_more_turn():
    table = Moor("Taps").use("Forest").use("Clay Pit").use("Hiring Fair")
    assert table.goods["food"] == 1 and table.game.round == 2


SEED = {"yard": FIELDS, "grain": 1}


def test_peat_fertilizer_and_sowing_machine():
    assert Moor("Peat Fertilizer", **SEED).use("Cut Peat", "cut A1").offers("sow grain on C1")
    assert Moor("Sowing Machine", "Home Wood", horses=2, **SEED).use("Hiring Fair").offers("sow")
    assert Moor("Sowing Machine", horses=1, **SEED).use("Hiring Fair").at_turn


def test_natures_fertilizer():
    table = Moor("Nature's Fertilizer", **SEED).use("Slash and Burn", "burn D1")
    assert table.choices("sow") == ["grain on D1"]
    table = played("Peat Burn-off", "Nature's Fertilizer", moves=["drain B1"], **SEED)
    assert table.choices("sow") == ["grain on B1"]


def test_hay_wagon():
    table = Moor("Hay Wagon", wood=2, reed=2, clay=2).use("Forest")
    assert table.offers("room B3") and table.offers("renovate")
    assert Moor("Hay Wagon", wood=5, reed=2).use("Reed Bank").at_turn


@pytest.mark.parametrize(
    ("name", "major"), [("Hearth Brush", "Tiled Oven"), ("Pastoral Letter", "Village Church")]
)
def test_moving_up_a_major_improvement(name, major):
    table = played(name, "Fireplace", "Heating Oven", reed=1, wood=2, clay=2, stone=4)
    assert not table.do(f"move up the {major}").use("Fishing").offers(f"build {major}")
    assert not table.to_round(2).use("Hiring Fair").offers(f"build {major}")
    assert table.use("Fishing", f"build {major}").bonus() == 1


def test_pastoral_letter_pays_for_the_church_too():
    assert Moor("Pastoral Letter", "Church").bonus() == 1


def test_family_burial_plot():
    table = played("Family Burial Plot", house="stone", stone=1, moves=["tombstone E1"])
    assert (table.bonus(), table.game.scores()[0].categories["unused"]) == (1, -4)
    assert "E1" not in table.use("Farmland").choices("plow")


def test_fire_brigade():
    assert not Moor(hand="Fire Brigade", clay=1, stone=1, food=4, fuel=3).can_play()
    table = played("Fire Brigade", clay=1, stone=1, food=4, fuel=4)
    assert (table.goods, table.bonus()) == ({"food": 6, "fuel": 4}, 4)


def test_land_parcel():
    assert played("Land Parcel", moves=["forest C1"]).bonus() == -3
    assert played("Land Parcel", yard=PENS, moves=["forest D3"]).bonus() == 2


def test_points_for_other_cards():
    assert Moor("Chamber of Commerce", "Joinery", "Pottery").bonus() == 2
    assert (
        Moor("Oven Damper", "Clay Oven", "Tiled Oven", "Oven Installation", "Fireplace").bonus()
        == 3
    )
    table = Moor("Bog Body", others=[farm("Museum of the Moors")])
    assert (table.bonus(0), table.bonus(1)) == (0, 1)


def test_church_removes_the_village_church_from_play():
    table = Moor("Village Church", hand="Church", fuel=2, others=[farm("Well")]).build("Church")
    assert (table.cards, table.goods["food"], table.game.state.stacks[4]) == (["Church"], 2, [])
    table.wait_for("1 point").do("pay 1 fuel for 1 point")
    assert (table.game.round, table.bonus()) == (2, 1)


@pytest.mark.parametrize(("horses", "points"), [(2, 0), (3, 1)])
def test_leather_saddle(horses, points):
    table = Moor("Leather Saddle", "Fireplace", yard=PENS, horses=horses, cattle=1)
    bonuses = table.do("cook 1 cattle for 3 food").game.scores()[0].bonuses
    assert [(bonus.card, bonus.points) for bonus in bonuses] == [("Leather Saddle", 1)] * points


def test_moor_archaeology_takes_a_fence():
    yard = "M . 1 1 1 / R . 2 2 2 / R M . . ."  # 13 fences
    table = Moor("Moor Archaeology", yard=yard, wood=9, round=2).use(
        "Cut Peat", "cut A1", "block A1"
    )
    assert (table.spaces_with("blocked"), table.bonus()) == ("A1", 1)
    table.use("Fencing", "fence C1")
    assert table.at_turn and table.to_round(3).use("Cut Peat").at_turn


def test_stock_breeding_prize():
    yard = "M M 1 2 T / R M 3 4 T / R T T T T"
    assert not Moor(hand="Stock-Breeding Prize", grain=1).can_play()
    table = played(
        "Stock-Breeding Prize", yard=yard, grain=1, players=4, sheep=3, boar=2, cattle=2, horses=2
    )
    assert table.bonus() == 3 * 2


def test_administration():
    for others, allowed in ((3, True), (4, False)):
        table = Moor(hand=["Administration", *trinkets(others)], wood=1, clay=2)
        assert table.use("Meeting Place").offers("Administration") == allowed
    table = Moor("Administration", "Well", "Church", food=20, round=13).wait_for("1 point")
    table.do("exchange 1 food for 1 point", "exchange 1 food for 1 point")
    assert (table.game.round, table.bonus()) == (14, 2) and not table.offers("1 point")


def test_an_upgrade_counts_as_a_major_improvement():
    assert Moor("Open Grill", hand="River Clay").can_play()
    assert not Moor("Taps", hand="River Clay", yard=THREE_ROOMS).can_play()
