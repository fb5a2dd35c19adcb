import pytest
from table import FOUR_ROOMS, PENS, THREE_ROOMS, Table, farm, idlers

from farmcalc import Game

MAIN_BOARD = {
    "Farm Expansion", "Meeting Place", "Grain Seeds", "Farmland", "Lessons", "Day Laborer",
    "Forest", "Clay Pit", "Reed Bank", "Fishing",
}  # fmt: skip
STAGES = [
    {"Major Improvement", "Fencing", "Grain Utilization", "Sheep Market"},
    {"Basic Wish for Children", "House Redevelopment", "Western Quarry"},
    {"Vegetable Seeds", "Pig Market"},
    {"Cattle Market", "Eastern Quarry"},
    {"Urgent Wish for Children", "Cultivation"},
    {"Farm Redevelopment"},
]


def board(game):
    return {space.name for space in game.state.setup.spaces}


@pytest.mark.parametrize(
    ("players", "extension"),
    [
        (1, set()),
        (2, set()),
        (3, {"Grove", "Hollow", "Resource Market", "Lessons (flat)"}),
        (4, {"Copse", "Grove", "Hollow", "Resource Market", "Lessons (rising)",
             "Traveling Players"}),
    ],
)  # fmt: skip
def test_boards(players, extension):
    assert board(Game(players, seed=1)) == MAIN_BOARD | extension


@pytest.mark.parametrize(
    ("players", "space", "goods"),
    [
        (1, "Forest", {"wood": 4}),
        (2, "Forest", {"wood": 6}),
        (2, "Clay Pit", {"clay": 2}),
        (2, "Reed Bank", {"reed": 2}),
        (2, "Fishing", {"food": 2}),
        (2, "Day Laborer", {"food": 2}),
        (2, "Grain Seeds", {"grain": 1}),
        (3, "Grove", {"wood": 4}),
        (3, "Hollow", {"clay": 2}),
        (4, "Copse", {"wood": 2}),
        (4, "Hollow", {"clay": 4}),
        (4, "Resource Market", {"reed": 1, "stone": 1, "food": 1}),
        (4, "Traveling Players", {"food": 2}),
    ],
)
def test_goods_in_round_two(players, space, goods):
    assert Table(players=players).to_round(2).use(space).goods == goods


def test_the_three_player_resource_market_is_a_choice():
    assert Table(players=3).use("Resource Market", "get 1 stone").goods == {"stone": 1, "food": 1}


@pytest.mark.parametrize(
    ("players", "space", "fees"),
    [(2, "Lessons", [0, 1, 1]), (3, "Lessons (flat)", [2, 2, 2]),
     (4, "Lessons (rising)", [1, 1, 2]), (5, "Lessons (flat)", [2, 2, 2]),
     (5, "Lessons (rising)", [1, 1, 2])],
)  # fmt: skip
def test_lessons(players, space, fees):
    for played, fee in enumerate(fees):
        table = Table(*idlers(played), hand="Priest", food=5, players=players)
        assert table.use(space).goods == {"food": 5 - fee}


def test_starting_food_hands_and_decks():
    game = Game(4, seed=3, starting_player=2)
    assert ([game.goods(seat)["food"] for seat in range(4)], game.seat) == ([3, 3, 2, 3], 2)
    for player in game.players:
        assert sorted(card.kind for card in player.hand) == ["minor"] * 7 + ["occupation"] * 7
    decks = [Game(players, seed=1).state.setup.decks["occupations"] for players in (1, 2, 3, 4)]
    assert [len(deck) for deck in decks] == [34, 34, 41, 48]


def test_round_cards_are_shuffled_within_their_stages():
    orders = set()
    for seed in range(3):
        state = Table(game={"round_cards": (), "seed": seed}).finish().game.state
        names = [space.name for space in state.spaces[len(MAIN_BOARD) :]]
        orders.add(tuple(names))
        for stage in STAGES:
            assert {names.pop(0) for _ in stage} == stage
    assert len(orders) == 3


def test_a_space_takes_one_person_a_round():
    table = Table().use("Day Laborer")
    assert "Day Laborer" not in table.spaces(1) | table.spaces(0)
    assert "Day Laborer" in table.to_round(2).spaces()


def test_the_meeting_place_changes_the_order_from_the_next_round():
    table = Table(players=3).use("Meeting Place", seat=1)
    assert table.game.seat == 2
    assert table.to_round(2).game.seat == 1


def test_a_larger_family_takes_the_last_turns():
    table = Table(others=[farm(people=4)]).to_round(2)
    assert [entry.seat for entry in table.game.history()] == [0, 1, 0, 1, 1, 1]


def test_solo():
    assert Game(1, seed=1).goods(0)["food"] == 0
    table = Table(yard=THREE_ROOMS, food=9, players=1, round=7).use("Basic Wish for Children")
    assert table.to_round(8).goods == {"food": 2}  # 3 for an adult, 1 for a newborn
    table = Table(hand="B008", grain=1, players=1).play()
    assert (table.me.hand, table.cards) == ((), [])


