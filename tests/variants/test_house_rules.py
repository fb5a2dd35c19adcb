"""Each house rule of the appendix."""

import itertools

import pytest
from table import Table

from farmcalc import Game
from farmcalc import vocabulary as v
from farmcalc.rules.goods import ANIMALS
from farmcalc.rules.housing import animals_fit
from farmcalc.scoring.validator import problems

TWO_PENS = ". . . 1 2 / R . . . . / R . . . ."


def table(variants, *cards, **keys):
    return Table(*cards, game={"variants": variants.split()}, **keys)


def with_sheep_on_the_market(t, count):
    state = t.game.state
    state.stock[state.index_of(state.space_named("Sheep Market"))] = count
    return t


def market(variants, *cards, **keys):
    t = table(variants, *cards, round=4, **keys)
    return with_sheep_on_the_market(t, 4).use("Sheep Market")


def test_only_animals_that_found_a_place_can_be_cooked():
    assert market("", "Fireplace").offers("cook")
    t = market("house-before-cooking", "Fireplace")
    assert t.at_turn and t.goods == {"sheep": 1}
    assert t.turn_of(0).do("cook 1 sheep for 2 food").goods == {"food": 2}


def test_a_kind_of_animal_has_one_pasture_and_the_house():
    assert market("", yard=TWO_PENS).goods == {"sheep": 4}
    assert market("one-pasture-per-kind", yard=TWO_PENS).goods == {"sheep": 3}


def test_a_second_pasture_is_no_room_for_a_lamb_but_holds_another_kind():
    t = table("one-pasture-per-kind", yard=TWO_PENS, round=4, goods={"sheep": 3, "boar": 1})
    assert t.wait_for("breed").offers("breed nothing") and not t.offers("breed sheep")


@pytest.mark.parametrize("yard", [TWO_PENS, ". 3 1 1 2S / R . . . . / R . . . S"])
def test_the_game_and_the_validator_agree_on_one_pasture_for_each_kind(yard):
    t = table("one-pasture-per-kind", yard=yard)
    for herd in itertools.product(range(7), range(6), range(4)):
        for animal, count in zip(ANIMALS, herd, strict=False):
            t.me.goods[animal] = count
        assert animals_fit(t.me) == (not problems(t.me, t.game.state.position())), herd


def test_animals_that_cannot_be_used_stay_on_the_space():
    t = market("usable-animals-only")
    assert t.goods == {"sheep": 1} and t.on_space("Sheep Market") == 3 and t.at_turn


def test_cooking_is_a_use():
    t = market("usable-animals-only", "Fireplace")
    t.do("cook 1 sheep for 2 food", "cook 1 sheep for 2 food", "leave 1 sheep")
    assert t.goods == {"sheep": 1, "food": 4} and t.on_space("Sheep Market") == 1


def test_another_kind_can_make_way_but_no_animal_is_taken_to_be_released():
    t = market("usable-animals-only", goods={"boar": 1})
    assert t.moves == ["leave 1 sheep", "release 1 boar"]
    assert t.do("release 1 boar").goods == {"sheep": 1} and t.on_space("Sheep Market") == 3


def test_with_both_rules_what_cannot_be_housed_stays():
    t = market("usable-animals-only house-before-cooking", "Fireplace")
    assert t.goods == {"sheep": 1} and t.on_space("Sheep Market") == 3


def test_a_pasture_can_be_begun_in_one_action_and_closed_in_another():
    assert "Fencing" not in table("", round=2, goods={"wood": 2}).spaces()
    t = table("incomplete-pastures", round=2, goods={"wood": 4}).use("Fencing")
    t.do("loose fence E1 top for 1 wood", "loose fence E1 right", "done")
    assert t.goods == {"wood": 2} and not t.me.farmyard.pastures
    assert not problems(t.me, t.game.state.position())
    t.to_round(3).use("Fencing", "fence E1")
    assert t.goods == {} and t.me.farmyard.pastures == [t.me.farmyard.grid.mask("E1")]


