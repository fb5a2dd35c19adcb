import pytest
from table import PENS, THREE_ROOMS, Table, farm, idlers

FULL_YARD = "F F F F F / R F F F F / R F F F F"
TWO_GRAIN_FIELDS = "R . . Fg1 Fg1 / R . . . . / R . . . ."


@pytest.mark.parametrize(
    ("name", "cost", "occupations", "points"),
    [
        ("Drinking Trough", {"clay": 1}, 0, 0),
        ("Handplow", {"wood": 1}, 0, 0),
        ("Threshing Board", {"wood": 1}, 2, 1),
        ("Manger", {"wood": 2}, 0, 0),
        ("Pond Hut", {"wood": 1}, 2, 1),
        ("Milk Jug", {"clay": 1}, 0, 0),
        ("Claypipe", {"clay": 1}, 0, 0),
        ("Basket", {"reed": 1}, 0, 0),
        ("Dutch Windmill", {"wood": 2, "stone": 2}, 0, 2),
        ("Corn Scoop", {"wood": 1}, 0, 0),
        ("Large Greenhouse", {"wood": 2}, 2, 0),
        ("Clearing Spade", {"wood": 1}, 0, 0),
        ("Lumber Mill", {"stone": 2}, 0, 2),
        ("Canoe", {"wood": 2}, 1, 1),
        ("Stone Tongs", {"wood": 1}, 0, 0),
        ("Shepherd's Crook", {"wood": 1}, 0, 0),
        ("Caravan", {"wood": 3, "food": 3}, 0, 0),
        ("Carpenter's Parlor", {"wood": 1, "stone": 1}, 0, 0),
        ("Moldboard Plow", {"wood": 2}, 1, 0),
        ("Lasso", {"reed": 1}, 0, 0),
        ("Loom", {"wood": 2}, 2, 1),
        ("Herring Pot", {"clay": 1}, 0, 0),
        ("Butter Churn", {"wood": 1}, 0, 1),
        ("Scullery", {"wood": 1, "clay": 1}, 0, 0),
        ("Three-Field Rotation", {}, 3, 0),
        ("Pitchfork", {"wood": 1}, 0, 0),
        ("Sack Cart", {"wood": 2}, 2, 0),
        ("Beanfield", {"food": 1}, 2, 1),
        ("Loam Pit", {"food": 1}, 3, 1),
        ("Hard Porcelain", {"clay": 1}, 0, 0),
        ("Acorns Basket", {"reed": 1}, 3, 0),
    ],
)
def test_cost_prerequisite_and_points(name, cost, occupations, points):
    table = Table(*idlers(occupations), hand=name, **cost).play()
    assert (table.goods, table.game.scores()[0].categories["cards"]) == ({}, points)
    if occupations:
        assert not Table(*idlers(occupations - 1), hand=name, **cost).can_play()


def test_shifting_cultivation_plows_and_travels():
    table = Table(hand="Shifting Cultivation", food=2, players=3).play("plow E1")
    assert (table.goods, table.cards, table.me.farmyard.fields.bit_count()) == ({}, [], 1)
    assert [[card.name for card in p.hand] for p in table.game.players] == [
        [], ["Shifting Cultivation"], [],
    ]  # fmt: skip
    assert not Table(hand="Shifting Cultivation", food=2, yard=FULL_YARD).can_play()


def test_clay_embankment():
    assert Table(hand="Clay Embankment", food=1, clay=5).play().goods == {"clay": 7}


def test_young_animal_market():
    assert Table(hand="Young Animal Market", sheep=1).play().goods == {"cattle": 1}


def test_drinking_trough_adds_after_a_stable_has_doubled():
    table = Table("Drinking Trough", yard=". . . . 1S / R . . . . / R . . . .", sheep=6, round=4)
    assert table.use("Sheep Market").at_turn
    assert table.finish().goods["sheep"] == 7  # 2 x 2 + 2, and the pet


def test_rammed_clay_mixes_with_wood():
    assert Table(hand="Rammed Clay").play().goods == {"clay": 1}
    table = Table("Rammed Clay", wood=2, clay=3, round=2).use("Fencing", "fence E1")
    assert table.do("done for 1 wood + 3 clay").goods == {"wood": 1}


def test_handplow():
    table = Table(hand="Handplow", wood=1, round=2).play().wait_for("Handplow: plow")
    assert (table.game.round, table.offers("skip")) == (7, True)
    assert table.do("plow E1").me.farmyard.fields


@pytest.mark.parametrize("space", ["Farmland", "Cultivation"])
def test_threshing_board(space):
    table = Table("Threshing Board", "Fireplace", grain=1, round=13)
    assert table.use(space, "bake 1 grain", "plow E1").goods == {"food": 2}


