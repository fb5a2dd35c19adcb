from functools import partial

import pytest
import table as tables
from table import PENS, THREE_ROOMS, farm, idlers

Table = partial(tables.Table, players=5)
MAJOR = "Major Improvement"
ONE_PASTURE = ". . . 1 1 / R . . . . / R . . . ."
WOODS = ["Forest", "Grove", "Copse", "Riverbank Forest"]
LESSONS = ["Lessons", "Lessons (flat)", "Lessons (rising)"]


def pupils(*cards, **keys):
    """Seats 1 to 3 can each take Lessons."""
    hands = [["Priest"], ["Conservator"], ["Tutor"]]
    return Table(*cards, hands=hands, others=[farm(food=2)] * 3, **keys)


def others_use(table, spaces):
    for seat, space in enumerate(spaces, 1):
        table.use(space, seat=seat)
    return table


def test_off_siter():
    wish = "Basic Wish for Children"
    assert wish not in Table("Off-Siter", "Well", "Joinery", round=5).spaces()
    assert wish in Table("Off-Siter", "Well", "MAJ04", round=5).spaces()


def test_off_siter_goes_by_the_printed_cost():
    table = Table("Off-Siter", "Well", "MAJ01", round=5)
    table.use(MAJOR, "build Cooking Hearth (5 clay) by returning Fireplace (2 clay)")
    assert table.use("Basic Wish for Children").me.people == 3


def test_hayward_fences_without_a_person():
    table = Table("Hayward", wood=5).do("Hayward: build fences", "fence E1")
    assert (table.goods, table.me.at_home, table.game.seat) == ({"wood": 1}, 2, 0)


def test_hayward_makes_room_for_new_animals():
    table = Table("Hayward", wood=4, round=4).to_round(6).use("Sheep Market")
    assert table.do("build fences", "fence E1").goods == {"sheep": 3}
    assert table.at_turn


def test_hayward_takes_no_fencing_action():
    assert not Table("Hayward", "Hedge Keeper", wood=3).offers("Hayward")
    assert Table("Hayward", "Rammed Clay", clay=4).do("build fences", "fence E1").goods == {}
    assert not Table("Hayward", wood=9, round=2).use("Fencing", "fence E1").offers("Hayward")


def test_sidekick_goes_on_to_the_left():
    table = Table("Sidekick", yard=THREE_ROOMS, food=3, wood=4, round=8)
    table.use("Vegetable Seeds", "pay 1 food")  # round 8, then round 5; then nobody is left
    assert (table.me.people, table.goods["food"], table.offers("Sidekick")) == (3, 2, False)
    table = Table("Sidekick", people=3, food=2, clay=2, wood=4, yard=tables.FOUR_ROOMS, round=8)
    table.use("Vegetable Seeds", "pay 1 food", "pay 1 food", "fence E1")
    assert (table.me.at_home, table.goods) == (0, {"clay": 2, "vegetables": 1})


def test_sidekick_needs_a_free_card_to_the_left():
    assert Table("Sidekick", food=1, round=4).use("Sheep Market").at_turn
    table = Table("Sidekick", food=1, round=7).use("Sheep Market", seat=1)
    assert table.use("Western Quarry").at_turn


def test_boat_painter():
    table = others_use(Table("Boat Painter"), ["Fishing", "Traveling Players"])
    assert table.wait_for("Boat Painter").do("get 2 food").goods == {"food": 2}
    assert Table("Boat Painter").use("Fishing", seat=1).to_round(2).goods == {}


def test_clay_thief():
    table = Table("Clay Thief").do("skip").to_round(2).do("turn face down")
    assert (table.goods, table.on_space("Hollow")) == ({"clay": 6}, 0)
    assert (table.to_round(3).at_turn, table.me.occupations) == (True, 1)


def test_master_hora_buys_before_the_goods_are_taken():
    table = Table("Master Hora", food=1).use("Copse", "pay 1 food for 1 vegetable")
    assert table.goods == {"wood": 1, "vegetables": 1}
    assert Table("Master Hora").use("Traveling Players").at_turn
    assert Table("Master Hora", food=1).use("Grove").at_turn


