import random

import pytest

from farmcalc import Game
from farmcalc.bots.bot import play_out
from farmcalc.bots.first_free import FirstFreeBot, board_order
from farmcalc.errors import InputError
from farmcalc.tournaments import Tournament, simulate_tournament
from farmcalc.tournaments.simulation import deal_of, entrants

WISH = "Basic Wish for Children"
STAGE_1 = ["Sheep Market", "Fencing", "Major Improvement", "Grain Utilization"]


def round_cards(game):
    return [space.name for space in [game.state.spaces[-1], *game.state.round_cards]]


def test_round_five_is_fixed_and_the_rest_is_shuffled():
    games = [Game(4, seed=seed, variants=["tournament"]) for seed in range(20)]
    assert {round_cards(game)[4] for game in games} == {WISH}
    assert {round_cards(game)[5] for game in games} == {"House Redevelopment", "Western Quarry"}
    guesses = [games[0].imagine(0, random.Random(seed)) for seed in range(20)]
    assert {round_cards(game)[4] for game in guesses} == {WISH}


def test_another_card_for_round_five_is_refused():
    with pytest.raises(InputError, match="cannot come in round 5"):
        Game(4, variants=["tournament"], round_cards=[*STAGE_1, "Western Quarry"])


def test_the_board_is_read_down_and_then_across():
    assert board_order(Game(3, seed=1, round_cards=STAGE_1, round=3).state) == [
        "Grove", "Resource Market", "Hollow", "Lessons (flat)",
        "Farm Expansion", "Meeting Place", "Grain Seeds", "Farmland", "Lessons", "Day Laborer",
        "Sheep Market", "Forest", "Clay Pit", "Reed Bank", "Fishing",
        "Fencing", "Major Improvement",
    ]  # fmt: skip


def test_first_free_passes_over_taken_and_illegal_spaces():
    game, placed = Game(2, seed=1), []
    while game.round == 1:
        move = FirstFreeBot().choose(game)
        placed += [move.space.name] if move.space else []
        game.play(move)
    # Nobody has the wood for Farm Expansion.
    assert placed == ["Meeting Place", "Grain Seeds", "Farmland", "Lessons"]


def test_first_free_eats_its_grain_before_it_begs():
    game = Game(1, cards="none", seed=1)
    while game.round < 5:
        game.play(FirstFreeBot().choose(game))
    # Four rounds of Meeting Place and Grain Seeds bring 4 food and 4 grain, and two adults eat 6.
    assert (game.players[0].begging, game.goods(0)["grain"]) == (0, 2)


@pytest.mark.parametrize("players", range(1, 7))
@pytest.mark.parametrize("moor", [0, 3])
def test_first_free_finishes_any_game(players, moor):
    game = Game(players, seed=players, moor=moor, variants=["tournament"])
    assert play_out(game, [FirstFreeBot()] * players).round == 14


def test_a_simulated_tournament_is_whole_and_reproducible():
    bots = entrants(["random", "first-free"], 5)
    cup, again = (simulate_tournament(Tournament(list(bots), seed=3), bots) for _ in range(2))
    assert cup == again
    assert [line.games for line in cup.standings()] == [3] * 5
    assert sum(line.points for line in cup.standings()) == 3 * (13 + 11)
    assert [deal_of(cup, number) for number in (1, 2, 3)] == ["10-keep-7", "10-keep-7", "draft"]


def test_a_simulated_championship_is_played_off():
    cup = Tournament(["A", "B", "C"], rounds_a_day=1, seed=1)
    cup.pair()
    cup.enter({"A": 40, "B": 40, "C": 30})
    simulate_tournament(cup, dict.fromkeys("ABC", "random"), championship=True)
    assert cup.round().kind == "play-off"
    assert [line.place for line in cup.standings()] == [1, 2, 3]
