import pandas as pd
import pytest

from farmcalc import Game, InputError
from farmcalc import vocabulary as v
from farmcalc.batch import running, workers
from farmcalc.batch.moves import unpack
from farmcalc.batch.replaying import replay_game
from farmcalc.batch.simulating import FailedGamesWarning, simulate
from farmcalc.errors import FarmcalcError
from farmcalc.rules.card import MAJOR
from farmcalc.rules.points import CATEGORIES
from farmcalc.stats import bot_stats

TABLES = ("games", "players", "cards", "actions")
SOLO = {"players": 1, "cards": "none", "seed": 3, "jobs": 1}


def assert_same(one, other):
    for table in TABLES:
        pd.testing.assert_frame_equal(pd.read_parquet(one / table), pd.read_parquet(other / table))


def test_the_tables_of_a_draft(cli, tmp_path):
    run = cli(
        "simulate", "--players", 3, "--bots", "random", "--deal", "draft-9", "--games", 2,
        "--jobs", 1, "--out", tmp_path / "out", "--csv", tmp_path / "csv", "--json",
    )  # fmt: skip
    assert (run.status, run.json["games"], run.json["failures"]) == (0, 2, [])
    games, players, cards, actions = (pd.read_parquet(tmp_path / "out" / name) for name in TABLES)
    assert list(players.seat) == [0, 1, 2] * 2 and set(players.bot) == {"random"}
    assert list(players[CATEGORIES].sum(axis=1)) == list(players.total)
    for _, hand in cards[cards.dealt].groupby(["game", "seat", "kind"]):
        assert sorted(hand.pick) == [1, 2, 3, 4, 5, 6, 7]
    assert list(games.unpicked.str.split().str.len()) == [12, 12]
    assert list(cards.round_played.notna()) == list(cards.played)
    assert list(actions.query("game == 0 and round == 1").seat) == [0, 1, 2, 0, 1, 2]
    assert len(pd.read_csv(tmp_path / "csv" / "players.csv")) == 6
    listed = cli("cards", tmp_path / "out", "--json", "--pairs", "--categories").json
    assert sum(card["dealt"] for card in listed["cards"]) == 2 * 3 * 18
    assert not listed["causal"]
    assert cli("cards", tmp_path / "out", "--plot", tmp_path / "cards.svg").status == 0
    assert cli("stats", tmp_path / "out", "--spaces").status == 0


def test_rows_depend_on_neither_workers_nor_pauses(tmp_path):
    simulate(2, "random", 6, seed=1, jobs=1, out=tmp_path / "one")
    simulate(2, "random", 2, seed=1, jobs=2, out=tmp_path / "two")
    simulate(2, "random", 6, jobs=3, out=tmp_path / "two")  # The folder knows its seed.
    assert_same(tmp_path / "one", tmp_path / "two")


def test_few_games_are_held_however_many_are_asked_for(tmp_path, monkeypatch):
    started = []
    pool = workers.Workers(lambda task: started.extend(task) or task, lambda task: task, lambda: 2)
    assert max(len(started) - number for number, _ in pool.play(range(20_000))) < 200

    monkeypatch.setattr(running, "_GAMES_PER_PART", 2)
    simulate(bots="batch_bots:Idle", games=5, out=tmp_path, **SOLO)
    assert max(len(pd.read_parquet(part)) for part in (tmp_path / "games").iterdir()) <= 2


def test_the_summary_counts_hand_cards_only(tmp_path):
    results = simulate(2, ["random", "first-free"], 2, seed=1, jobs=1, out=tmp_path)
    played = results.cards[results.cards.played & (results.cards.kind != MAJOR)]
    summary = bot_stats(tmp_path)
    assert list(summary.bot) == ["random", "first-free"]
    assert list(summary.cards_played) == [(played.seat == seat).sum() / 2 for seat in (0, 1)]


