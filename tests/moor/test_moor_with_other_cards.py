"""Where the Moor's cards meet each other, and those of other decks."""

from moor.moor_table import FIELDS, PENS, Moor, played
from table import farm

from farmcalc import Farm

LAY_DOWN = "lay down 1 horse for 2 fuel"


def test_cattle_in_the_home_wood_stand_on_farmyard_spaces():
    woods = Farm(
        farmyard="T T T . . / R . . . . / R . . . .",
        cards=["Home Wood", "C134"],
        cattle=3,
        moor=True,
    )
    assert woods.score().categories["bonus"] == 3  # 1 for each space with cattle


def test_a_horse_without_a_place_cannot_be_laid_down():
    table = Moor("Bog Pony", sheep=1, food=1).use("Horse Market")
    assert not table.offers(LAY_DOWN)
    assert table.do("release 1 sheep").turn_of(0).do(LAY_DOWN).goods == {"horses": 1, "fuel": 2}


def test_a_standing_horse_can_be_laid_down_before_it_makes_way():
    table = Moor("Bog Pony", horses=1, food=1).use("Horse Market", LAY_DOWN)
    assert table.turn_of(0).do(LAY_DOWN).goods == {"horses": 1, "fuel": 4}


def test_the_forest_huts_person_returns_if_the_forest_goes_as_people_return_home():
    table = Moor(
        "Young Artist",
        hand=["Forest Hut", "Clear Felling"],
        yard="T . . . . / R . . . . / R . . . .",
        players=5,
        people=4,
        wood=2,
        food=1,
        round=12,
    )
    table.use("Meeting Place", "play Forest Hut").wait_for("Young Artist")
    table.do("pay 1 food", "play Clear Felling", "flood A1")
    assert "Urgent Wish for Children" in table.to_round(13).spaces()


def test_town_clerk_is_paid_for_an_upgrade_from_the_hand():
    table = played("Open Grill", "Town Clerk", "Fireplace", players=5)
    assert table.turn_of(0).do("turn face down").goods == {"food": 1}


def test_livestock_sustainer_counts_an_upgrade_from_the_hand():
    table = Moor(hand="B169", others=[farm("Open Grill")], players=5, boar=1, food=1).play()
    assert table.use("Horse Market").settle().goods == {"boar": 1, "horses": 1}


def test_field_overseer_counts_no_grain_outside_fields():
    sower = farm("No-Till Farming", yard="Fg2 Fg2 Fg2 . . / R . . . . / R . . . .", grain=1)
    table = Moor("Field Overseer", players=5, others=[sower], food=4, round=4)
    table.use("Grain Utilization", "sow grain on E3", seat=1)
    assert table.to_round(5).goods == {"food": 1}  # for 3 fields; 4 would bring a grain


def test_stone_clawer_is_paid_again_in_a_turn_with_a_special_action():
    table = Moor("Stone Clawer", "Cattle Collar", players=5, cattle=1)
    table.use("Farmland", "plow E1", "plow E2")
    assert table.goods["stone"] == 1
    assert table.use("Slash and Burn", "burn D1", "plow C1").goods["stone"] == 2


def test_the_fast_masons_offer_is_no_renovation_action_for_the_peat_hut():
    assert Moor("Fast Mason", "Peat Hut", players=5).use("Clay Pit").at_turn


def test_example_fuel_that_the_kiln_scores_serves_no_other_card():
    table = Moor("Peat Charcoal Kiln", "Grain Distillery", yard=FIELDS, fuel=3, grain=12)
    assert table.bonus() == 3  # All 3 fuel go to the distillery, and none is left for the kiln.


def test_example_both_horse_slaughterhouses_only_add_their_points():
    table = Moor("M001", "M002", yard=PENS, horses=1)
    assert table.choices("cook") == ["1 horse for 2 food"]
    assert table.game.scores()[0].categories["cards"] == 4


def test_example_nothing_moves_up_once_the_stone_oven_is_built():
    table = played("Hearth Brush", reed=1, others=[farm("Stone Oven")])
    assert table.at_turn and [card.name for card in table.game.state.stacks[6]] == ["Tiled Oven"]


def test_example_bog_pony_and_draughthorses_are_no_horses():
    assert Moor("Bog Pony", "Draughthorses").game.scores()[0].categories["horses"] == -1
