import random

import numpy as np
import pytest

from farmcalc import Farm, Game, InputError
from farmcalc.bots.advice import hints
from farmcalc.bots.bot import play_out, take_decision
from farmcalc.bots.card_profiles import profile
from farmcalc.bots.features import Encoder
from farmcalc.bots.judge import Judge, shipped
from farmcalc.bots.layouts import good_layouts
from farmcalc.bots.learner import Learner, cross_entropy, new_layers, squared_error
from farmcalc.bots.lookahead import lines, openings
from farmcalc.bots.network import POINTS_PER_UNIT, Network, forward
from farmcalc.bots.quick import QuickBot
from farmcalc.bots.roster import bot_maker
from farmcalc.bots.training import COURSES, train, untrained
from farmcalc.cards.lookup import find_card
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
    encoder = Encoder(index)
    encoder.encode(game.state, game.seat, keep=True)
    together, _ = encoder.encode_all(states, game.seat)
    assert together == b"".join(Encoder(index).encode(state, game.seat) for state in states)


def test_the_running_score_is_the_scorer_s():
    game = until(Game(2, "none", seed=3), 13)
    encoder = Encoder(shipped("base").index)
    for seat, score in enumerate(game.scores()):
        assert encoder.encode_all([game.state], seat)[1] == [score.total]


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
    learner = Learner(new_layers([8, 64, 32, 1], 0, rng), squared_error, 0, rows, rng)
    layers = learner.fit(rows, targets[:, None], np.arange(2000), 300_000, 3e-3)
    guesses = forward(layers, rows).ravel() * POINTS_PER_UNIT
    assert np.abs(guesses - targets).mean() < 0.2 * targets.std()


def test_hunches_are_learnt_from_turns_that_tried_only_some_spaces():
    rng = np.random.default_rng(0)
    piles = rng.integers(0, 6, (2000, 4)).astype(np.uint8)
    values = piles.astype(np.float32)
    values[np.arange(2000), rng.integers(4, size=2000)] = -np.inf
    learner = Learner(new_layers([4, 64, 32, 4], 0, rng), cross_entropy, 0, piles, rng)
    layers = learner.fit(piles, values, np.arange(2000), 200_000, 5e-3)
    picked = piles[np.arange(2000), forward(layers, piles).argmax(axis=1)]
    assert (picked == piles.max(axis=1)).mean() > 0.95


def test_training_changes_weights_that_survive_saving(tmp_path):
    network = untrained(COURSES["base-solo"], np.random.default_rng(0), shipped("base"))
    before = network.value[2].copy()
    train(network, COURSES["base-solo"], 0.01, fresh=300)
    network.save(tmp_path / "net.npz")
    loaded = Network.load(tmp_path / "net.npz")
    assert not np.array_equal(before, loaded.value[2])
    assert np.array_equal(network.value[2], loaded.value[2])
    assert np.array_equal(network.hunch[2], loaded.hunch[2])
    assert (loaded.cards, loaded.spaces) == (network.cards, network.spaces)


def test_weights_of_version_1_keep_their_meaning(tmp_path):
    # That row had 325 inputs, with the wood at 35, and then "played" and "held" for each card.
    first = np.zeros((325 + 2, 1), np.float16)
    first[35], first[326] = 1, 0.5
    rest = [np.zeros(1), np.ones((1, 1)), np.zeros(1), np.ones(1) / 10, np.zeros(1)]
    np.savez(tmp_path / "old.npz", first, *rest, cards=np.array(["A116"]), version=1)
    Network.load(tmp_path / "old.npz").save(tmp_path / "new.npz")
    for name in ("old.npz", "new.npz"):
        judge = Judge(Network.load(tmp_path / name))
        game = Game(2, seed=1, hands=[["Wood Cutter"], []])
        game.play("Forest")
        value = judge.values([game.state], 0)[0]
        # 3 wood, and half of the 13 rounds to come plus 2.
        assert value - judge.points[0] == pytest.approx(3 + 7.5)
        assert QuickBot(judge).choose(game) in game.legal_moves()


@pytest.mark.parametrize(
    ("name", "house", "land"),
    [("Scholar", True, False), ("Big Country", False, True), ("Wood Cutter", False, False)],
)
def test_a_card_s_declaration_shows_what_it_waits_for(name, house, land):
    found = profile(find_card(name))
    assert (found.awaits_house, found.awaits_land) == (house, land)


def test_hunches_spare_some_spaces_but_only_in_games_that_the_network_knows():
    for variants, spares in [((), True), (["living-hand"], False)]:
        state = Game(4, seed=1, variants=variants).state
        tried = {line.moves[0] for line in QuickBot().options(state)}
        assert (tried < set(openings(state))) == spares


def test_team_mates_both_get_a_farm():
    game = played("quick", players=4, cards="none", variants=["teams"])
    assert min(score.total for score in game.scores()) > 20


def test_a_bot_lights_what_it_builds():
    game = played("quick", players=1, moor=1, variants=["lit-cooking"])
    assert "light" in [entry.move.verb for entry in game.history()]
