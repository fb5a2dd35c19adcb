import csv
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from farmcalc.cli.commands.tournament import result
from farmcalc.errors import InputError
from farmcalc.tournaments import Tournament, read_tournament, write_tournament
from farmcalc.tournaments.entries import read_names, typed_totals

DATA = Path(__file__).parents[2] / "datasets"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cup.json"


@pytest.fixture
def run(cli, file):
    return lambda verb, *rest: cli("tournament", verb, file, *rest)


@pytest.fixture
def paired(run):
    run("new", "Ann", "Ben", "Zoë", "Dora, Emil, Fay Lind")
    assert run("pair", "--table", "ann, ben, zoe").status == 0


def column(run, key):
    return {row["player"]: row[key] for row in run.json["rows"]}


def test_a_whole_event(run, file):
    assert run("new", "--from", DATA / "tournaments" / "players.csv", "--seed", 1).status == 0
    strength = {name: 50 - n for n, name in enumerate(run("players", "--json").json["players"])}
    for _ in range(3):
        tables = column(run("pair", "--json"), "table")
        for number in (1, 2, 3):
            totals = [f"{name}={strength[name]}" for name in tables if tables[name] == number]
            assert run("result", *totals).status == 0
    final = run("standings", "--json")
    assert final.json["over"]
    assert (column(final, "place")["Ann"], column(final, "points")["Ann"]) == (1, 21)
    assert "all rounds are played" in run("pair").err
    assert run("set", "--points", "3/1/0", "--rounds", 4).status == 0
    assert column(run("standings", "--json"), "points")["Ann"] == 9
    assert run("pair").status == 0
    assert "does not fit" in run("set", "--rounds", 2).err


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (["result", "Ann=45", "Ben=42", "Zeo=40"], "did you mean 'Zoë'"),
        (["result", "Ann=45", "Ben=42", "Zoë=4o"], "whole number"),
        (["result", "Ann", "45", "Ben", "42"], "as in Ann=45"),
        (["result", "Ann=45", "Ben=42", "Zoë="], "as in Ann=45"),
        (["result"], "as in Ann=45"),
        (["new", "Gus"], "exists already"),
        (["drop", "Ann", "Nobody"], "no player 'Nobody'"),
        (["pair", "--again", "--out", "tables.pdf"], "must end in"),
        (["set", "--days", "2"], "at least 3 days"),
    ],
)
def test_a_typo_is_explained_and_loses_nothing(paired, run, file, call, message):
    before = file.read_bytes()
    done = run(*call)
    assert (done.status, message in done.err, file.read_bytes()) == (2, True, before)


def test_totals_as_people_type_them():
    words = ["Ann", "=", "45,", "Fay", "Lind=-3", "Ben=", "LEFT", "=1+1=7"]
    assert typed_totals(words) == {"Ann": 45, "Fay Lind": -3, "Ben": None, "=1+1": 7}


def test_undo_goes_back_step_by_step(paired, run, file):
    versions = [file.read_bytes()]
    for call in (["result", "Ann=4", "Ben=42", "Zoë=40"], ["rename", "Ben", "Benno"]):
        run(*call)
        versions.append(file.read_bytes())
    assert read_tournament(file).round().tables[0].totals["Benno"] == 42
    assert "renamed Ben to Benno" in run("undo").out
    assert file.read_bytes() == versions[1]
    run("undo")
    assert file.read_bytes() == versions[0]
    run("undo")
    assert "nothing to undo" in run("undo").err


@pytest.mark.parametrize("harm", [lambda file: file.write_text('{"form'), Path.unlink])
def test_undo_restores_a_damaged_or_deleted_file(paired, run, file, harm):
    before = file.read_bytes()
    harm(file)
    assert "undo" in run("standings").err
    assert run("undo").status == 0
    assert file.read_bytes() == before


def test_a_crash_while_saving_leaves_the_old_file(paired, file, monkeypatch):
    before = file.read_bytes()

    def half(descriptor):
        os.truncate(descriptor, 50)
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", half)
    with pytest.raises(KeyboardInterrupt):
        write_tournament(Tournament(["A"]), file)
    assert file.read_bytes() == before