def test_master_hora_can_open_lessons_and_never_strands_them():
    assert "Lessons (flat)" in Table("Master Hora", "Fireplace", hand="Priest", food=1).spaces()
    table = Table("Master Hora", hand="Priest", food=2)
    table.use("Lessons (flat)", "pay 1 food for 1 vegetable")  # The vegetable must be eaten.
    assert (table.goods, table.cards[-1]) == ({}, "Priest")


def test_hollow_gardener():
    assert Table("Hollow Gardener").use("Hollow").goods == {"clay": 3, "grain": 1}
    assert Table("A175").to_round(2).use("Hollow").goods == {"clay": 6, "vegetables": 1}


@pytest.mark.parametrize(("occupations", "wood", "after"), [(1, 5, 15), (1, 4, 4), (0, 5, 5)])
def test_wheelmaker(occupations, wood, after):
    others = [farm(wood=1)] * 4
    table = Table(*idlers(occupations), hand="Wheelmaker", wood=wood, food=1, others=others)
    assert table.play().goods["wood"] == after


def test_middleman_pays_its_owner_once_a_space():
    table = Table("Middleman", hand="Priest").use("Traveling Players", seat=1)
    assert table.goods_of(1) == {"food": 1}
    assert table.use("Copse").goods == {"wood": 1, "stone": 1, "food": 1}
    assert table.to_round(2).use("Copse").goods == {"wood": 2, "stone": 1, "food": 1}
    assert Table("Middleman", hand="Priest").use("Lessons (rising)").goods == {"stone": 1}


def test_carpenters_boy():
    table = Table("Carpenter's Boy", wood=5, reed=2, others=[farm(wood=10, reed=4)])
    table.use("Farm Expansion", "room A1").use("House Building", "room A1", "room B1", seat=1)
    assert table.goods == {"wood": 2}


def test_mountain_shepherd():
    table = Table("Mountain Shepherd", yard=PENS, round=11)
    assert table.use("Western Quarry").use("Eastern Quarry").goods == {"stone": 2, "sheep": 2}


@pytest.mark.parametrize(
    ("first", "second", "goods"),
    [
        ("get 1 food + 1 sheep", "pay 1 food for 1 food + 1 sheep", {"food": 4, "sheep": 2}),
        ("get 1 boar", "pay 1 food for 1 boar", {"food": 2, "boar": 2}),
        ("pay 1 food for 1 cattle", "pay 2 food for 1 cattle", {"cattle": 2}),
    ],
)
def test_animal_brander(first, second, goods):
    table = Table("Animal Brander", yard=PENS, food=3).use("Animal Market", first, second)
    assert (table.goods, table.at_turn) == (goods, True)


def test_livestock_sustainer():
    others = [farm("Well"), farm(clay=2)]
    table = Table("Joinery", hand="B169", others=others, boar=1, round=10).play()
    assert table.use("Sheep Market").at_turn
    assert table.to_round(11).use("Cattle Market").offers("release")
    table = Table(hand="B169", others=others, boar=1, round=10).play().use(MAJOR, seat=2)
    assert table.use("Sheep Market").to_round(11).use("Animal Market", "get 1 boar").at_turn


def test_corral_builder():
    table = Table("Corral Builder", round=8).wait_for("Corral Builder")
    assert table.game.round == 9
    assert table.do("fence E1").to_round(10).do("fence E2").to_round(11).at_turn


def test_greenhouse_builder():
    space = "Greenhouse Builder"
    assert space not in Table(space, wood=4).spaces()
    assert Table(space, round=8).use("Vegetable Seeds", seat=1).use(space).goods == {
        "vegetables": 1
    }
    assert space not in Table(space, round=8).spaces(1)
    table = Table(space, wood=4, clay=4, reed=1, round=6).use(space)
    assert table.offers("fence E1")
    assert table.do("renovate to clay", "build Fireplace (2 clay)").goods == {"wood": 4}


