import json
import shutil
import tracemalloc
from pathlib import Path

import pandas as pd
import pytest

from farmcalc.errors import InputError
from farmcalc.files.game_file import EXAMPLE
from farmcalc.importers import loading
from farmcalc.importers.loading import import_files, load

FARM = {"farmyard": [". . . . .", "R . . . .", "R . . . ."], "house": "wood", "people": 2}
SHEET = "fields,pastures,grain,vegetables,sheep,boar,cattle,unused,fenced stables,"
SHEET += "clay rooms,stone rooms,people,cards,bonus,player\n"
BARE = "-1,-1,-1,-1,-1,-1,-1,-13,0,0,0,6,0,0"


def test_importing_twice_adds_nothing(logs, tmp_path, cli):
    first, second = (cli("import", logs, EXAMPLE, "--out", tmp_path, "--json") for _ in range(2))
    assert (first.status, first.json["games"], first.json["card_tables"]) == (0, 54, 1)
    assert (second.status, second.json["games"], second.json["duplicates"]) == (0, 0, 55)
    assert len(pd.read_parquet(tmp_path / "games")) == len(load(tmp_path)) == 54


def test_damaged_files_are_named_and_the_rest_go_in(logs, tmp_path, cli):
    shutil.copy(logs / "bgg_plays.xml", tmp_path / "m.xml")
    damaged = {
        "a.json": (logs / "replay.json").read_bytes()[:9000],
        "b.json.gz": b"\x1f\x8bnot really",
        "c.xlsx": b"PK\x03\x04broken",
        "d.json": (logs / "bgstats.json").read_bytes()[:9000],
        "y.txt": bytes(range(256)),
        "z.json": b"",
    }
    for name, data in damaged.items():
        (tmp_path / name).write_bytes(data)
    run = cli("import", tmp_path, "--out", tmp_path / "out")
    assert run.status == 2 and all(name in run.err for name in damaged)
    assert "Added 4 games" in run.out and "6 unreadable" in run.out


def test_a_game_file_goes_in_with_its_problems(tmp_path, cli):
    game = {"players": [{**FARM, "name": "Ann", "cards": ["Well"], "claimed": 50}]}
    (tmp_path / "game.json").write_text(json.dumps(game))
    run = cli("import", tmp_path / "game.json", "--out", tmp_path / "out")
    results = load(tmp_path / "out")
    assert run.status == 1 and "claimed 50" in run.out
    assert list(results.players.total) == [-10] and list(results.cards.card) == ["MAJ05"]


def test_a_long_sheet_without_games_ranks_nobody(tmp_path):
    (tmp_path / "sheet.csv").write_text(SHEET + "".join(f"{BARE},P{n}\n" for n in range(9)))
    results = load(tmp_path / "sheet.csv", values="points")
    assert list(results.players.total) == [-14] * 9 and results.players["rank"].isna().all()


def test_names_stay_text(logs, tmp_path, cli):
    text = (logs / "bgg_plays.xml").read_text()
    text = text.replace("Ann", "=1+1").replace("Ben", "[red]&lt;script>&#x9b;")
    (tmp_path / "plays.xml").write_text(text)
    cli("import", tmp_path / "plays.xml", "--out", tmp_path / "out", "--csv", tmp_path / "csv")
    assert ",'=1+1," in (tmp_path / "csv" / "players.csv").read_text()
    for arguments in ([], ["=1+1"]):
        shown = cli("player", tmp_path / "out", *arguments).out
        assert "[red]<script>" in shown and "\x9b" not in shown


def test_nothing_to_read_is_an_error_and_makes_no_folder(tmp_path, cli):
    assert cli("import", tmp_path / "none.json", "--out", tmp_path / "out").status == 2
    assert not (tmp_path / "out").exists()
    with pytest.raises(InputError, match="no such file"):
        load(tmp_path / "none.json")


def test_memory_does_not_grow_with_the_replays(logs, tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "_GAMES_PER_PART", 2)
    text = (logs / "replay.json").read_text()
    paths = [tmp_path / f"{n}.json" for n in range(8)]
    for path in paths:
        path.write_text(text.replace('"table_id":"1"', f'"table_id":"{path.stem}"'))
    import_files(paths[:1], tmp_path / "warm")
    peaks = []
    for count in (2, 8):
        tracemalloc.start()
        report = import_files(paths[:count], tmp_path / str(count))
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        assert report.totals()["games"] == count
    assert peaks[1] < 1.5 * peaks[0]


def test_a_score_sheet_brings_its_dates():
    games = load(Path(__file__).parents[2] / "datasets/sheets/season.csv").games
    assert games.date.tolist() == ["2025-03-07", "2025-03-14"]