def test_results_entered_side_by_side_all_arrive(file):
    cup = Tournament([f"P{number}" for number in range(24)])
    tables = cup.pair().tables
    write_tournament(cup, file)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda table: result(file, [f"{n}=30" for n in table.players]), tables))
    assert read_tournament(file).round().open_tables == []


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda d: d.update(version=2), "upgrade farmcalc"),
        (lambda d: d.update(format="other"), "not a tournament file"),
        (lambda d: d.update(playres=[]), "did you mean 'players'"),
        (lambda d: d.update(days="many"), "whole number"),
        (lambda d: d["players"].remove("Ann"), "round 1: table 1: 'Ann' is not among"),
        (lambda d: d["rounds"][0]["tables"][1]["players"].append("Ann"), "twice"),
        (lambda d: d["rounds"][0]["tables"][0].update(totals={"Ann": 3}), "exactly the table's"),
        (lambda d: d["rounds"][0].update(day=2), "does not fit"),
        (lambda d: d["rounds"][0].update(kind="play-off", tables=[]), "cannot have 0 tables"),
    ],
)
def test_a_badly_edited_file_is_refused(paired, file, edit, message):
    document = json.loads(file.read_text("utf-8"))
    edit(document)
    file.write_text(json.dumps(document))
    with pytest.raises(InputError, match=message):
        read_tournament(file)


def test_results_from_a_checked_sheet(paired, run, tmp_path):
    header, *first_game = (DATA / "sheets" / "season.csv").read_text("utf-8").splitlines()[:4]
    sheet = tmp_path / "table1.csv"
    sheet.write_text("\n".join([header, *first_game]).replace(",36\n", ",38\n"), "utf-8")
    refused = run("result", "--from", sheet)
    assert (refused.status, "Ann" in refused.err) == (1, True)
    assert run("pairings", "--json").json["open_tables"] == [1, 2]
    taken = run("result", "--from", sheet, "--accept-faults", "--json")
    assert column(taken, "total") == {"Ann": 36, "Ben": 37, "Zoë": 5}
    assert "in already" in run("result", "--from", sheet, "--accept-faults").err


def test_results_from_a_game_file(run, tmp_path):
    farm = {"farmyard": [". . . . .", "R . . . .", "R . . . ."], "house": "wood", "people": 2}
    players = [{**farm, "name": "Ann", "goods": {"wood": 9}}, {**farm, "name": "Ben"}]
    (tmp_path / "game.json").write_text(json.dumps({"players": players}))
    run("new", "Ann", "Ben")
    run("pair")
    # Ann's wood would win an ordinary game.
    taken = run("result", "--from", tmp_path / "game.json", "--json")
    assert column(taken, "points") == {"Ann": 5.5, "Ben": 5.5}


@pytest.mark.parametrize("report", ["pairings", "standings"])
def test_names_stay_text_when_printed(run, tmp_path, report):
    run("new", "<script>x", "=1+1", "[red]Ann", "--name", "<i>Cup")
    run("pair")
    assert "[red]Ann" in run(report, "--out", tmp_path / "page.html").out
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "&lt;script&gt;x" in page and "<script" not in page and "<i>" not in page
    run(report, "--out", tmp_path / "table.csv")
    rows = csv.DictReader((tmp_path / "table.csv").read_text("utf-8-sig").splitlines())
    assert {row["player"] for row in rows} == {"<script>x", "'=1+1", "[red]Ann"}


@pytest.mark.parametrize(
    "text",
    [
        "Ann Berg\r\n\r\nZoë  Lind \r\n",
        "Entries,\nNo.,Player\n1,Ann Berg\n2,Zoë Lind\n",
        "Name;Vorname;Verein\nBerg;Ann;X\nLind;Zoë;Y\n",
    ],
)
def test_lists_of_players(tmp_path, text):
    (tmp_path / "list.csv").write_bytes(text.encode("cp1252"))
    assert read_names(tmp_path / "list.csv") == ["Ann Berg", "Zoë Lind"]


def test_the_example_file_loads():
    assert read_tournament(DATA / "tournaments" / "harvest_cup.json").is_over


def test_simulate_saves_an_ordinary_file(cli, run, file):
    call = ["--players", 3, "--rounds", 1, "--bots", "random", "--seed", 1, "--json"]
    simulated = cli("tournament", "simulate", *call, "--save", file)
    assert simulated.json["rows"] == run("standings", "--json").json["rows"]
