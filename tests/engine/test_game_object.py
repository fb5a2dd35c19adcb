import random

import pytest
from table import THREE_ROOMS, Table

from farmcalc import Farm, Game, InputError
from farmcalc import vocabulary as v
from farmcalc.scoring.validator import problems


def play_on(game, seed, moves=10_000):
    rng = random.Random(seed)
    while moves and not game.is_over:
        legal = game.legal_moves()
        assert len(set(legal)) == len(legal) > 0, game.decision
        game.play(rng.choice(legal))
        assert all(min(player.goods) >= 0 for player in game.players)
        moves -= 1
    return game


def texts(game):
    return [str(entry.move) for entry in game.history()]


def everything(game):
    state = game.state
    farms = [(p.goods.copy(), p.farmyard, p.cards, p.hand, p.pack, p.people) for p in game.players]
    return farms, state.stock.copy(), state.round_cards, state.piles, game.seed, game.legal_moves()


@pytest.mark.parametrize(
    ("players", "settings"),
    [
        *((n, s) for n in range(1, 7) for s in ({}, {"cards": "none"}, {"deal": "draft"})),
        *((n, {"variants": ["five-six-occupations", "isle-of-skye"]}) for n in (5, 6)),
    ],
    ids=str,
)
def test_random_games_end_in_possible_farms(players, settings):
    for seed in range(3):
        game = play_on(Game(players, seed=seed, **settings), seed)
        position = game.state.position()
        assert (game.is_over, game.round) == (True, 14)
        assert not [fault for farm in position.farms for fault in problems(farm, position)]


def test_the_same_seed_and_moves_give_the_same_game():
    first, second = play_on(Game(3, seed=5), 1), Game(3, seed=5)
    for entry in first.history():
        if not entry.forced:
            second.play(str(entry.move))
    assert (texts(second), second.scores()) == (texts(first), first.scores())
    assert Game(3, seed=5).players[0].hand != Game(3, seed=6).players[0].hand


@pytest.mark.parametrize("players", [2, 6])
def test_a_copy_is_independent(players):
    game = play_on(Game(players, seed=2), 2, moves=60)
    before = everything(game)
    twin = play_on(game.copy(), 3)
    assert everything(game) == before
    assert texts(play_on(game, 3)) == texts(twin)


@pytest.mark.parametrize("moves", [[], ["Forest"]], ids=["own turn", "another's turn"])
def test_games_that_differ_in_hidden_cards_look_alike(moves):
    views = []
    for seed, theirs in enumerate([["Tutor", "Lasso"], ["Grocer", "Manger"]]):
        game = Game(2, seed=seed, hands=[["Priest", "Canoe"], theirs], round_cards=["Fencing"])
        for move in moves:
            game.play(move)
        view = game.imagine(0, random.Random(7))
        views.append((everything(view), texts(play_on(view, 1))))
    assert views[0] == views[1]


def test_imagining_keeps_what_the_player_has_seen():
    game = Table(hand=["B008", "Lasso"], hands=[["Tutor"]], grain=1).play().game
    guesses = [game.imagine(0, random.Random(seed)) for seed in range(10)]
    for guess in guesses:
        assert guess.players[0].hand == game.players[0].hand
        assert sorted(card.kind for card in guess.players[1].hand) == ["minor", "occupation"]
        assert "B008" in [card.id for card in guess.players[1].hand]
    assert len({guess.players[1].hand for guess in guesses}) > 1


def test_a_what_if_beginning():
    mine = Farm(THREE_ROOMS, "clay", cards=["Wood Cutter", "Well"], wood=1)
    order = ["Sheep Market", "Fencing"]
    game = Game(2, seed=1, farms=[mine], hands=[["Lasso"]], round_cards=order, round=2)
    game.play("Forest")
    assert (game.round, game.goods(0)["wood"], game.goods(0)["food"]) == (2, 5, 0)
    assert [space.name for space in game.state.spaces[-2:]] == order
    assert not {"Lasso", "Wood Cutter"} & {card.name for card in game.players[1].hand}
    assert "Well" not in [card.name for stack in game.state.stacks for card in stack]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"players": 7}, "1 to 6"),
        ({"round": 15}, "round"),
        ({"round_cards": ["Cultivation"]}, "round 1"),
        ({"hands": [["Lasso"], ["Lasso"]]}, "twice"),
        ({"hands": [["Well"]]}, "hand card"),
        ({"farms": [Farm(sheep=5)]}, "impossible"),
        ({"deal": "draf"}, "draft"),
    ],
)
def test_a_beginning_that_cannot_be_is_refused(settings, words):
    with pytest.raises(InputError, match=words):
        Game(**settings)


def test_a_users_own_card_is_dealt_and_works():
    angler = v.occupation("Reed Angler", v.on(v.uses("Fishing"), v.gain(reed=2)))
    games = [Game(4, seed=seed, extra_cards=[angler]) for seed in range(10)]
    assert any(angler in player.hand for game in games for player in game.players)
    assert Table(hand=[angler]).play().use("Fishing").goods == {"reed": 2, "food": 1}


def test_a_users_own_improvement_has_a_cost_a_prerequisite_and_points():
    bench = v.minor_improvement("Bench", cost=v.goods(wood=1), prerequisite="3 rooms", points=2)
    assert bench.cost == "1 wood"
    assert not Table(hand=[bench], wood=1).can_play()
    table = Table(hand=[bench], wood=1, yard=THREE_ROOMS).play()
    assert (table.goods, table.game.scores()[0].categories["cards"]) == ({}, 2)


def test_a_trigger_may_mix_named_spaces_and_groups():
    rambler = v.occupation(
        "Rambler", v.on(v.uses(v.accumulating(v.CLAY), "Fishing"), v.gain(grain=1))
    )
    assert rambler.describe() == (
        "When you use a space where clay accumulates or Fishing, get 1 grain."
    )
    assert Table(rambler).use("Clay Pit").use("Fishing").goods["grain"] == 2


def test_a_discount_on_one_thing_needs_no_tuple():
    thatcher = v.occupation("Reed Saver", v.discount("rooms need no reed", v.ROOM, v.goods(reed=2)))
    assert Table(thatcher, wood=5).use("Farm Expansion", "room A1").me.rooms == 3


def test_a_faulty_card_is_refused():
    with pytest.raises(InputError, match="one by one"):
        v.uses(["Forest", "Grove"])
    with pytest.raises(InputError, match="name or id"):
        Game(hands=[[116]])
    with pytest.raises(InputError, match="when it happens"):
        v.occupation("Reed Angler", v.gain(reed=2))
    with pytest.raises(InputError, match="already has"):
        Game(extra_cards=[v.occupation("Grocer")])
