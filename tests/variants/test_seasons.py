"""Through the Seasons: what each season does to the supply, its space, and its changes."""

import pytest
from table import PENS, Table, farm

from farmcalc import Game
from farmcalc.errors import InputError
from farmcalc.setups.variants.seasons import SEASONS, season


def during(name, *cards, round=1, moor=0, **keys):
    first = SEASONS[(SEASONS.index(name) - round + 1) % 4]
    game = {"variants": [f"seasons-{first.lower()}"], "moor": moor}
    return Table(*cards, round=round, game=game, **keys)


def test_only_the_current_season_is_a_space_and_the_marker_goes_round():
    t = during("Autumn", goods={"wood": 2, "food": 20})
    for number, name in enumerate(["Autumn", "Winter", "Spring", "Summer", "Autumn"], 1):
        assert t.to_round(number).spaces() & set(SEASONS) == {name}


def test_the_seed_picks_the_first_season_unless_it_is_named():
    assert {season(Game(variants=["seasons"], seed=n).state) for n in range(30)} == set(SEASONS)
    assert season(Game(variants=["seasons", "seasons-spring"]).state) == "Spring"
    with pytest.raises(InputError, match="one first season"):
        Game(variants=["seasons-winter", "seasons-spring"])


@pytest.mark.parametrize(
    ("name", "piles"),
    [
        ("Winter", [3, 2, 0, 1, 0, 1, 1]),
        ("Spring", [2, 1, 1, 2, 1, 2, 1]),
        ("Summer", [3, 2, 2, 3, 1, 0, 2]),
        ("Autumn", [4, 3, 1, 2, 2, 1, 1]),
    ],
)
def test_the_season_changes_what_accumulates(name, piles):
    t = during(name, round=7, players=4)
    spaces = ["Forest", "Grove", "Clay Pit", "Hollow", "Reed Bank", "Western Quarry", "Fishing"]
    assert [t.on_space(space) for space in spaces] == piles
    assert t.on_space("Traveling Players") == 1


@pytest.mark.parametrize(("round", "harvests"), [(1, 6), (4, 6), (5, 5), (14, 1)])
def test_a_winter_child_costs_2_wood_and_1_food_per_harvest_left(round, harvests):
    t = during("Winter", round=round, goods={"wood": 2, "food": 6}).use("Winter")
    assert t.me.people == 3 and t.game.goods(0)["food"] == 6 - harvests and "wood" not in t.goods
    poor = during("Winter", round=round, goods={"wood": 2, "food": harvests - 1})
    assert "Winter" not in poor.spaces()


def test_in_winter_fishing_is_closed_until_round_11_but_fills():
    t = during("Winter", round=11)
    assert "Fishing" not in t.spaces() and t.to_round(12).on_space("Fishing") == 2
    assert "Fishing" in during("Winter", round=12).spaces()


def test_in_winter_every_field_costs_1_food():
    assert "Farmland" not in during("Winter").spaces()
    assert during("Winter", goods={"food": 1}).use("Farmland", "plow B1").goods == {}
    t = during("Winter", goods={"grain": 1}).use("Farmland", "plow B1")
    assert t.goods == {} and t.me.farmyard.fields
    t = during("Winter", hand="Shifting Cultivation", goods={"food": 3}).play("plow B1")
    assert t.goods == {} and t.me.farmyard.fields


def test_in_winter_the_field_of_farm_supplies_costs_2_food():
    t = during("Winter", players=6, goods={"food": 2}).use("Farm Supplies")
    assert t.do("pay 1 food to plow 1 field", "plow B1").goods == {}
    assert (
        not during("Winter", players=6, goods={"food": 1}).use("Farm Supplies").me.farmyard.fields
    )


def test_spring_breeds_and_sows_on_one_farm():
    other = farm(yard=PENS, goods={"sheep": 2})
    yard = "F . 1 1 1 / R . . . . / R . . . ."
    t = during("Spring", yard=yard, goods={"sheep": 2, "grain": 1}, others=[other])
    t.use("Spring", "hold a breeding phase", "sow grain on A1")
    assert t.goods == {"sheep": 3} and t.goods_of(1) == {"sheep": 2} and t.me.farmyard.crops


def test_in_spring_2_fences_are_free_once_1_is_paid():
    t = during("Spring", round=2, goods={"wood": 4}).use("Fencing", "fence D1 E1")
    assert t.settle().goods == {}
    t = during("Spring", round=2, yard=". . . 1 1 / R . . . . / R . . . .", goods={"wood": 1})
    assert t.use("Fencing", "fence D1").settle().goods == {}
    assert "Fencing" not in during("Spring", round=2, goods={"wood": 1}).spaces()
    t = during("Spring", "Hedge Keeper", round=2, goods={"wood": 1})
    assert t.use("Fencing", "fence D1 E1").settle().goods == {}


def test_summer_plows_and_either_bakes_or_sells_1_grain():
    t = during("Summer", "Fireplace", goods={"grain": 2}).use("Summer", "plow B1")
    assert t.offers("bake 2 grain")
    assert t.do("pay 1 grain for 4 food").at_turn and t.goods == {"grain": 1, "food": 4}


def test_in_summer_the_day_laborer_gets_grain():
    assert during("Summer").use("Day Laborer").goods == {"food": 2, "grain": 1}
    assert during("Autumn").use("Day Laborer").goods == {"food": 2}


@pytest.mark.parametrize(("players", "space"), [(2, "Farm Expansion"), (5, "House Building")])
def test_in_summer_each_room_brings_a_stable(players, space):
    t = during("Summer", players=players, goods={"wood": 10, "reed": 4})
    t.use(space, "room A1", "room B1").wait_for("stable").do("stable E1", "stable E2")
    assert t.at_turn and t.goods == {} and t.me.farmyard.stables.bit_count() == 2


@pytest.mark.parametrize(("name", "ill"), [("Summer", 0), ("Autumn", 2)])
def test_a_summer_harvest_needs_no_heating(name, ill):
    assert during(name, round=4, moor=3).to_round(5).me.people_in_bed == ill


def test_autumn_harvests_fields_and_gives_a_vegetable():
    t = during("Autumn", yard="Fg3 . . . . / R . . . . / R . . . .")
    t.use("Autumn", "hold a field phase", "get 1 vegetable")
    assert t.goods == {"grain": 1, "vegetables": 1}


def test_in_autumn_a_major_improvement_costs_1_resource_less():
    t = during("Autumn", goods={"wood": 2, "stone": 2}).use("Major Improvement")
    assert {move for move in t.moves if "Joinery" in move} == {
        "build Joinery for 1 wood + 2 stone",
        "build Joinery for 2 wood + 1 stone",
    }
