import pytest
from table import FOUR_ROOMS, PENS, THREE_ROOMS, Table, farm, idlers

from farmcalc.rules.goods import STONE


def test_animal_tamer():
    assert Table(hand="Animal Tamer").play("get 1 grain").goods == {"grain": 1}
    table = Table("Animal Tamer", yard=THREE_ROOMS, sheep=1, boar=1, round=10)
    assert table.use("Cattle Market").at_turn
    assert table.use("Pig Market").offers("release")


def test_conservator_may_be_declined():
    table = Table("Conservator", clay=2, stone=2, reed=1, round=6).use("House Redevelopment")
    assert table.offers("renovate to clay")
    assert (table.do("renovate to stone").me.house, table.goods["clay"]) == (STONE, 2)


def test_hedge_keeper_saves_three_fences_an_action():
    table = Table("Hedge Keeper", wood=4, round=2).use("Fencing", "fence E1", "fence E2")
    assert (table.goods, len(table.me.farmyard.pastures)) == ({}, 2)


def test_hedge_keeper_needs_no_wood():
    table = Table("Hedge Keeper", yard=". . . . 1 / R . . . . / R . . . .", round=2)
    assert len(table.use("Fencing", "fence E2").me.farmyard.pastures) == 2


def test_plow_driver():
    table = Table("Plow Driver", house="stone", food=2).do("pay 1 food", "plow E1")
    assert (table.goods, table.at_turn) == ({"food": 1}, True)
    assert Table("Plow Driver", house="clay", food=2).at_turn


def test_adoptive_parents_child_works_and_eats_like_an_adult():
    table = Table("Adoptive Parents", yard=THREE_ROOMS, food=7, round=7)
    table.use("Basic Wish for Children").use("Clay Pit").use("pay 1 food", "Forest")
    assert table.to_round(8).goods == {"wood": 3, "clay": 1}
    assert table.me.begging == 0


def test_adoptive_parents_may_be_played_after_the_birth():
    table = Table(hand="Adoptive Parents", yard=THREE_ROOMS, food=1, round=5)
    table.use("Basic Wish for Children").play()
    assert table.use("pay 1 food", "Forest").goods == {"wood": 3}


def test_stable_architect():
    assert Table("Stable Architect", yard="S S . . 1S / R . . . . / R . . . .").bonus() == 2


def test_grocer():
    pile = ["wood", "grain", "reed", "stone", "vegetable", "clay", "reed", "vegetable"]
    table = Table("Grocer", food=9).do(*(f"buy 1 {good}" for good in pile))
    assert (table.goods["food"], table.offers("Grocer")) == (1, False)


def test_mushroom_collector():
    table = Table("Mushroom Collector").use("Forest", "put back 1 wood for 2 food")
    assert (table.goods, table.on_space("Forest")) == ({"wood": 2, "food": 2}, 1)


def test_roughcaster():
    table = Table("Roughcaster", house="clay", clay=10, reed=5, stone=4, round=6)
    assert table.use("Farm Expansion", "room A1", "room B1").goods["food"] == 3
    assert table.use("House Redevelopment").goods == {"food": 6}
    table = Table("Roughcaster", "Conservator", stone=2, reed=1, round=6)
    assert table.use("House Redevelopment").goods == {}


def test_wall_builder_pays_once_an_action():
    table = Table("Wall Builder", wood=10, reed=4).use("Farm Expansion", "room A1", "room B1")
    assert table.income("food") == {2: 1, 3: 1, 4: 1, 5: 1}


def test_scythe_worker():
    table = Table(hand="Scythe Worker", yard=". . Fg1 Fg3 Fv2 / R . . . . / R . . . .", round=4)
    table.play().wait_for("Scythe Worker")
    assert [move for move in table.moves if "Scythe" in move] == ["Scythe Worker: harvest D1"]
    assert table.do("harvest D1").goods == {"grain": 4, "vegetables": 1}


