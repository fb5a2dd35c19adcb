from collections import Counter
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure
from matplotlib.image import imread

from farmcalc.drawing.herds import herds_by_space
from farmcalc.drawing.svg import farm_svg
from farmcalc.farm import Farm
from farmcalc.files.game_file import EXAMPLE, read_games
from farmcalc.rules.goods import BOAR, CATTLE, SHEEP

ODD_NAME = "<b>&$x^$\x07 [red]"


@pytest.fixture
def position():
    return next(read_games(EXAMPLE)).position


def test_a_farm_prints_with_its_fences_and_goods():
    farm = Farm("Fg2 . . 1 1S / R . . . 2 / R T S . .", sheep=2, cards=["Loom"])
    assert str(farm).split("\n") == [
        "    A   B   C   D   E",
        "              ┌───────┐",
        "1  Fg2  ·   · │     S │",
        "              └───┬───┤",
        "2   R   ·   ·   · │   │",
        "                  └───┘",
        "3   R   T   S   ·   ·",
        "wood house, 2 people",
        "2 sheep",
        "Loom",
    ]


def test_a_repr_can_be_pasted_back():
    farm = Farm(house="clay", name="Ann", grain=2, cards=[{"name": "Tutor", "bonus": 1}], claimed=0)
    twin = eval(repr(farm))
    assert twin == farm
    assert twin.to_dict() == farm.to_dict()


def test_an_impossible_farm_can_be_built_and_says_why():
    assert Farm().problems() == []
    assert "sheep" in Farm(sheep=2).problems()[0].message


def test_a_farm_taken_from_a_game_does_not_change_with_it(position):
    farm = Farm.from_position(position, 0)
    position.farms[0].goods[SHEEP] = 0
    assert farm.score().total == 36


def test_every_animal_is_drawn_once_and_kinds_keep_to_their_own_pasture(position):
    ann = position.farms[0]
    herds = herds_by_space(ann)
    drawn = Counter(kind for herd in herds.values() for kind, n in herd for _ in range(n))
    assert drawn == {SHEEP: 6, BOAR: 3, CATTLE: 1}
    for pasture in ann.farmyard.pastures:
        assert len({kind for at in herds if pasture >> at & 1 for kind, _ in herds[at]}) == 1


def test_the_svg_is_small_and_keeps_a_name_as_text(position):
    position.farms[0].name = ODD_NAME
    svg = farm_svg(position.farms[0], 36)
    texts = [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]
    assert texts[:2] == ["<b>&$x^$  [red]", "36 points"]
    assert len(svg) < 20_000


@pytest.mark.parametrize(
    "farm",
    [
        Farm(name=ODD_NAME, sheep=10**9),
        Farm("- . TT TM X .< / +F R Fg99 Sv1 1 1 / +M R . . . .", moor=True, horses=3),
        Farm("1 2 3 4 5 / 6 7 8 9 10 / 11 12 13 14 15", people=0, sheep=9, boar=9, cattle=9),
    ],
)
def test_any_farm_plots_into_the_given_axes(farm):
    figure = Figure(figsize=(3, 2))
    ax = figure.add_subplot()
    assert farm.plot(ax) is ax
    figure.draw_without_rendering()
    assert ax.collections[0].get_paths()
    assert ElementTree.fromstring(farm._repr_svg_()).tag.endswith("svg")


def test_the_score_command_saves_the_farms_side_by_side(cli, tmp_path):
    run = cli("score", EXAMPLE, "--plot", tmp_path / "farms.png", "--json")
    height, width, _ = imread(tmp_path / "farms.png").shape
    assert (run.status, len(run.json["games"])) == (0, 1)
    assert width > 2 * height


def test_an_unknown_picture_format_is_refused_before_scoring(cli, tmp_path):
    run = cli("score", EXAMPLE, "--plot", tmp_path / "farms.doc")
    assert (run.status, run.out, list(tmp_path.iterdir())) == (2, "", [])