def test_sleeping_corner():
    wish, roomy = "Basic Wish for Children", farm(yard=THREE_ROOMS)
    table = Table("Sleeping Corner", yard=THREE_ROOMS, others=[roomy], round=5)
    assert table.use(wish, seat=1).use(wish).me.people == 3
    urgent = "Urgent Wish for Children"
    assert urgent not in Table("Sleeping Corner", round=12).use(urgent).spaces()
    assert Table(hand="Sleeping Corner", wood=1, yard=TWO_GRAIN_FIELDS).can_play()
    assert not Table(hand="Sleeping Corner", wood=1, yard=FULL_YARD).can_play()


@pytest.mark.parametrize(
    ("yard", "points"),
    [
        ("1 1 1 1 1 / R . . . . / R . . . .", 0),
        (". . 1 1 1 / R . 1 1 1 / R . . . .", 1),
        (". 1 1 1 1 / R . 1 1 1 / R . . . .", 2),
        (". . 1 1 1 / R . 1 1 1 / R . 1 1 1", 3),
        (". 1 1 1 1 / R . 1 1 1 / R . 1 1 1", 4),
    ],
)
def test_manger(yard, points):
    assert Table("Manger", yard=yard).bonus() == points


def test_big_country():
    table = Table(hand="Big Country", yard=FULL_YARD, round=11).play()
    assert (table.goods, table.bonus()) == ({"food": 6}, 3)
    assert not Table(hand="Big Country").can_play()


def test_wool_blankets():
    assert [Table("Wool Blankets", house=h).bonus() for h in ("wood", "clay", "stone")] == [3, 2, 0]
    assert Table(hand="Wool Blankets", yard=PENS, sheep=5).play().goods == {"sheep": 5}
    assert not Table(hand="Wool Blankets", yard=PENS, sheep=4).can_play()


def test_pond_hut():
    assert Table(*idlers(2), hand="Pond Hut", wood=1).play().income("food") == {2: 1, 3: 1, 4: 1}
    assert not Table(*idlers(3), hand="Pond Hut", wood=1).can_play()


@pytest.mark.parametrize("seat", [0, 2])
def test_milk_jug(seat):
    table = Table("Milk Jug", players=3, round=10).use("Cattle Market", seat=seat)
    assert [table.goods_of(each)["food"] for each in range(3)] == [3, 1, 1]


def test_claypipe_counts_what_was_gained_even_if_spent():
    table = Table("Claypipe").to_round(2).use("Forest").use("Clay Pit")
    assert table.to_round(3).goods["food"] == 2
    spent = Table("Claypipe").to_round(3).use("Forest").use("Fencing", "fence E1", "done")
    assert spent.to_round(4).goods == {"wood": 5, "food": 2}


def test_claypipe_ignores_the_start_of_the_round():
    table = Table("Claypipe", "Small-scale Farmer").to_round(2).use("Forest")
    assert "food" not in table.to_round(3).goods


def test_junk_room_counts_itself_majors_and_traveling_cards():
    table = Table(hand=["Junk Room", "B008"], wood=1, clay=3, grain=1).play()
    assert table.goods["food"] == 1
    assert table.use("Major Improvement", "build Fireplace (2 clay)").goods["food"] == 2
    assert table.play().goods == {"food": 3, "vegetables": 1}


def test_basket_may_leave_more_than_was_taken():
    table = Table("Basket", wood=1, players=4).use("Copse", "put back 2 wood for 3 food")
    assert (table.goods, table.on_space("Copse")) == ({"food": 3}, 2)


@pytest.mark.parametrize(("round", "food"), [(4, 4), (5, 7), (6, 4), (14, 7)])
def test_dutch_windmill(round, food):
    table = Table("Dutch Windmill", "Fireplace", grain=2, round=round)
    assert table.use("Grain Utilization", "bake 2 grain").goods == {"food": food}


def test_corn_scoop():
    assert Table("Corn Scoop").use("Grain Seeds").goods == {"grain": 2}


def test_large_greenhouse():
    table = Table(*idlers(2), hand="Large Greenhouse", wood=2, round=6).play()
    assert table.income("vegetables") == {10: 1, 13: 1}


def test_clearing_spade():
    table = Table("Clearing Spade", yard=". . F F Fv2 / R . . . . / R . . . .")
    table.do("move vegetable from E1 to D1")
    assert not table.offers("Clearing Spade")
    assert table.to_round(5).goods == {"vegetables": 2}


def test_clearing_spade_can_meet_a_prerequisite_on_the_way():
    yard = "F F F F Fv2 / R . . . Fg3 / R . . . ."
    setting = {"hand": "Strawberry Patch", "wood": 1, "yard": yard, "round": 5}
    assert Table("Clearing Spade", **setting).offers("Major Improvement")
    assert not Table(**setting).offers("Major Improvement")


