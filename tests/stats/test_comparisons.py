import random

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

from farmcalc.batch.comparing import compare
from farmcalc.plots import plot_comparison
from farmcalc.results.frames import Results
from farmcalc.rules.points import CATEGORIES
from farmcalc.stats import card_tables, comparison_of
from farmcalc.stats.comparison import Comparison


def made_up(deals, seed, **leads):
    """The deal matters far more than the player."""
    rng = np.random.default_rng(seed)
    luck = rng.normal(35, 10, deals)
    scores = pd.concat(
        pd.DataFrame(
            {"deal": range(deals), "contender": name, "total": luck + rng.normal(lead, 2, deals)}
        )
        for name, lead in leads.items()
    )
    scores = scores.assign(rank=np.where(scores.total > 42, 1, 2), **dict.fromkeys(CATEGORIES))
    return Comparison(scores.assign(sheep=scores.total, people=0), Results())


class Gatherer:
    """Takes goods at random."""

    def choose(self, game):
        moves = game.legal_moves()
        plain = [move for move in moves if move.space and move.space.action is None]
        return random.Random(game.seed).choice(plain or moves)


def test_pairing_finds_a_lead_that_the_deals_would_hide():
    comparison = made_up(100, 1, **{"$a^$": 0, "b": 1.5})
    row = comparison.differences.iloc[0]
    assert row.points_low < -1.5 < row.points_high and row.clear
    assert comparison.margin == pytest.approx(1.98 * 2 * 2**0.5 / 10, rel=0.2)
    assert str(comparison).startswith("b is better than $a^$")
    assert comparison.categories.set_index("category").points.to_dict() == {
        "sheep": row.points,
        "people": 0,
    }
    ax = Figure().add_subplot()
    assert plot_comparison(comparison, ax) is ax
    ax.figure.draw_without_rendering()


def test_equals_are_seldom_told_apart():
    tables = [made_up(40, seed, a=0, b=0, c=0).differences for seed in range(100)]
    rows = pd.concat(tables)
    assert 0.91 < ((rows.points_low < 0) & (rows.points_high > 0)).mean() < 0.99
    assert ((rows.win_rate_low < 0) & (rows.win_rate_high > 0)).mean() > 0.93
    assert sum(table.clear.any() for table in tables) <= 10
    assert rows.verdict[~rows.clear].str.startswith("No clear difference").all()


def test_a_bot_against_its_own_copy_in_real_games():
    played = compare(Gatherer, Gatherer, players=1, cards="none", deals=200, seed=1, jobs=1)
    pieces = [
        Comparison(own, played.results) for _, own in played.scores.groupby(played.scores.deal // 5)
    ]
    rows = pd.concat(piece.differences for piece in pieces)
    assert rows.points.std() > 0  # The copy has luck of its own.
    assert ((rows.points_low < 0) & (rows.points_high > 0)).sum() >= 35  # 38 of 40 are expected


def test_running_until_a_precision():
    settings = {"players": 1, "cards": "none", "seed": 2, "jobs": 1}
    rough = compare(Gatherer, Gatherer, precision=100, **settings)
    fine = compare(Gatherer, Gatherer, precision=0.95 * rough.margin, **settings)
    assert fine.deals > rough.deals and fine.margin <= 0.95 * rough.margin


def test_the_command_gives_each_the_same_deals_in_turning_seats(cli, tmp_path):
    command = ("compare", "random", "first-free", "--against", "random", "--players", 2)
    command += ("--deals", 3, "--precision", 0.01, "--jobs", 1, "--seed", 1, "--out", tmp_path)
    document = cli(*command, "--json").json
    assert document["deals"] == 3 and "limit" in document["notes"][0]
    leads = sum(row["points"] for row in document["categories"])
    assert leads == pytest.approx(document["differences"][0]["points"])
    results = Results(tmp_path)
    assert list(results.players.query("bot == 'first-free'").seat) == [0, 1, 0]
    hands = results.cards[results.cards.dealt].groupby("game").card.agg(tuple)
    assert hands[0] == hands[1] != hands[2] == hands[3]
    assert "Where the points came from" in cli(*command).out
    assert cli("cards", tmp_path, "--json").json["games"] == 3  # A deal counts once.
    assert comparison_of(tmp_path).deals == 3
    assert card_tables({"own": tmp_path}).deals.sum() == 3 * 2 * 14
    assert [seat["games"] for seat in cli("stats", tmp_path, "--json").json["seats"]] == [3, 3]
    assert cli("compare", "random").status == 2
