"""The rules of Farmers of the Moor, with every worked example of its rule book."""

import random

import pytest
from moor.moor_table import BARE, FIELDS, PENS, START, THREE_ROOMS, Moor
from table import farm

from farmcalc import Farm, Game, InputError
from farmcalc.engine import special_actions
from farmcalc.rules.grid import size

SEVEN = {
    "Cut Peat", "Fell Trees", "Slash and Burn", "Horse Market", "Hiring Fair", "Black Market",
    "Illicit Work",
}  # fmt: skip


def spaces(game):
    return [space.name for space in game.state.spaces]


def test_players_draw_different_start_cards_with_five_forests_and_three_moors():
    seen = set()
    for seed in range(10):
        yards = [player.farmyard for player in Game(6, moor=1, seed=seed).players]
        assert len(set(yards)) == 6
        seen.update(yards)
    assert len(seen) == 9
    assert {(size(y.forests), size(y.moors), size(y.unused)) for y in seen} == {(5, 3, 5)}


@pytest.mark.parametrize(("players", "cards"), [(2, 2), (3, 2), (4, 3), (5, 4), (6, 5)])
def test_each_special_action_is_on_exactly_one_card(players, cards):
    laid = special_actions.cards_in_play(Game(players, moor=1, seed=0).state)
    assert len(laid) == cards
    assert sorted(action.name for each in laid for action in each.card.actions) == sorted(SEVEN)


@pytest.mark.parametrize("players", range(1, 7))
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_board_and_the_hands(players, level):
    game = Game(players, moor=level, seed=3, deal="random")
    names = spaces(game)
    assert names[-1] == "Major Improvement" and "Infirmary" in names
    assert names.count("Resource Market") == 1
    assert names.count("Side Job") == (players == 6 or (level == 1 and players > 1))
    assert bool(game.state.space_named("Meeting Place").rate) == (level < 3 and players > 1)
    assert [len(stack) for stack in game.state.stacks] == [2] * 12
    hand = sorted((card.kind, card.box == "moor") for card in game.players[0].hand)
    assert hand == {
        1: [],
        2: [("minor", True)] * 7,
        3: [("minor", False)] * 3 + [("minor", True)] * 4 + [("occupation", False)] * 7,
    }[level]  # fmt: skip


def test_level_two_is_a_draft_of_all_117_cards():
    game = Game(2, moor=2, seed=0)
    assert [len(deck) for deck in game.state.setup.decks.values()] == [117]
    assert [move.verb for move in game.legal_moves()] == ["draft"] * 7


def test_level_three_passes_occupations_left_and_improvements_right():
    game = Game(3, moor=3, seed=0)
    for count, kind, moor, receiver in [
        (7, "occupation", False, 1),
        (4, "minor", True, 2),
        (3, "minor", False, 2),
    ]:
        pack = game.players[0].pack
        assert [(card.kind, card.box == "moor") for card in pack] == [(kind, moor)] * count
        goal = len(game.players[0].hand) + count
        for _ in range(3):
            game.play(game.legal_moves()[0])
        assert set(game.players[receiver].pack) < set(pack)
        while len(game.players[2].hand) < goal:
            game.play(game.legal_moves()[0])
    assert game.round == 1


def test_the_higher_levels_need_hand_cards():
    with pytest.raises(InputError, match="level 1"):
        Game(2, cards="none", moor=2)


def test_resource_market_for_two():
    assert Moor().use("Resource Market").goods == {"food": 1, "stone": 1}


def test_cut_peat_and_fell_trees():
    table = Moor().use("Cut Peat", "cut B2")
    assert (table.goods, table.spaces_with("moors"), table.me.at_home) == ({"fuel": 3}, "A1 B1", 2)
    table = Moor().use("Fell Trees", "fell D1")
    assert (table.goods, table.spaces_with("forests")) == ({"wood": 2}, "C2 D2 D3 E3")


def test_slash_and_burn_needs_a_neighbouring_field_if_there_is_any():
    assert Moor().use("Slash and Burn").choices("burn") == ["D1", "C2", "D2", "D3", "E3"]
    table = Moor(yard=FIELDS).use("Slash and Burn")
    assert table.choices("burn") == ["D1", "D2"]
    assert table.do("burn D2").spaces_with("fields") == "C1 C2 D2"
    assert "Slash and Burn" not in Moor(yard="F . . . T / R . . . . / R . . . .").specials()


def test_an_action_that_cannot_be_carried_out_cannot_be_chosen():
    assert Moor(yard=BARE).specials() == {"Hiring Fair"}