def test_beginners_variant():
    game = Game(2, "none", seed=1)
    assert board(game) == MAIN_BOARD - {"Lessons"} | {"Side Job"}
    assert not game.players[0].hand
    assert "Side Job" not in board(Game(1, "none", seed=1))
    table = Table("Fireplace", wood=2, grain=1, game={"cards": "none"}).to_round(2)
    table.use("Meeting Place").use("Side Job", "bake 1 grain", "stable E1")
    assert (table.goods, table.at_turn) == ({"wood": 1, "food": 4}, True)


def test_a_draft_passes_the_packs_to_the_left():
    game = Game(3, seed=1, deal="draft")
    first = [move.card for move in game.legal_moves()]
    assert (game.round, len(first)) == (0, 7)
    for _ in range(5):
        game.play(game.legal_moves()[0])
    assert (game.seat, game.players[1].hand[1]) == (2, first[1])
    while game.round == 0:
        game.play(game.legal_moves()[0])
    assert len({card for player in game.players for card in player.hand}) == 3 * 14


def test_rooms_and_fields_must_adjoin():
    table = Table(wood=5, reed=2, yard=". . . . F / R . . . . / R . . . .")
    assert table.use("Farmland").moves == ["plow D1", "plow E2"]
    table.do("plow D1").use("Farm Expansion")
    assert {move.what for move in table.game.legal_moves() if move.verb == "room"} == {
        "A1", "B2", "B3",
    }  # fmt: skip


def test_limits_of_people_and_stables():
    table = Table(yard="R S S S S / R . . . . / R . . . .", people=5, wood=2, round=12)
    assert not {"Urgent Wish for Children", "Farm Expansion"} & table.spaces()


def test_growth_needs_a_room_unless_it_is_urgent():
    assert "Basic Wish for Children" not in Table(hand="Lasso", reed=1, round=12).spaces()
    table = Table(round=12).use("Urgent Wish for Children")
    assert (table.me.people, table.me.at_home) == (3, 1)


def test_what_comes_afterward_needs_the_renovation():
    table = Table(wood=9, stone=9, round=14)
    assert not {"House Redevelopment", "Farm Redevelopment"} & table.spaces()
    table = Table(yard=FOUR_ROOMS, wood=4, clay=4, reed=1, round=14)
    assert table.use("Farm Redevelopment", "fence E1").goods == {}


def test_cultivation_sows_the_new_field():
    table = Table(vegetables=1, round=13).use("Cultivation", "plow E1", "sow vegetables on E1")
    assert table.game.scores()[0].categories["vegetables"] == 2


def test_a_sown_field_yields_three_harvests():
    table = Table(yard=". . . . F / R . . . . / R . . . .", grain=1, round=3)
    assert table.use("Grain Utilization").income("grain") == {5: 1, 8: 1, 10: 1}


def test_a_child_born_in_a_harvest_round_eats_one_food():
    table = Table(yard=THREE_ROOMS, food=11, round=7).use("Basic Wish for Children")
    assert table.to_round(8).goods == {"food": 6}
    assert table.to_round(10).goods == {}


def test_there_are_six_harvests_and_begging_costs_three_points():
    score = Table().finish().game.scores()[0]
    assert score.categories["begging"] == -3 * 4 * 6


def test_food_must_be_paid_but_crops_need_not_be_eaten():
    table = Table(food=3, grain=2, round=4).to_round(5)
    assert (table.goods, table.me.begging) == ({"grain": 2}, 1)


def test_each_kind_gains_one_animal_if_there_is_room():
    table = Table(yard=PENS, sheep=6, boar=2, cattle=1, round=4)
    assert table.to_round(5).goods == {"sheep": 7, "boar": 3, "cattle": 1}


def test_the_player_chooses_which_newborn_gets_the_last_place():
    table = Table(yard=". . . 1 2 / R . . . . / R . . . .", sheep=2, boar=2, round=4)
    assert table.wait_for("breed").do("breed boar").goods == {"sheep": 2, "boar": 3}


def test_new_animals_may_be_cooked_without_a_place():
    table = Table("Fireplace", round=4).to_round(6).use("Sheep Market")
    table.do("cook 1 sheep for 2 food", "release 1 sheep")
    assert (table.goods, table.at_turn) == ({"food": 2, "sheep": 1}, True)


def test_dividing_a_pasture_keeps_its_sheep():
    table = Table(yard=". . . 1 1 / R . . . . / R . . . .", sheep=2, wood=1, round=2)
    assert (table.use("Fencing").goods, len(table.me.farmyard.pastures)) == ({"sheep": 2}, 2)


def test_fencing_offers_exactly_the_7963_layouts():
    pending = [Table(wood=15, round=2).use("Fencing").game]
    layouts = set()
    while pending:
        game = pending.pop()
        for move in game.legal_moves():
            fences = game.players[0].farmyard.fences | move.amount
            if move.verb == "fence" and fences not in layouts:
                layouts.add(fences)
                twin = game.copy()
                twin.play(move)
                assert twin.players[0].farmyard.fences == fences
                pending.append(twin)
    assert len(layouts) == 7963
