import random

import numpy as np
import pytest

from farmcalc import Farm, Game, InputError
from farmcalc.bots.advice import hints
from farmcalc.bots.bot import play_out, take_decision
from farmcalc.bots.features import Encoder, encode_all
from farmcalc.bots.judge import shipped
from farmcalc.bots.layouts import good_layouts
from farmcalc.bots.learner import Learner, new_network
from farmcalc.bots.lookahead import lines
from farmcalc.bots.network import Network
from farmcalc.bots.roster import bot_maker
from farmcalc.bots.training import COURSES, train, untrained
from farmcalc.rules.farmyard import STARTING_FARMYARD
from farmcalc.scoring.validator import problems


def played(name, seed=1, **settings):
    game = Game(seed=seed, **settings)
    return play_out(game, [bot_maker(name)() for _ in game.players])


def until(game, round, seed=0):
    rng = random.Random(seed)
    while game.round < round:
        game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize(
    "settings",
    [
        {"players": 1},
        {"players": 2, "cards": "none"},
        {"players": 2, "deal": "draft"},
        {"players": 1, "moor": 1},
        {"players": 1, "moor": 3},
        {"players": 1, "deal": "mulligan", "variants": ["living-hand"]},
    ],
    ids=str,
)
def test_quick_builds_a_decent_and_possible_farm(settings):
    game = played("quick", **settings)
    position = game.state.position()
    assert [problems(farm, position) for farm in position.farms] == [[]] * len(game.players)
    # Random play scores below zero.
    assert np.mean([score.total for score in game.scores()]) > 25


def test_the_same_seed_gives_the_same_game():
    first, second = (played("quick", players=1).record() for _ in range(2))
    assert first == second


@pytest.mark.parametrize("name", ["quick", "strong"])
def test_a_bot_ignores_the_cards_that_it_cannot_see(name):
    own = ["Wood Cutter", "Grocer", "Corn Scoop"]
    games = [
        Game(2, seed=seed, hands=[own, other], round_cards=["Fencing", later])
        for seed, other, later in [
            (1, ["Tutor", "Lasso"], "Sheep Market"),
            (2, ["Cottager", "Canoe"], "Major Improvement"),
        ]
    ]
    for game in games:
        take_decision(game, bot_maker(name)(), random.Random(0))
    assert games[0].history()[0].move == games[1].history()[0].move


@pytest.mark.parametrize("name", ["quick", "strong"])
def test_a_bot_cooks_spare_sheep_rather_than_beg(name):
    farm = Farm(". . . 1 1 / R . . 1 1 / R . . . .", sheep=8, cards=["Fireplace"])
    game = Game(1, "none", seed=1, round=14, farms=[farm])
    assert play_out(game, [bot_maker(name)()]).scores()[0].categories["begging"] == 0


@pytest.mark.parametrize("seed", range(6))
def test_every_line_of_the_lookahead_is_legal(seed):
    game = until(Game(2, seed=seed, moor=3 * (seed % 2)), 4 + seed, seed)
    for line in lines(game.state):
        twin = game.copy()
        for move in line.moves:
            if move.verb != "done" or move in twin.legal_moves():  # It may have been forced.
                twin.play(str(move))
        assert twin.players[game.seat].farmyard == line.state.players[game.seat].farmyard


@pytest.mark.parametrize("seed", range(6))
def test_rows_do_not_depend_on_the_positions_encoded_before(seed):
    game = until(Game(3, seed=seed, moor=seed % 4), 5 + seed, seed)
    states = [line.state for line in lines(game.state)]
    index = shipped("moor").index
    together, _ = encode_all(Encoder(index), states, game.seat)
    assert together == b"".join(Encoder(index).encode(state, game.seat) for state in states)


def test_the_running_score_is_the_scorer_s():
    game = until(Game(2, "none", seed=3), 13)
    encoder = Encoder(shipped("base").index)
    for seat, score in enumerate(game.scores()):
        assert encode_all(encoder, [game.state], seat)[1] == [score.total]


def test_the_short_list_of_layouts_has_the_well_known_ones():
    found = set()
    for layout in good_layouts(STARTING_FARMYARD):
        yard = STARTING_FARMYARD.changed(fences=layout.fences)
        found.add((layout.cost, len(yard.pastures), yard.pastured.bit_count()))
    assert {(4, 1, 1), (6, 1, 2), (8, 1, 4), (10, 1, 6), (14, 2, 9), (15, 4, 6)} <= found


def test_hints_are_three_different_legal_spaces_best_first():
    game = Game(4, seed=1)
    advice = hints(game)
    assert len({move for move, _ in advice} & set(game.legal_moves())) == 3
    assert [loss for _, loss in advice] == sorted(loss for _, loss in advice)
    assert advice[0][1] == 0


def test_a_user_s_bot_is_found_in_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "my_own_bot.py").write_text(
        "class Last:\n    def choose(self, game):\n        return str(game.legal_moves()[0])\n"
    )
    monkeypatch.chdir(tmp_path)
    assert played("my_own_bot:Last", players=2).is_over
    with pytest.raises(InputError, match="did you mean 'strong'"):
        bot_maker("strnog")


def test_the_learner_finds_a_known_function():
    rng = np.random.default_rng(0)
    rows = rng.integers(0, 6, (2000, 8)).astype(np.uint8)
    targets = (2.0 * rows[:, 0] - rows[:, 1] + 5 * (rows[:, 2] > 2)).astype(np.float32)
    network = new_network(8, [], rng)
    Learner(network, rows, rng).fit(rows, targets, np.arange(2000), 200_000, 3e-3)
    assert np.abs(network(rows) - targets).mean() < 0.2 * targets.std()


def test_training_changes_weights_that_survive_saving(tmp_path):
    network = untrained(COURSES["base-solo"], np.random.default_rng(0), shipped("base"))
    before = network.layers[2].copy()
    train(network, COURSES["base-solo"], 0.01, fresh=200)
    network.save(tmp_path / "net.npz")
    loaded = Network.load(tmp_path / "net.npz")
    assert not np.array_equal(before, loaded.layers[2])
    assert np.array_equal(network.layers[2], loaded.layers[2])
    assert loaded.cards == network.cards


def test_team_mates_both_get_a_farm():
    game = played("quick", players=4, cards="none", variants=["teams"])
    assert min(score.total for score in game.scores()) > 20


def test_a_bot_lights_what_it_builds():
    game = played("quick", players=1, moor=1, variants=["lit-cooking"])
    assert "light" in [entry.move.verb for entry in game.history()]