def test_lumber_mill():
    assert Table("Lumber Mill", hand="Manger", wood=1).play().goods == {}
    assert Table("Lumber Mill", stone=3).use("Major Improvement").cards[-1] == "Well"
    assert not Table(*idlers(4), hand="Lumber Mill", stone=2).can_play()


def test_canoe():
    assert Table("Canoe").use("Fishing").goods == {"food": 2, "reed": 1}


def test_stone_tongs():
    assert Table("Stone Tongs", round=7).use("Western Quarry").goods == {"stone": 2}
    assert Table("Stone Tongs", players=4).use("Resource Market").goods["stone"] == 1


@pytest.mark.parametrize(
    ("pastures", "sheep"),
    [
        (["D1 E1 D2 E2"], 2),
        (["C1 D1 E1"], 0),
        (["B1 C1 B2 C2", "D1 E1 D2 E2"], 4),
        (["D1 E1 D2 E2", "D1 E1"], 0),
    ],
)
def test_shepherds_crook(pastures, sheep):
    table = Table("Shepherd's Crook", wood=15, round=2)
    table.use("Fencing", *(f"fence {spaces}" for spaces in pastures)).settle()
    assert table.goods.get("sheep", 0) == sheep


def test_shepherds_crook_ignores_a_division():
    yard = ". . 1 1 1 / R . 1 1 1 / R . . . ."
    table = Table("Shepherd's Crook", yard=yard, wood=2, round=2).use("Fencing", "fence C1 C2")
    assert table.settle().goods == {}


def test_mini_pasture_must_adjoin():
    table = Table(hand="Mini Pasture", food=2, yard=". . . . 1 / R . . . . / R . . . .").play()
    assert set(table.moves) == {"Mini Pasture: fence D1", "Mini Pasture: fence E2"}
    assert (table.do("fence D1").goods, len(table.me.farmyard.pastures)) == ({}, 2)


def test_market_stall():
    assert Table(hand="B008", grain=1).play().goods == {"vegetables": 1}


def test_caravan_houses_a_person_and_is_no_room():
    table = Table("Caravan", round=5).use("Basic Wish for Children")
    assert (table.me.people, table.me.rooms) == (3, 2)


def test_carpenters_parlor():
    table = Table("Carpenter's Parlor", wood=2, reed=2).use("Farm Expansion", "room A1")
    assert (table.goods, table.me.rooms) == ({}, 3)
    assert "Farm Expansion" not in Table("B013", house="clay", clay=2, reed=2).spaces()


def test_mining_hammer():
    assert Table(hand="Mining Hammer", wood=1).play().goods == {"food": 1}
    table = Table("Mining Hammer", clay=2, reed=1, round=6).use("House Redevelopment", "stable E1")
    assert (table.goods, table.me.farmyard.stables.bit_count()) == ({}, 1)


def test_moldboard_plow_works_twice():
    table = Table("Moldboard Plow").use("Farmland", "Moldboard Plow: plow E1", "plow E2")
    table.to_round(2).use("Farmland", "skip", "plow E3")
    table.to_round(3).use("Farmland", "Moldboard Plow: plow D1", "plow D2")
    assert not table.to_round(4).use("Farmland").offers("Moldboard")


def test_lasso_in_either_order_and_for_two_people_only():
    table = Table("Lasso", people=3, round=4).use("Sheep Market", "Lasso: Forest")
    assert (table.game.seat, table.goods) == (1, {"sheep": 1, "wood": 3})
    table = Table("Lasso", people=3, round=4).use("Forest")
    assert table.moves == ["Lasso: Sheep Market", "skip"]
    assert table.do("Sheep Market").game.seat == 1


def test_lasso_asks_nothing_once_all_are_placed():
    table = Table("Lasso", grain=1, round=4).use("Forest", "skip").use("Sheep Market")
    assert table.game.seat == 1


def test_lasso_with_an_adopted_child():
    table = Table("Lasso", "Adoptive Parents", yard=THREE_ROOMS, food=1, round=5)
    table.use("Forest", "skip").use("Basic Wish for Children", "pay 1 food")
    assert table.do("Sheep Market").goods == {"wood": 3, "sheep": 1}


def test_bread_paddle():
    assert Table(hand="Bread Paddle", wood=1).play().goods == {"food": 1}
    table = Table("Bread Paddle", "Fireplace", hand="Scythe Worker").play("bake 1 grain")
    assert table.goods == {"food": 2}


