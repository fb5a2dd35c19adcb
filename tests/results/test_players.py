import math
import random
from pathlib import Path

import pytest

from farmcalc import load
from farmcalc.errors import InputError
from farmcalc.results.frames import Results, results_of
from farmcalc.results.rows import GameRows
from farmcalc.stats import intervals
from farmcalc.stats.players import Players

LOGS = Path(__file__).resolve().parents[2] / "datasets" / "logs"


def game(*scores, column="name", **facts):
    rows = [
        {"seat": seat, column: name, "total": total, "rank": 1 + sum(n > total for _, n in scores)}
        for seat, (name, total) in enumerate(scores)
    ]
    return GameRows(facts, rows)


def test_textbook_intervals():
    mean = intervals.mean([1, 2, 3, math.nan])  # t(2) = 4.303
    assert (mean.n, mean.value, mean.high) == (3, 2, pytest.approx(2 + 4.303 / 3**0.5, abs=1e-3))
    rate = intervals.rate(0, 10)
    assert (rate.low, rate.high) == pytest.approx((0, 1.96**2 / (10 + 1.96**2)), abs=1e-4)
    assert math.isnan(intervals.mean([5]).low) and not intervals.mean([5, 5]).excludes_zero


def test_intervals_cover_the_truth_about_95_times_in_100():
    dice = random.Random(1)
    samples = [[dice.gauss(0, 8) for _ in range(10)] for _ in range(400)]
    for estimate in (intervals.mean, intervals.slope):
        assert 8 <= sum(estimate(sample).excludes_zero for sample in samples) <= 34


def test_results_and_head_to_head():
    games = [
        game(("Ann", 40), ("Ben", 30), date="2024-03-01"),
        game(("Ann", 20), ("Ben", 35), ("Anonymous player", 1), date="2024-01-01"),
        game(("Ann", 30), ("Ben", 30), date="2024-02-01"),
        game(("Ann", 50), date="2024-04-01"),
        game(("Ann", 0), ("Ben", 9), complete=False),
    ]
    players = Players(results_of(games))
    table = players.standings().set_index("player")
    assert set(table.index) == {"Ann", "Ben"}
    columns = ["games", "contests", "wins", "mean", "best", "small_sample"]
    assert list(table.loc["Ann", columns]) == [4, 3, 2, 35, 50, True]
    assert list(players.history("ann").total) == [20, 30, 40, 50]
    assert players.trend("Ann").value == pytest.approx(10)
    (ben,) = players.head_to_head("Ann").itertuples()
    assert (ben.ahead, ben.level, ben.behind, ben.margin) == (1, 1, 1, pytest.approx(-5 / 3))
    with pytest.raises(InputError, match="there are 'Ann'"):
        players.find("Anne")


def test_ratings_follow_strength_and_copies_of_a_bot_stay_apart():
    games = [game(("quick", 30), ("strong", 40), ("quick", 20), column="bot")] * 30
    table = Players(results_of(games)).standings()
    assert list(table.player) == ["strong", "quick (seat 1)", "quick (seat 3)"]
    assert not table.small_sample.any()


def test_planted_effects_are_found():
    players = Players(load(LOGS / "bgstats.json"))
    assert players.trend("Cleo").low > 0 and not players.trend("Ben").excludes_zero
    worst = players.category_gaps("Ben").iloc[0]
    assert (worst.category, worst.clear) == ("cards", True)


def test_habits_come_from_the_moves():
    habits = Players(load(LOGS / "replay.json")).habit_gaps("Ben").set_index("habit")
    assert list(habits.loc["rounds before the first child", ["own", "winner"]]) == [5, 6]
    assert list(habits.loc["rounds in a wooden house", ["own", "winner"]]) == [12, 10]
    assert habits.gap["major improvements built"] == -1 and not habits.clear.any()


def test_no_games_give_empty_tables():
    assert Players(Results()).standings().empty


@pytest.mark.parametrize("name", ["replay.json", "bgg_plays.xml", "bgstats.json"])
def test_the_command(cli, name):
    one = cli("player", LOGS / name, "Ann", "--json").json
    assert one["small_sample"] == (name != "bgstats.json") and one["head_to_head"]
    assert ("a small sample" in cli("player", LOGS / name, "Ann").out) == one["small_sample"]
    assert "Ben" in cli("player", LOGS / name).out
    assert cli("player", LOGS / name, "Nobody").status == 2