@pytest.mark.parametrize(("herders", "food"), [(2, 0), (3, 1), (4, 2), (5, 3), (6, 3)])
def test_cattle_caregiver(herders, food):
    table = Table("Cattle Caregiver", cattle=1, others=[farm(cattle=1)] * (herders - 1), players=6)
    assert table.goods.get("food", 0) == food


def test_sweeper_pays_once():
    table = Table("Sweeper").use("Copse").use("Traveling Players").to_round(2)
    assert table.do("Sweeper: turn face down").goods["food"] == 3
    assert not table.use("Copse").turn_of(0).offers("Sweeper")
    assert table.me.occupations == 1


def test_food_on_a_card_opens_a_purchase():
    table = Table("Sweeper", "Loess Gardener").use("Copse").use("Clay Pit")
    assert table.do("turn face down", "pay 1 food for 1 vegetable").goods["vegetables"] == 1


def test_riverbank_gardener():
    table = Table("Riverbank Gardener").use("Riverbank Forest")
    assert table.goods == {"wood": 1, "reed": 1, "vegetables": 1}


@pytest.mark.parametrize(
    ("fields", "goods"),
    [(2, {}), (3, {"food": 1}), (4, {"grain": 1}), (5, {"grain": 1}), (6, {"vegetables": 1})],
)
def test_field_overseer(fields, goods):
    def growing(count):
        return farm(yard=f"{'Fg1 ' * count}Fv1{' .' * (4 - count)} / R . . . . / R . . . .")

    table = Table("Field Overseer", food=4, others=[growing(2), growing(fields - 2)], round=4)
    assert table.to_round(5).goods == goods


def test_village_idiot_is_a_lone_occupation():
    table = Table(hand=["Village Idiot", "Priest", "Lasso"], food=1).play()
    assert [card.name for card in table.me.hand] == ["Lasso"]
    assert table.use("Meeting Place", seat=1).goods == {"wood": 1, "food": 2}
    assert "Lessons" not in Table("Priest", hand="Village Idiot", food=1).spaces()
    assert "Lessons" not in Table("Village Idiot", hand="Priest", food=1).spaces()


def test_stone_clawer_is_paid_once_a_turn():
    table = Table("Stone Clawer", "Moldboard Plow", "Assistant Tiller")
    assert table.use("Farmland", "plow E1", "plow E2").goods == {"stone": 1}
    assert table.use("Day Laborer", "plow E3").goods["stone"] == 2


def test_tag_along():
    table = Table("Tag-Along").use("Resource Market", seat=1).do("Tag-Along: Resource Market")
    assert table.goods == {"wood": 1, "reed": 1, "stone": 1}
    assert (table.me.at_home, table.game.seat) == (0, 2)


def test_wild_boar_hunter():
    table = others_use(Table("Wild Boar Hunter", wood=1), WOODS[:3]).wait_for("Hunter")
    assert table.do("pay 1 wood for 1 boar").goods == {"boar": 1}
    table = others_use(Table("Wild Boar Hunter", wood=1), WOODS[:2])
    assert table.until(lambda: not table.at_turn or table.game.round == 2).game.round == 2


@pytest.mark.parametrize(("round", "animal"), [(1, "cattle"), (2, "boar"), (3, "sheep"), (4, "")])
def test_game_teaser(round, animal):
    table = Table("Game Teaser").to_round(round).use("Fishing")
    assert table.goods == {"food": round} | ({animal: 1} if animal else {})


def test_fast_mason():
    table = Table("Fast Mason", stone=1, round=7).use("Hollow", "renovate to clay")
    assert table.use("Western Quarry", "renovate to stone").goods == {"clay": 1}
    assert Table("Fast Mason", clay=2, stone=2, round=7).use("Western Quarry").at_turn


def test_amateur_fencer():
    assert len(Table(hand="Amateur Fencer").play("fence E1").me.farmyard.pastures) == 1
    assert Table(hand="Amateur Fencer", yard=ONE_PASTURE).play().at_turn