def test_seasonal_worker():
    assert Table("Seasonal Worker", round=5).use("Day Laborer").goods == {"food": 2, "grain": 1}
    table = Table("Seasonal Worker", round=6).use("Day Laborer", "get 1 vegetable")
    assert table.goods == {"food": 2, "vegetables": 1}


def test_wood_cutter():
    assert Table("Wood Cutter", players=3).use("Forest").use("Grove").goods == {"wood": 7}


def test_firewood_collector_is_paid_at_the_end_of_the_turn():
    table = Table("Firewood Collector").use("Farmland")
    assert table.goods == {}
    assert table.do("plow E1").use("Grain Seeds").goods == {"wood": 2, "grain": 1}
    assert table.to_round(3).use("Grain Utilization").settle().goods == {"wood": 3}


def test_clay_hut_builder():
    table = Table(hand="Clay Hut Builder", clay=2, reed=1, round=6).play()
    table.to_round(7).use("House Redevelopment")
    assert table.income("clay") == dict.fromkeys(range(8, 13), 2)
    assert Table(hand="A120", house="stone", round=12).play().income("clay") == {13: 2, 14: 2}


def test_frame_builder_applies_once_a_room():
    table = Table("Frame Builder", house="clay", wood=2, clay=6, reed=4)
    table.use("Farm Expansion", "room A1 for 1 wood + 3 clay + 2 reed", "room B1")
    assert (table.goods, table.me.rooms) == ({}, 4)
    four = {"yard": FOUR_ROOMS, "reed": 1, "wood": 2, "round": 6}
    assert "House Redevelopment" not in Table("Frame Builder", **four).spaces()
    assert "House Redevelopment" in Table("Frame Builder", clay=2, **four).spaces()


def test_priest():
    assert Table(hand="Priest", house="clay").play().goods == {"clay": 3, "reed": 2, "stone": 2}
    assert Table(hand="Priest", house="clay", yard=THREE_ROOMS).play().goods == {}
    assert Table(hand="Priest", house="stone").play().goods == {}


@pytest.mark.parametrize(("count", "points"), [(4, 0), (5, 2), (6, 3), (8, 5), (9, 7), (10, 9)])
def test_braggart(count, points):
    cards = ["Lasso", *(f"MAJ{number:02}" for number in range(1, count))]
    assert Table("Braggart", *cards, players=3).bonus() == points


def test_harpooner():
    table = Table("Harpooner", wood=1, people=3).use("Fishing", "pay 1 wood")
    assert table.goods == {"food": 4, "reed": 1}


def test_stonecutter():
    table = Table("Stonecutter", house="clay", stone=3, reed=1, wood=1, round=6)
    assert table.use("House Redevelopment", "build Well").goods == {}
    table = Table("Stonecutter", house="stone", stone=4, reed=2).use("Farm Expansion", "room A1")
    assert table.goods == {}
    assert Table("Stonecutter", hand="Lumber Mill", stone=1).can_play()


@pytest.mark.parametrize(
    ("space", "animal"), [("Sheep", "sheep"), ("Pig", "boar"), ("Cattle", "cattle")]
)
def test_animal_dealer(space, animal):
    table = Table("Animal Dealer", yard=PENS, food=2, round=10)
    table.use(f"{space} Market", f"pay 1 food for 1 {animal}")
    assert (table.goods, table.at_turn) == ({"food": 1, animal: 2}, True)


def test_conjurer():
    table = Table("Conjurer", players=4).use("Traveling Players")
    assert table.goods == {"food": 1, "wood": 1, "grain": 1}


def test_lutenist():
    table = Table("Lutenist", food=1, players=4).use("Traveling Players", seat=2)
    assert table.do("pay 2 food for 1 vegetable").goods == {"wood": 1, "vegetables": 1}
    assert Table("Lutenist", players=4).use("Traveling Players").goods == {"food": 1}