def test_mantelpiece():
    table = Table(hand="Mantelpiece", house="clay", stone=3, reed=1, round=6).play()
    assert (table.bonus(), table.game.scores()[0].categories["cards"]) == (8, -3)
    assert "House Redevelopment" not in table.spaces()
    assert not Table(hand="Mantelpiece", stone=1).can_play()


def test_bottles_count_a_newborn():
    table = Table(hand="Bottles", yard=THREE_ROOMS, clay=3, food=3, round=5)
    table.use("Basic Wish for Children", "play Bottles")
    assert (table.goods, table.game.scores()[0].categories["cards"]) == ({}, 4)


@pytest.mark.parametrize(("sheep", "food"), [(0, 0), (1, 1), (3, 1), (4, 2), (7, 3)])
def test_loom(sheep, food):
    table = Table("Loom", yard=PENS, sheep=sheep, food=5, round=4)
    assert table.bonus() == sheep // 3
    assert table.to_round(5).goods["food"] == 1 + food


def test_strawberry_patch_counts_a_field_card():
    beans, yard = {"name": "Beanfield", "vegetables": 1}, ". . . . Fv1 / R . . . . / R . . . ."
    table = Table(beans, hand="Strawberry Patch", yard=yard, wood=1, round=12).play()
    assert table.income("food") == {13: 1, 14: 1}
    assert not Table(hand="Strawberry Patch", yard=yard, wood=1).can_play()


def test_herring_pot():
    assert Table("Herring Pot").use("Fishing").income("food") == {2: 1, 3: 1, 4: 1}


def test_butter_churn():
    table = Table("Butter Churn", yard=PENS, sheep=8, cattle=3, food=4, round=4)
    assert table.to_round(5).goods["food"] == 3
    assert not Table(*idlers(4), hand="Butter Churn", wood=1).can_play()


def test_brook():
    for space in ("Reed Bank", "Clay Pit", "Forest"):
        assert Table("Brook").use(space).goods["food"] == 1
    sheep_first = {"round_cards": ["Sheep Market"]}
    assert Table("Brook", game=sheep_first).use("Sheep Market").goods["food"] == 1
    assert "food" not in Table("Brook", round=4).use("Sheep Market").goods
    assert Table(hand="Brook").use("Fishing").can_play()
    assert not Table(hand="Brook").use("Fishing", seat=1).can_play()


def test_scullery():
    assert Table("Scullery", round=12).income("food") == {13: 1, 14: 1}
    assert Table("Scullery", house="clay", round=12).income("food") == {}


@pytest.mark.parametrize(("fields", "food"), [("F Fg1 Fv1", 4), ("Fg1 Fg2 Fv2", 1)])
def test_three_field_rotation_looks_before_the_crops_are_taken(fields, food):
    table = Table("B061", yard=f". . {fields} / R . . . . / R . . . .", food=5, round=4)
    assert table.to_round(5).goods["food"] == food


def test_pitchfork():
    assert Table("Pitchfork").use("Grain Seeds").goods == {"grain": 1}
    table = Table("Pitchfork").use("Farmland", "plow E1", seat=1).use("Grain Seeds")
    assert table.goods == {"grain": 1, "food": 3}


def test_sack_cart():
    table = Table(*idlers(2), hand="Sack Cart", wood=2, round=5).play()
    assert table.income("grain") == {8: 1, 11: 1, 14: 1}


def test_beanfield_grows_only_vegetables_and_is_no_tile():
    assert "Grain Utilization" not in Table("Beanfield", grain=1, round=3).spaces()
    table = Table("Beanfield", vegetables=1, round=3).use("Grain Utilization").settle()
    categories = table.game.scores()[0].categories
    assert (categories["vegetables"], categories["fields"]) == (2, -1)
    assert table.to_round(5).goods == {"vegetables": 1}


def test_thick_forest_takes_no_clay():
    table = Table(hand="Thick Forest", clay=5, round=8).play()
    assert (table.goods, table.income("wood")) == ({"clay": 5}, {10: 1, 12: 1, 14: 1})
    assert not Table(hand="Thick Forest", clay=4).can_play()


def test_loam_pit_pays_for_the_cottager():
    table = Table("Loam Pit", "Cottager", reed=1).use("Day Laborer", "renovate to clay")
    assert table.goods == {"clay": 1, "food": 2}


@pytest.mark.parametrize("stone", [1, 2, 3])
def test_hard_porcelain(stone):
    table = Table("Hard Porcelain", clay=stone + 1)
    assert table.do(f"exchange {stone + 1} clay for {stone} stone").goods == {"stone": stone}


def test_acorns_basket():
    table = Table(*idlers(3), hand="Acorns Basket", reed=1).play()
    assert table.income("boar") == {2: 1, 3: 1}