def test_young_artist():
    table = Table("Young Artist", hand="Lasso", food=2, reed=1)
    table.wait_for("Young Artist").do("pay 1 food", "play Lasso")
    table.wait_for("Young Artist").do("pay 1 food")
    assert (table.goods, [card.kind for card in table.me.hand]) == ({}, ["minor", "minor"])


def test_booklet_note_young_artist_draws_six_cards_at_most():
    table = Table("Young Artist", food=40, players=6, round=10, game={"hands": ()})
    for _ in range(3):
        table.wait_for("Young Artist").do("pay 1 food")
        if table.offers("draw 2"):
            table.do("draw 2 minor improvements")
    assert len(table.me.hand) == 14 + 6
    assert not table.game.state.piles["minor improvements"]


def test_field_counter():
    table = Table("Field Counter", others=[farm("Moldboard Plow")])
    table.use("Farmland", "plow E1", "plow E2", seat=1).to_round(2).use("Farmland", "plow E1")
    assert table.use("turn face down").goods == {"food": 2}


def test_top_outer():
    table = Table("Top-Outer", others=[farm(wood=5, reed=2)]).to_round(3)
    table.use("House Building", "room A1", seat=1)
    assert (table.goods, table.on_space("Traveling Players")) == ({"food": 3}, 0)


def test_stone_custodian():
    assert Table("C174", round=12).to_round(13).goods == {"vegetables": 1}
    assert Table("C174", round=12).use("Eastern Quarry", seat=1).to_round(13).goods == {"grain": 1}
    assert Table("C174").to_round(2).goods == {}


@pytest.mark.parametrize(("earlier", "good"), [(0, "food"), (1, "grain"), (2, "vegetables")])
def test_village_teacher(earlier, good):
    table = others_use(pupils("Village Teacher", hand="Braggart", food=1), LESSONS[1:][:earlier])
    assert table.play().goods == {good: 1}


@pytest.mark.parametrize("space", ["Farmland", "Cultivation", "Farm Supplies"])
def test_cleanacre(space):
    assert Table("Cleanacre", players=6, food=1, round=13).use(space).goods["clay"] == 2


def test_mountain_hiker():
    table = Table("Mountain Hiker").use("Traveling Players", "pay 1 food for 1 stone")
    assert table.goods == {"stone": 1}
    assert Table("Mountain Hiker", food=1).use("Forest").at_turn


def test_on_site_reverend_comes_in_time_for_a_craft():
    table = Table("On-Site Reverend", "Joinery", round=4).wait_for("Reverend").do("get 1 wood")
    assert (table.game.round, table.offers("Joinery")) == (4, True)


def test_bovine_pioneer():
    table = Table("Bovine Pioneer", wood=7, round=2).use("Fencing", "fence E1", "fence E2")
    assert table.goods == {"cattle": 1}
    assert Table("Bovine Pioneer", yard=ONE_PASTURE, wood=1, round=2).use("Fencing").goods == {}


@pytest.mark.parametrize(("earlier", "animal"), [(1, "sheep"), (2, "boar"), (3, "cattle")])
def test_trapper(earlier, animal):
    table = others_use(Table("Trapper", food=1), WOODS[1:][:earlier])
    assert table.use("Forest", f"pay 1 food for 1 {animal}").goods == {"wood": 3, animal: 1}
    assert Table("Trapper", food=1).use("Forest").at_turn


def test_plowsmith_counts_only_the_pile():
    table = Table("Plowsmith", food=1, others=[farm("Wood Cutter")]).use("Forest", seat=1)
    assert table.at_turn
    table.to_round(2).use("Grove", "pay 1 food", "plow E1", seat=1)
    assert (table.goods, table.me.farmyard.fields.bit_count()) == ({}, 1)