def test_loose_fences_never_come_to_shut_in_a_field():
    yard = ". . . . . / R . F . . / R . . . ."
    t = table("incomplete-pastures", round=2, goods={"wood": 15}, yard=yard).use("Fencing")
    t.do(*[f"loose fence {edge}" for edge in ("C1 bottom", "B2 right", "C3 top")])
    assert t.offers("loose fence D2 right") and not t.offers("loose fence D2 left")
    t.do("done").to_round(3).use("Fencing")
    assert "fence E2" in t.moves and "fence D2" not in t.moves


def test_loose_fences_share_a_discount_with_the_pastures_of_their_action():
    t = table("incomplete-pastures", "Hedge Keeper", round=2, goods={"wood": 2})
    t.use("Fencing", "fence E1", "loose fence B2 bottom for 1 wood")
    assert t.goods == {}


def test_pastures_need_not_adjoin():
    keys = {"round": 2, "goods": {"wood": 4}, "yard": ". . . . 1 / R . . . . / R . . . ."}
    assert "fence B3" not in table("", **keys).use("Fencing").moves
    assert "fence B3" in table("separate-pastures", **keys).use("Fencing").moves


@pytest.mark.parametrize(
    ("space", "verb"), [("Farmland", "plow"), ("Fencing", "fence"), ("Farm Expansion", "stable")]
)
def test_with_strict_adjacency_the_first_piece_touches_the_house(space, verb):
    t = table("strict-adjacency", round=2, goods={"wood": 4}).use(space)
    sites = {move.what for move in t.game.legal_moves() if move.verb == verb}
    assert sites == {"A1", "B2", "B3"}


def test_with_strict_adjacency_the_first_pasture_may_touch_a_field_instead():
    t = table(
        "strict-adjacency", round=2, goods={"wood": 4}, yard=". . . . . / R F . . . / R . . . ."
    )
    assert set(t.use("Fencing").moves) == {f"fence {name}" for name in ("A1", "B1", "C2", "B3")}


def seats_in_round(game, spaces):
    seats = []
    for space in spaces:
        seats.append(game.seat)
        game.play(space)
    return seats


def test_larkin_gives_three_food_and_reverses_the_second_people_of_round_one():
    game = Game(3, cards="none", variants=["larkin-start"], seed=1, starting_player=1)
    assert [game.goods(seat)["food"] for seat in range(3)] == [3, 3, 3]
    spaces = ["Forest", "Meeting Place", "Clay Pit", "Reed Bank", "Fishing", "Grove"]
    assert seats_in_round(game, spaces) == [1, 2, 0, 0, 2, 1]
    assert seats_in_round(game, spaces) == [2, 0, 1, 2, 0, 1]


def test_strict_adjacency_holds_for_slash_and_burn():
    game = {"variants": ["strict-adjacency"], "moor": 3}
    t = Table(yard="T . . . T / R T . . . / R . . . .", game=game).use("Slash and Burn")
    assert t.offers("burn A1") and t.offers("burn B2") and not t.offers("burn E1")


def test_a_pasture_from_a_card_never_shuts_in_a_tile():
    t = table("incomplete-pastures", hand="Mini Pasture", goods={"food": 2})
    yard = t.me.farmyard
    t.me.farmyard = yard.changed(fences=yard.grid.border(yard.rooms) & ~yard.grid.sides[0])
    assert t.play().offers("fence B1") and not t.offers("fence A1")


def test_litters_may_change_pastures():
    yard = ". 1 1 2 3 / R . . . . / R . . . ."
    t = table(
        "one-pasture-per-kind", yard=yard, round=4, goods={"sheep": 2, "boar": 2, "cattle": 2}
    )
    t.wait_for("breed")
    assert {move for move in t.moves if move.startswith("breed")} == {
        "breed sheep + boar",
        "breed sheep + cattle",
        "breed boar + cattle",
    }


def test_a_fencing_action_from_a_card_can_build_a_loose_fence():
    fencer = v.occupation("Fencer", v.on_play(v.build_fences()))
    t = table("incomplete-pastures", hand=[fencer], goods={"wood": 1}).play("loose fence E1 top")
    assert t.goods == {} and t.me.farmyard.fences.bit_count() == 1


def test_a_card_that_borrows_the_fencing_space_offers_each_loose_fence_once():
    t = table("incomplete-pastures", "Greenhouse Builder", players=5, round=2, goods={"wood": 1})
    assert t.use("Greenhouse Builder").moves.count("loose fence E1 top for 1 wood") == 1
