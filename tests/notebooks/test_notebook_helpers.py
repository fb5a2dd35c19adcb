"""What the notebooks call: the farm's plans, the widget and the plots."""

import json
from pathlib import Path

import pytest
from matplotlib.figure import Figure

from farmcalc import Farm, InputError, load, plots, score_file
from farmcalc.files.game_file import EXAMPLE
from farmcalc.stats.players import Players
from farmcalc.widgets import FarmBuilder, show_game

DATASETS = Path(__file__).parents[2] / "datasets"
START = {"farmyard": ". . . . . / R . . . . / R . . . .", "house": "wood", "people": 2}
ODD_NAMES = ["<script>$\\x$", "_=1+1"]


def axes():
    return Figure().add_subplot()


def click(builder, tool, *spaces):
    builder.tool.value = tool
    for space in spaces:
        builder.spaces[int(space[1]) - 1]["ABCDE".index(space[0])].click()


@pytest.fixture
def odd_game(tmp_path):
    players = [{**START, "name": name, "begging": n} for n, name in enumerate(ODD_NAMES)]
    (tmp_path / "game.json").write_text(json.dumps({"players": players}))
    return tmp_path / "game.json"


def test_a_farm_is_loaded_by_its_player_and_changed_into_another():
    ben = Farm.load(EXAMPLE, "ben")
    assert (ben.replace(cattle=4).score().total, ben.score().total) == (38, 37)
    with pytest.raises(InputError, match="choose from 'Ann', 'Ben'"):
        Farm.load(EXAMPLE, "Cleo")
    with pytest.raises(InputError, match="shep"):
        ben.replace(shep=1)


def test_a_farm_plans_its_fences():
    best = Farm(wood=4, sheep=4).plan_fences()[0]
    assert (best.wood, best.capacity, best.homeless) == (4, 3, {"sheep": 1})
    assert best.after.problems() == []
    assert str(Farm(wood=3).plan_fences()) == "No fence can be built."
    assert Farm(wood=3).plan_fences(free=1)[0].wood == 3


def test_a_farm_plans_its_harvests_one_after_another():
    farm = Farm(food=5)
    first = farm.harvest(round=10)
    second = first.after.harvest()
    assert [(h.round, h.begging) for h in (first, second)] == [(11, 0), (13, 3)]
    assert [h.begging for h in farm.harvests_ahead(10)] == [0, 3, 4]
    assert farm == Farm(food=5)
    assert farm.harvest().round == 14


def test_a_farm_is_clicked_together():
    builder = FarmBuilder()
    click(builder, "Pasture 1", "D1", "E1")
    click(builder, "Stable", "E1", "E3")
    click(builder, "Grain", "B1", "B1")
    click(builder, "Room", "A1", "B3", "B3")
    builder.counts["sheep"].value = 4
    builder.cards.value = "Fireplace; Joinery"
    rows = "R Fg2 . 1 1S / R . . . . / R . . . S"
    assert builder.farm == Farm(rows, sheep=4, cards=["Fireplace", "Joinery"])
    builder.cards.value = "Joinry<b>"
    assert "did you mean Joinery" in builder.view.value
    assert "Joinry<b>" not in builder.view.value


@pytest.mark.parametrize("path", [EXAMPLE, DATASETS / "games/moor.toml"])
def test_the_builder_begins_with_the_farm_that_it_is_given(path):
    farm = Farm.load(path)
    assert FarmBuilder(farm).farm == farm.replace()
    assert FarmBuilder(farm).farm.score().total == farm.score().total


def test_names_stay_text(odd_game):
    (game,) = score_file(odd_game)
    assert "<script>" not in show_game(game).data
    ax = plots.plot_scores(game, axes())
    assert len(ax.get_legend().texts) == 2
    ax.figure.draw_without_rendering()


@pytest.mark.parametrize("name", ODD_NAMES)
@pytest.mark.parametrize("plot", ["trend", "rating", "head_to_head", "category_gaps"])
def test_a_single_game_is_plotted_and_called_small(odd_game, plot, name):
    ax = getattr(plots, f"plot_{plot}")(Players(load(odd_game)), name, ax=axes())
    ax.figure.draw_without_rendering()
    words = " ".join([ax.get_title(), *[label.get_text() for label in ax.get_yticklabels()]])
    assert "small sample" in words or "has lost no game" in words


def test_the_plots_of_a_farm_show_its_numbers():
    gains = [bar.get_height() for bar in plots.plot_fences(Farm(), axes()).patches]
    assert gains[:6] == [0, 0, 0, 3, 3, 4]  # 1 space for 4 fences, and 2 for 6
    bars = plots.plot_harvests(Farm(food=5).harvests_ahead(13), ax=axes()).patches
    assert [bar.get_height() for bar in bars] == [4, 1, 0, 3]
