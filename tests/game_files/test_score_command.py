import json
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

from farmcalc.cli import commands
from farmcalc.files.game_file import EXAMPLE

DATASETS = Path(__file__).parents[2] / "datasets"
START = {"farmyard": ". . . . . / R . . . . / R . . . .", "house": "wood", "people": 2}


def test_the_example_is_scored_in_every_category(cli):
    run = cli("score", "--example", "--json")
    ann = run.json["games"][0]["players"][0]
    assert run.status == 0
    assert ann["categories"] == {
        "fields": 2, "pastures": 3, "grain": 1, "vegetables": 2, "sheep": 3, "boar": 2,
        "cattle": 1, "unused": -1, "fenced_stables": 2, "clay_rooms": 3, "stone_rooms": 0,
        "people": 12, "cards": 4, "bonus": 2, "begging": 0,
    }  # fmt: skip
    assert cli("score", EXAMPLE, "--json").json == run.json


@pytest.fixture
def game(tmp_path):
    def write(**changes):
        path = tmp_path / "game.json"
        path.write_text(json.dumps({"players": [START | changes]}))
        return path

    return write


@pytest.mark.parametrize(("claimed", "status"), [(-14, 0), (-13, 1), ("many", 2)])
def test_the_exit_status_tells_right_from_wrong_from_unreadable(cli, game, claimed, status):
    # Seven empty categories, 13 unused spaces and 2 people.
    assert cli("score", game(claimed=claimed)).status == status


def test_an_unreadable_file_does_not_cost_the_others(cli, game, tmp_path):
    run = cli("score", tmp_path / "missing.toml", game(), "--json")
    assert (run.status, len(run.json["games"])) == (2, 1)
    assert "missing.toml: there is no such file" in run.err


def test_one_number_for_two_pastures_is_a_problem(cli, game):
    run = cli("score", game(farmyard=". . 1 2 1 / R . . . . / R . . . ."), "--json")
    [problem] = run.json["games"][0]["players"][0]["problems"]
    assert "C1 and E1" in problem["message"]


def test_a_name_stays_text(cli, game):
    out = cli("score", game(name="[red]A\x1b[2J")).out
    assert "[red]A" in out
    assert "\x1b" not in out


def test_partners_see_their_team_score(cli, tmp_path):
    path = tmp_path / "teams.json"
    players = [START | {"name": name} for name in "ABCD"]
    path.write_text(json.dumps({"variants": ["teams"], "players": players}))
    assert "A and C scores -14" in cli("score", path).out


@pytest.mark.parametrize(
    ("name", "codes"),
    [
        ("moor", set()),
        ("moor_midgame", set()),
        ("midgame", {"animals"}),  # They wait for the fence planner.
        ("close_game", {"animals", "wrong_claim"}),
    ],
)
def test_the_bundled_games_have_only_the_problems_that_they_announce(cli, name, codes):
    run = cli("score", DATASETS / "games" / f"{name}.toml", "--json")
    players = run.json["games"][0]["players"]
    assert {problem["code"] for player in players for problem in player["problems"]} == codes


def test_the_help_lists_every_command(cli):
    listed = cli("--help").out
    for module in pkgutil.iter_modules(commands.__path__):
        assert re.search(rf"^. {module.name.rstrip('_')}  ", listed, re.M)


def test_a_tournament_is_sent_to_its_own_command(cli):
    run = cli("score", DATASETS / "tournaments" / "harvest_cup.json")
    assert run.status == 2 and "`farmcalc tournament" in run.err


def test_the_template_is_a_game_file(cli, tmp_path):
    (tmp_path / "game.toml").write_text(cli("score", "--template").out)
    run = cli("score", tmp_path / "game.toml", "--json")
    assert run.json["games"][0]["players"][0]["total"] == 36
    assert cli("score", "--template", "--json").status == 2


@pytest.mark.parametrize("name", ["table_game.txt", "turn_record.json"])
def test_a_record_is_scored_by_playing_it_again(cli, name):
    path = DATASETS / "records" / name
    run = cli("score", path, "--json")
    assert (run.status, run.json) == (0, cli("replay", path, "--json").json)


def test_an_illegal_move_in_a_record_is_a_problem(cli, tmp_path):
    (tmp_path / "game.txt").write_text("Players: Ann, Ben\nRound 1\nAnn: Forest\nBen: Forest\n")
    run = cli("score", tmp_path / "game.txt", "--json")
    ben = run.json["games"][0]["players"][1]
    assert (run.status, [problem["code"] for problem in ben["problems"]]) == (1, ["illegal_move"])


@pytest.mark.parametrize("name", ["scores.csv", "scores.xlsx"])
def test_an_export_is_read_back_as_a_score_sheet_whatever_its_name(cli, tmp_path, name):
    assert cli("score", EXAMPLE, "--export", tmp_path / name).status == 0
    run = cli("score", (tmp_path / name).rename(tmp_path / "scores"), "--json")
    totals = {player["name"]: player["total"] for player in run.json["games"][0]["players"]}
    assert (run.status, totals) == (0, {"Ann": 36, "Ben": 37})


def test_an_export_never_replaces_the_file_being_scored(cli, tmp_path):
    sheet = tmp_path / "scores.csv"
    sheet.write_text("player,total\n")
    assert cli("score", sheet, "--out", sheet).status == 2
    assert sheet.read_text() == "player,total\n"


def test_sheets_app_backups_and_replays_are_told_apart(cli, shared):
    samples = shared / "samples"
    run = cli(
        "score",
        samples / "score_sheets" / "bga_final_scores.csv",
        samples / "score_sheets" / "explorer_backup.json",
        samples / "logs" / "bga_agricola_4p_game3_page.html.gz",
        "--json",
    )
    assert (run.status, len(run.json["games"])) == (0, 4 + 3 + 1)


def test_scoring_a_game_file_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "farmcalc", "score", EXAMPLE]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "rich" in loaded
    assert not loaded & {"pandas", "matplotlib", "scipy", "openpyxl"}


def test_an_unreadable_worksheet_does_not_cost_the_workbook(cli, tmp_path):
    from openpyxl import Workbook

    season = Path(__file__).parents[2] / "datasets/sheets/season.csv"
    header, *rows = [line.split(",") for line in season.read_text("utf-8").splitlines()]
    book = Workbook()
    doubtful = book.create_sheet("Doubtful", 0)  # These could be points or counts.
    for row in (header[2:9], ["Ann", 2, 2, 2, 2, 2, 2]):
        doubtful.append(row)
    for row in (header, *rows):
        book["Sheet"].append(row)
    book.save(tmp_path / "club.xlsx")
    run = cli("score", tmp_path / "club.xlsx", "--json")
    assert (run.status, len(run.json["games"])) == (2, 2)
    assert "Doubtful" in run.err