def test_pig_breeder():
    table = Table(hand="Pig Breeder", yard=PENS, boar=1, sheep=2, round=12).play()
    assert table.to_round(13).goods == {"boar": 3, "sheep": 2}
    cramped = Table("Pig Breeder", yard="S . . . . / R . . . . / R . . . .", boar=2, round=12)
    assert cramped.to_round(13).goods == {"boar": 2}


def test_cottager_builds_one_room_or_renovates():
    table = Table("Cottager", wood=10, reed=5, clay=3).use("Day Laborer")
    assert table.offers("renovate to clay")
    assert (table.do("room A1").at_turn, table.goods["wood"]) == (True, 5)


def test_groom():
    table = Table(hand="B089", house="stone", wood=1).play().to_round(2).do("stable E1")
    assert (table.goods, table.at_turn) == ({"wood": 1}, True)
    assert Table("B089", wood=1).at_turn


def test_assistant_tiller():
    assert Table("Assistant Tiller").use("Day Laborer", "plow E1").me.farmyard.fields


def test_master_bricklayer():
    table = Table("Master Bricklayer", yard=FOUR_ROOMS, wood=1, stone=1)
    assert (table.use("Major Improvement").cards[-1], table.goods) == ("Well", {})
    assert not Table("Master Bricklayer", hand="Lumber Mill", yard=FOUR_ROOMS).can_play()


def test_scholar_plays_one_card_a_round():
    table = Table("Scholar", hand=["Tutor", "Lasso"], house="stone", food=1, reed=1)
    assert table.do("play Tutor").at_turn
    assert table.to_round(2).do("play Lasso").goods == {}


def test_scholar_lets_a_plow_driver_start_at_once_but_not_a_manservant():
    assert (
        Table("Scholar", hand="A090", house="stone", food=2).do("play Plow Driver").offers("plow")
    )
    table = Table("Scholar", hand="Manservant", house="stone", food=1, round=12)
    assert (table.do("play Manservant").goods, table.income("food")) == ({}, {13: 3, 14: 3})


def test_organic_farmer():
    assert Table("Organic Farmer", yard=PENS, sheep=2).bonus() == 2
    assert Table("Organic Farmer", yard=PENS, sheep=11, boar=2).bonus() == 1


def test_tutor_counts_the_owners_later_occupations():
    table = Table("Grocer", hand=["Tutor", "Priest", "Conservator"], hands=[["Cottager"]], food=3)
    assert table.play().to_round(2).play(seat=1).to_round(3).play().to_round(4).play().bonus() == 2


@pytest.mark.parametrize(
    ("players", "advice"),
    [(1, {"grain": 2}), (2, {"clay": 3}), (3, {"reed": 2}), (4, {"sheep": 2}), (6, {"sheep": 2})],
)
def test_consultant(players, advice):
    assert Table(hand="Consultant", yard=PENS, players=players).play().goods == advice


def test_sheep_walker():
    table = Table("Sheep Walker", yard=PENS, sheep=3)
    table.do(*(f"exchange 1 sheep for 1 {good}" for good in ("boar", "vegetable", "stone")))
    assert table.goods == {"boar": 1, "vegetables": 1, "stone": 1}


def test_sheep_walker_takes_only_sheep_that_have_a_place():
    table = Table("Sheep Walker", round=4).to_round(6).use("Sheep Market")
    assert not table.offers("Sheep Walker")
    assert table.settle().turn_of(0).offers("Sheep Walker")


def test_sheep_walker_trades_a_last_lamb():
    table = Table("Sheep Walker", yard=PENS, sheep=2, round=14)
    table.until(lambda: table.goods["sheep"] == 3).do("exchange 1 sheep for 1 boar")
    assert table.finish().goods == {"sheep": 2, "boar": 1}