def test_workers_that_are_not_forked(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_FORKS", False)
    for jobs in (1, 2):
        simulate(1, "random", 1, banned=["Grocer"], seed=1, jobs=jobs, out=tmp_path / str(jobs))
    assert_same(tmp_path / "1", tmp_path / "2")


def test_a_ban_by_name_means_the_card_of_this_game():
    """The Moor's Firewood shares its name with a card of the C deck."""
    results = simulate(1, "random", 1, moor=3, banned=["Firewood"], seed=1, jobs=1)
    assert results.manifest["settings"]["banned"] == ["M082"]


@pytest.mark.parametrize("change", [{"seed": 4}, {"cards": "base"}, {"bots": "batch_bots:Idle"}])
def test_a_folder_from_other_settings_is_left_alone(tmp_path, change):
    settings = {**SOLO, "bots": "random", "out": tmp_path}
    simulate(games=1, **settings)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    with pytest.raises(InputError, match="other settings"):
        simulate(games=2, **settings | change)
    assert before == {path: path.read_bytes() for path in tmp_path.rglob("*.*")}


@pytest.mark.parametrize(
    "settings", [{"players": 2, "deal": "draft"}, {"players": 2, "moor": 3}, {"players": 5}]
)
def test_any_game_replays(settings):
    results = simulate(bots="random", games=2, seed=2, jobs=1, rounds=True, **settings)
    totals = [score.total for score in replay_game(results, 1).scores()]
    assert totals == list(results.players.query("game == 1").total)
    assert totals == list(results.rounds.query("game == 1 and round == 14").total)
    assert results.rounds["round"].nunique() == 14
    with pytest.raises(InputError, match="no game 2"):
        replay_game(results, 2)
    assert results.players.start_card.notna().all() == ("moor" in settings)
    assert results.special_actions.empty != ("moor" in settings)


@pytest.mark.parametrize("text", ["1:00:abc", "2", "2\n1|Forest", "2\n1|7Forest", "2\nx"])
def test_unreadable_moves_are_refused(text):
    with pytest.raises(InputError, match="its moves are"):
        unpack(text, 2)


def test_the_command_replays_a_game_of_a_batch(cli, tmp_path):
    results = simulate(2, "random", 2, seed=1, jobs=1, out=tmp_path / "batch")
    run = cli("replay", tmp_path / "batch", "--game", 1, "--out", tmp_path / "game.txt")
    totals = [score.total for score in Game.load(tmp_path / "game.txt").scores()]
    assert run.status == 0 and totals == list(results.players.query("game == 1").total)
    assert "--game 0" in cli("replay", tmp_path / "batch").err


def test_a_forbidden_special_action_is_never_taken(tmp_path):
    (tmp_path / "no-peat.toml").write_text('forbid = ["cut peat"]')
    results = simulate(2, [tmp_path / "no-peat.toml", "random"], 1, moor=1, seed=1, jobs=1)
    taken = results.special_actions.groupby("seat").action.agg(set)
    assert "Cut Peat" in taken[1] - taken[0]
    assert results.players.start_card.nunique() == 2


def test_own_cards_and_classes_reach_the_workers():
    card = v.occupation("Lucky Aunt", v.on_play(v.gain(points=3)))

    class First:
        def choose(self, game):
            return game.legal_moves()[0]

    results = simulate(
        4, [First, *["random"] * 3], 4, extra_cards=[card], seed=1, jobs=2, rotate=True
    )
    assert "Lucky Aunt" in set(results.cards.card)
    assert list(results.players.query("bot == 'First'").seat) == [0, 1, 2, 3]
    assert replay_game(results, 0, [card]).is_over
    with pytest.raises(InputError, match="Lucky Aunt"):
        replay_game(results, 0)


def test_failed_games_are_reported_and_tried_again(cli, tmp_path, monkeypatch):
    command = ("simulate", "--players", 1, "--bots", "batch_bots:Clumsy", "--games", 12)
    command += ("--seed", 1, "--jobs", 1, "--out", tmp_path, "--json")
    run = cli(*command)
    failures = run.json["failures"]
    assert run.status == 1 and failures and run.json["games"] + len(failures) == 12
    for failure in failures:
        assert Game(1, seed=failure["seed"]).state.space_named("Fencing")
        assert str(failure["seed"]) in run.err and "tripped" in failure["error"]
    monkeypatch.setenv("CLUMSY", "cured")
    assert cli(*command).json["failures"] == []
    assert sorted(pd.read_parquet(tmp_path / "games").game) == list(range(12))


def test_a_hopeless_bot():
    with pytest.warns(FailedGamesWarning, match="2 games failed"):
        simulate(bots="batch_bots:Cheat", games=2, **SOLO)
    with pytest.raises(InputError, match="all failed"):
        simulate(bots="batch_bots:Cheat", games=1000, **SOLO)
    with pytest.raises(FarmcalcError, match="worker process died"):
        simulate(bots="batch_bots:Dying", games=2, **SOLO | {"jobs": 2})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--bots", "random,random"], "2 bots are named for 4 seats"),
        (["--bots", "livestok"], "did you mean 'livestock'"),
        (["--games", 0], "number of games"),
        (["--jobs", 0], "jobs"),
        (["--players", 7], "1 to 6 players"),
    ],
)
def test_bad_calls_make_no_folder(cli, tmp_path, arguments, message):
    run = cli("simulate", *arguments, "--out", tmp_path / "out")
    assert run.status == 2 and message in run.err and not (tmp_path / "out").exists()