def test_fold_builder():
    space = "Fold Builder"
    table = Table(space, wood=4, others=[farm(wood=4, food=1), farm(wood=4)])
    assert table.use(space, "fence E1", seat=1).goods_of(1) == {"sheep": 1}
    assert (table.goods, space in table.spaces()) == ({"wood": 4, "food": 1}, False)
    assert table.to_round(2).use(space, "fence E1").goods == {"food": 1, "sheep": 1}
    assert space not in table.to_round(3).spaces(2)
    assert space not in Table(space).spaces()


def test_senior_teacher():
    table = others_use(pupils("Senior Teacher"), LESSONS)  # The first of the three is free.
    assert table.goods == {"food": 2}


def test_putcher_maker():
    assert Table("Putcher Maker", reed=1).do("exchange 1 reed for 2 food").goods == {"food": 2}


def test_town_clerk():
    table = Table("Town Clerk", clay=2, others=[farm(clay=3)]).use(MAJOR)
    table.to_round(2).use(MAJOR, seat=1)
    assert table.use("turn face down").goods == {"food": 2}


def test_loess_gardener():
    table = Table("Loess Gardener", food=1).use("Clay Pit", "pay 1 food for 1 vegetable")
    assert table.goods == {"clay": 1, "vegetables": 1}


def test_countryman():
    def neighbour_renovates(*moves):
        yard, other = ". . . F F / R . . . . / R . . . .", farm("Cottager", clay=2, reed=1)
        table = Table("Countryman", yard=yard, grain=2, others=[other], round=6)
        return table.use(*moves, seat=1)

    table = neighbour_renovates("House Redevelopment").do("sow grain on E1")
    assert (table.goods, table.at_turn) == ({"grain": 1}, True)
    assert neighbour_renovates("Day Laborer", "renovate to clay").at_turn


def test_woodshacker():
    table = Table("Woodshacker", people=3, yard=THREE_ROOMS)
    assert [table.use(space).goods["clay"] for space in WOODS[:3]] == [1, 3, 3]
    assert table.to_round(2).use("Forest").goods["clay"] == 4


def test_graduate():
    assert Table(hand="Graduate", food=1).play().goods == {"reed": 2, "stone": 2}
    assert Table(hand="Graduate").play().goods == {}


def test_substitute_teacher():
    space = "Substitute Teacher"
    assert space not in others_use(pupils(space), LESSONS[:2]).spaces()
    table = others_use(pupils(space), LESSONS).use(space)
    assert table.offers("1 wood + 1 clay + 1 reed + 1 stone")
    assert table.do("get 1 grain + 1 vegetable").goods == {"grain": 1, "vegetables": 1}


def test_bullcatcher():
    order = [MAJOR, "Fencing", "Sheep Market", "Grain Utilization", "House Redevelopment"]
    table = Table("Bullcatcher", round=6, game={"round_cards": [*order, "Western Quarry"]})
    assert "Bullcatcher" not in table.use("Forest").use("Sheep Market", seat=1).spaces()
    table.to_round(7).use("Sheep Market", seat=1).use("Western Quarry", seat=2)
    assert "Bullcatcher" not in table.spaces(3)
    assert table.use("Bullcatcher").goods == {"wood": 3, "food": 2, "cattle": 1}


@pytest.mark.parametrize(("half", "animal"), [(1, "sheep"), (2, "boar"), (3, "cattle")])
def test_part_time_worker(half, animal):
    table = Table("Part-Time Worker").to_round(half).use("Grove", f"leave {half} wood")
    assert (table.goods, table.on_space("Grove")) == ({"wood": half, animal: 1}, half)
    assert Table("Part-Time Worker").use("Forest").at_turn


def test_what_the_part_time_worker_leaves_is_not_taken():
    table = Table("Part-Time Worker", "Hollow Gardener").to_round(2).use("Hollow", "leave 3 clay")
    assert table.goods == {"clay": 3, "grain": 1, "cattle": 1}


def test_exchanges_open_another_players_fold_builder():
    def guest(grain):
        return Table("Fold Builder", others=[farm("Grocer", wood=3, grain=grain)])

    assert "Fold Builder" in guest(2).spaces(1)
    assert "Fold Builder" not in guest(1).spaces(1)