@pytest.mark.parametrize(
    ("players", "price", "wage"), [(2, 1, 1), (3, 0, 2), (4, 0, 1), (5, 1, 1), (6, 1, 1)]
)
def test_horse_market_and_hiring_fair(players, price, wage):
    table = Moor(players=players, food=5).use("Horse Market")
    assert table.goods == {"food": 5 - price, "horses": 1}
    assert Moor(players=players).use("Hiring Fair").goods == {"food": wage}


def test_a_horse_without_a_place_runs_away():
    assert Moor(horses=1, food=1).use("Horse Market").settle().goods == {"horses": 1}


def test_black_market_and_illicit_work():
    table = Moor(hand="Stone Wagon", fuel=1, wood=2).use("Black Market").settle()
    assert (table.cards, table.goods) == (["Stone Wagon"], {})
    table = Moor(fuel=1, food=1, clay=2).use("Illicit Work").settle()
    assert (table.cards, table.goods) == (["Fireplace"], {})


def test_wood_may_pay_the_fuel_of_a_special_action_but_not_twice():
    table = Moor(wood=1, food=1, clay=2).use("Illicit Work").settle()
    assert (table.cards, table.goods) == (["Fireplace"], {})
    assert not any("Black" in move for move in Moor(hand="Stone Wagon", wood=2).specials())


def test_a_card_is_used_twice_at_most_and_the_second_player_pays():
    rich = farm(yard=START, food=4)
    table = Moor(players=3, others=[rich, rich], food=4).use("Cut Peat", "cut A1")
    assert "Slash and Burn for 2 food" in table.specials(1)
    table.do("Slash and Burn", "burn D1")
    assert (table.goods_of(1), table.goods["food"]) == ({"food": 2}, 4)
    assert table.specials(2) == {"Fell Trees", "Hiring Fair"}
    assert "Cut Peat" in table.to_round(2).specials(0)


def test_nobody_takes_the_same_card_twice():
    table = Moor(food=4).use("Cut Peat", "cut A1")
    assert table.specials(0) == {"Horse Market for 1 food", "Hiring Fair"}
    state = table.game.state
    assert len(special_actions.cards_left(state, 0)) == 1


def test_the_work_phase_ends_with_the_last_person():
    table = Moor().use("Forest").use("Clay Pit")
    assert table.turn_of(0).game.round == 2


def test_an_extra_placement_is_no_special_action():
    table = Moor("Lasso", round=4).use("Sheep Market")
    assert table.offers("Forest") and not table.offers("Cut Peat")


def test_forests_and_moors_are_used_spaces_that_take_nothing():
    table = Moor(wood=15, round=2)
    assert table.game.scores()[0].categories["unused"] == -5
    assert table.use("Farmland").choices("plow") == ["C1", "E1", "E2", "B3", "C3"]
    table = Moor(wood=15, round=2).use("Fencing")
    assert set(table.choices("fence")) == {"C1", "E1", "E2", "B3", "C3", "E1 E2", "B3 C3"}
    assert Moor(wood=2).use("Farm Expansion").choices("stable") == ["C1", "E1", "E2", "B3", "C3"]


def test_example_forests_that_hem_in_a_pasture():
    assert "Fencing" not in Moor(yard=". . . T 1 / R . . . T / R . . . .", wood=9, round=2).spaces()


def after_heating(table):
    table.to_heating().idle()
    return table.goods


def test_example_two_people_in_three_wooden_rooms():
    table = Moor(yard=THREE_ROOMS, cold=True, round=4, food=5, fuel=5)
    assert after_heating(table) == {"food": 1, "fuel": 2}


def test_example_four_people_in_three_stone_rooms():
    table = Moor(yard=THREE_ROOMS, house="stone", people=4, cold=True, round=4, food=9, fuel=5)
    assert after_heating(table) == {"food": 1, "fuel": 4}


def test_a_clay_house_saves_one_fuel_and_wood_burns():
    table = Moor(yard=THREE_ROOMS, house="clay", cold=True, round=4, food=4, wood=2).to_heating()
    table.do("exchange 1 wood for 1 fuel", "exchange 1 wood for 1 fuel", "heat with 2 fuel")
    assert (table.goods, table.me.people_in_bed) == ({}, 0)


