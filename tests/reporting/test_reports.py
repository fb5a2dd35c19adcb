import runpy
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from farmcalc import InputError, Results, compare, simulate
from farmcalc.batch.replaying import replay_game
from farmcalc.reporting import sections, verdicts
from farmcalc.reporting.markdown import Page, plain
from farmcalc.reporting.report import write_report
from farmcalc.results.frames import results_of
from farmcalc.results.rows import GameRows
from farmcalc.stats.moor import start_cards
from farmcalc.stats.variants import variant_effects

ROOT = Path(__file__).parents[2]


def moor_games(games, bonus=0.0, seed=0):
    """Made-up scores in which start card 7 is worth `bonus` more than the others."""
    rng = np.random.default_rng(seed)
    rows = []
    for _ in range(games):
        cards, table = rng.permutation(9)[:4] + 1, rng.normal(50, 2)
        players = [
            {"seat": seat, "start_card": int(card), "total": float(total + bonus * (card == 7))}
            for seat, (card, total) in enumerate(zip(cards, rng.normal(table, 4, 4), strict=True))
        ]
        rows.append(GameRows({}, players))
    return results_of(rows)


def test_a_planted_start_card_is_found(tmp_path):
    results = moor_games(500, bonus=4.5)
    row = start_cards(results).table.set_index("start_card").loc[7]
    assert row.effect_low < 4.5 * 8 / 9 < row.effect_high
    page = Page("Moor")
    sections.start_cards(page, results)
    assert "are not all alike" in page.save(tmp_path / "moor.md").read_text()


@pytest.mark.parametrize(
    ("games", "words"), [(700, "are equivalent"), (40, "neither"), (10, "too few")]
)
def test_equal_start_cards_are_called_equivalent_only_on_enough_games(games, words):
    assert words in verdicts.on_start_cards(start_cards(moor_games(games)))


def test_only_a_planted_variant_is_named():
    rng = np.random.default_rng(0)
    luck = rng.normal(40, 8, (80, 2))
    seats = pd.DataFrame(
        (variant, 2, 0, game, seat, luck[game, seat] + rng.normal() + gains[seat])
        for variant, gains in {"": (0, 0), "idle": (0, 0), "rich": (3, 3), "skew": (2, -2)}.items()
        for game in range(80)
        for seat in (0, 1)
    ).set_axis(["variant", "players", "moor", "game", "seat", "total"], axis=1)
    table = variant_effects(seats)
    assert list(table.points_change) == pytest.approx([0, 3, 0], abs=0.4)
    for measure, planted in (("points", "rich"), ("advantage", "skew")):
        verdict = verdicts.on_variants(table, measure, "it")
        assert [name for name in table.variant if name in verdict] == [planted]


def test_a_batch_is_reported_as_simulated_and_small(cli, tmp_path):
    simulate(2, "random", 2, moor=1, seed=1, jobs=1, out=tmp_path)
    run = cli("report", tmp_path, "--json")
    text = Path(run.json["report"]).read_text()
    assert "2 simulated games" in text and "The sample is small" in text and "Cut Peat" in text
    assert "nan" not in text and (tmp_path / "report/figures/seats.png").exists()
    assert cli("report", tmp_path / "games").status == 2


def test_a_comparison_names_the_worse_contender():
    class Idle:
        def choose(self, game):
            moves = game.legal_moves()
            return next((move for move in moves if str(move) == "Day Laborer"), moves[0])

    comparison = compare("random", Idle, players=1, cards="none", deals=3, seed=1, jobs=1)
    comparison.scores["total"] = [40, 30, 41, 30, 42, 33]
    assert "Clearly worse: **Idle** -10.0" in verdicts.on_comparison(comparison)


def test_names_stay_text_and_other_files_are_kept(tmp_path):
    names = ["<script>", "a|b [c](d) $x^$"]
    players = [{"seat": n, "name": name, "rank": n + 1, "total": 9} for n, name in enumerate(names)]
    results = results_of([GameRows({"source": "sheet", "player_count": 2}, players)])
    text = write_report(results, tmp_path).read_text()
    assert "<script>" not in text and "&lt;script&gt;" in text and "simulated" not in text
    assert plain(names[1]) == r"a\|b \[c\](d) \$x^\$" and plain(names[1]) in text
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(InputError, match="would be lost"):
        write_report(results, tmp_path)
    with pytest.raises(InputError, match="no game"):
        write_report(Results(), tmp_path)


def test_published_batches_keep_what_was_asked(tmp_path):
    studies = runpy.run_path(ROOT / "datasets/simulate.py")["Studies"](
        1, 1, tmp_path, tmp_path / "o"
    )
    whole = simulate(2, "random", 2, seed=1, jobs=1, out=tmp_path / "draft")
    studies.publish(whole, ("games", "players"))
    copy = Results(tmp_path / "o/draft")
    pd.testing.assert_frame_equal(copy.players, whole.players)
    assert copy.cards.empty
    with pytest.raises(InputError, match="not kept"):
        replay_game(copy, 0)


def test_the_index_says_which_data_are_missing(tmp_path):
    runpy.run_path(ROOT / "reports/build.py")["build"](tmp_path, tmp_path)
    assert "simulate.py draft random-deal" in (tmp_path / "README.md").read_text()


def test_verdicts_name_what_stands_out_and_nothing_else():
    table = pd.DataFrame({"name": ["Loom", "Canoe"], "seat": [0, 1], "discovery": [True, False]})
    table = table.assign(category=table.name, first_name=table.name, second_name="Basket")
    table = table.assign(drafted=99, held=99, together=99, games=99, players=2, confounded=False)
    for measure in ("effect", "synergy", "advantage"):
        table[[measure, f"{measure}_low", f"{measure}_high"]] = [[3, 2, 4], [0.5, -0.5, 1.5]]
    for verdict in (
        verdicts.on_effects(table, causal=True),
        verdicts.on_pairs(table),
        verdicts.on_categories(table),
    ):
        assert "Loom" in verdict and "Canoe" not in verdict
    assert "give their holder" not in verdicts.on_effects(table, causal=False)
    seats = verdicts.on_seats(table)
    assert "**seat 0 of 2** +3.0 (+2.0 to +4.0)" in seats and "seat 1" not in seats