def test_manservant():
    table = Table("Manservant", house="clay", stone=2, reed=1, round=11).to_round(12)
    assert table.use("House Redevelopment").income("food") == {13: 3, 14: 3}


def test_oven_firing_boy():
    table = Table("Oven Firing Boy", "Clay Oven", grain=1).use("Forest", "bake 1 grain")
    assert table.goods == {"wood": 3, "food": 5}


def test_paper_maker_counts_itself_and_not_the_new_card():
    table = Table("Paper Maker", *idlers(2), hand="Priest", wood=1)
    assert table.use("Lessons").goods == {"food": 2}
    assert Table(hand="Paper Maker", wood=1).play().goods == {"wood": 1}


def test_childless():
    table = Table("Childless", yard=THREE_ROOMS).do("get 1 food + 1 vegetable")
    assert table.goods == {"food": 1, "vegetables": 1}
    assert Table("Childless", "Caravan").at_turn
    assert Table("Childless", yard=FOUR_ROOMS, people=3).at_turn


def test_small_scale_farmer():
    assert Table("B118", "Caravan", round=12).income("wood") == {13: 1, 14: 1}
    assert Table("B118", yard=THREE_ROOMS).goods == {}


def test_geologist():
    assert Table("Geologist").use("Forest").use("Reed Bank").goods["clay"] == 2
    assert [Table("Geologist", players=n).use("Clay Pit").goods["clay"] for n in (2, 3)] == [1, 2]


def test_roof_ballaster():
    table = Table(hand="Roof Ballaster", yard=THREE_ROOMS, food=2).play("pay 1 food")
    assert table.goods == {"food": 1, "stone": 3}


@pytest.mark.parametrize("house", ["wood", "clay", "stone"])
def test_carpenter(house):
    table = Table("Carpenter", house=house, reed=2, **{house: 3}).use("Farm Expansion", "room A1")
    assert table.goods == {}


@pytest.mark.parametrize(("round", "wood"), [(5, 4), (6, 3), (8, 3), (11, 2), (13, 1), (14, 0)])
def test_house_steward_wood(round, wood):
    assert Table(hand="House Steward", round=round).play().goods.get("wood", 0) == wood


def test_house_steward_rewards_all_with_the_most_rooms():
    table = Table("House Steward", others=[farm(yard=THREE_ROOMS)] * 2, players=3)
    assert [table.bonus(seat) for seat in range(3)] == [0, 3, 3]


def test_greengrocer():
    assert Table("Greengrocer").use("Grain Seeds").goods == {"grain": 1, "vegetables": 1}


def test_brushwood_collector():
    table = Table("Brushwood Collector", wood=7, clay=3, round=6).use("Farm Expansion", "room A1")
    assert table.use("House Redevelopment").goods == {}


def test_storehouse_keeper():
    table = Table("Storehouse Keeper", players=4).use("Resource Market", "get 1 clay")
    assert table.goods == {"reed": 1, "stone": 1, "food": 1, "clay": 1}


def test_pastor_is_paid_once_when_the_last_other_builds():
    table = Table("Pastor", others=[farm(wood=10, reed=4)])
    table.use("Farm Expansion", "room A1", seat=1).settle()
    gift = {"wood": 3, "clay": 2, "reed": 1, "stone": 1}
    assert table.goods == gift
    assert table.to_round(2).use("Farm Expansion", "room B1", seat=1).goods == gift
    assert Table(hand="Pastor").play().goods == {}
    assert Table(hand="Pastor", others=[farm(yard=THREE_ROOMS)]).play().goods == gift


def test_sheep_whisperer():
    table = Table(hand="Sheep Whisperer", round=3).play()
    assert table.income("sheep") == {5: 1, 8: 1, 11: 1, 13: 1}


def test_cattle_feeder():
    table = Table("Cattle Feeder", food=1).use("Grain Seeds", "pay 1 food for 1 cattle")
    assert table.goods == {"grain": 1, "cattle": 1}