def test_people_in_bed_can_only_go_to_the_infirmary():
    table = Moor(cold=True, round=4, food=4, fuel=2).to_heating()
    table.do("heat with 1 fuel")
    assert (table.me.people_in_bed, table.goods) == (1, {"fuel": 1})
    assert table.use("Forest").spaces() == {"Infirmary"}
    assert "skip" not in table.moves and "Cut Peat" in table.moves
    table.do("Infirmary from bed")
    assert (table.me.people_in_bed, table.goods["food"]) == (0, 1)
    assert table.to_round(6).me.at_home == 2


def test_no_more_people_fall_ill_than_there_are():
    table = Moor(yard=THREE_ROOMS, cold=True, round=4, food=4).to_round(5)
    assert (table.me.people_in_bed, table.me.begging) == (2, 0)


def test_the_infirmary_takes_any_number_of_healthy_people():
    table = Moor().use("Infirmary").use("Infirmary", seat=1).use("Infirmary")
    assert (table.goods, table.goods_of(1)) == ({"food": 2}, {"food": 1})


def test_a_person_in_bed_scores_one_point():
    table = Moor(cold=True, round=14, food=4, fuel=1).finish()
    assert table.game.scores()[0].categories["people"] == 3 + 1


def test_example_five_horses_score_five_and_none_cost_a_point():
    scores = Moor(yard=PENS, horses=4, round=14).finish().game.scores()
    assert [score.categories["horses"] for score in scores] == [5, -1]


def test_a_tie_is_shared():
    table = Moor(yard=BARE, wood=1, round=14).finish()
    assert [score.rank for score in table.game.scores()] == [1, 1]


def test_fireplaces_and_hearths_cook_no_horses():
    assert not Moor("Fireplace", "Cooking Hearth", horses=1).offers("cook")


def solo_card(game):
    return special_actions.cards_in_play(game.state)[0].card


def solo(seed=1, **keys):
    return Moor(players=1, game={"seed": seed}, **keys)


def take_any(table):
    """Take a special action that needs no card."""
    table.do(sorted(m for m in table.specials() if not m.startswith(("Black", "Illicit")))[0])
    return table.do(table.moves[0]) if table.game.legal_moves()[0].where else table


def test_solo_setup():
    game = Game(1, moor=1, seed=0)
    assert game.goods(0)["food"] == 0 and game.state.space_named("Forest").rate == 2
    assert len(special_actions.pile(game.state)) == 9


def test_solo_a_used_card_is_discarded_and_the_next_one_is_known():
    table = solo(food=1)
    coming = special_actions.pile(table.game.state).top
    assert take_any(table).specials() == set()
    assert solo_card(table.to_round(2).game) is coming
    assert table.at_turn


def test_solo_two_food_keep_the_card_once_a_round():
    table = solo(food=9, yard=PENS)
    food = take_any(table).goods["food"]
    table.do("pay 2 food")
    assert table.goods["food"] == food - 2
    assert take_any(table).at_turn and table.specials() == set()


def test_solo_an_unused_card_stays_or_goes_under_the_pile():
    table = solo()
    first = solo_card(table.game)
    assert solo_card(table.to_round(2).do("keep card").game) is first
    seen = [solo_card(table.to_round(n).do("replace card").game) for n in range(3, 13)]
    assert len(set(seen)) == 10 and seen[-1] is first


def test_example_the_last_solo_card_serves_rounds_10_to_14():
    table = solo(food=99, fuel=20, clay=60, stone=20)
    seen = []
    for number in range(1, 15):
        seen.append(solo_card(table.to_round(number).game))
        best = max(table.specials(), key=lambda move: ("H" in move, "Cut" in move, move))
        table.do(best)
        while not table.at_turn and not table.offers("skip"):
            table.do(table.moves[0])
    assert len(set(seen[:10])) == 10 and set(seen[9:]) == {seen[9]}


def test_solo_the_order_of_the_pile_is_hidden():
    game = Game(1, moor=1, seed=0)
    thirds = set()
    for seed in range(12):
        twin = game.imagine(0, random.Random(seed))
        while twin.round < 2:
            twin.play("Infirmary")
        twin.play("replace card")
        thirds.add(special_actions.pile(twin.state).top)
    assert len(thirds) > 3


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("players", range(1, 7))
def test_random_games_end_in_farms_that_survive_a_game_file(players, level):
    game = Game(players, moor=level, seed=players * level)
    rng = random.Random(level)
    while not game.is_over:
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves) > 0
        game.play(rng.choice(moves))
    for seat in range(players):
        final = Farm.from_position(game.state.position(), seat)
        assert final.problems() == []
        assert (
            Farm(**final.to_dict(), moor=True).to_dict()["farmyard"] == final.to_dict()["farmyard"]
        )
