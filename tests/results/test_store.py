import csv
import json
import os
import subprocess
import sys

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farmcalc.cards import CARDS
from farmcalc.errors import InputError
from farmcalc.results.frames import Results, results_of
from farmcalc.results.rows import GameRows, card_row, round_row
from farmcalc.results.store import Store
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import CLAY, SHEEP
from farmcalc.rules.notation import parse_farmyard


def game(total, name="Ann", mark=None):
    return GameRows(
        {"fingerprint": mark},
        players=[{"seat": seat, "name": name, "total": total + seat} for seat in (0, 1)],
        cards=[card_row(0, CARDS["A078"], dealt=True, pick=3)],
        actions=[{"round": 1, "seat": 0, "space": "Forest"}],
    )


def test_pandas_opens_every_table_even_an_empty_one(tmp_path):
    with Store(tmp_path, games_per_part=2) as store:
        for total in (10, 20, 30):
            store.add(game(total))
    assert list(pd.read_parquet(tmp_path / "players").total) == [10, 11, 20, 21, 30, 31]
    cards = pd.read_parquet(tmp_path / "cards")
    assert list(cards.pick) == [3, 3, 3] and cards.round_played.isna().all()
    assert "farmyard" in pd.read_parquet(tmp_path / "rounds").columns
    assert len(Results(tmp_path)) == 3


def test_a_game_is_known_by_any_of_its_fingerprints(tmp_path):
    with Store(tmp_path) as store:
        assert store.add(game(1, mark="a b"))
    with Store(tmp_path) as store:
        added = [store.add(game(1, mark=mark)) for mark in ("b", "c a", "d", "d", None, None)]
    assert added == [False, False, True, False, True, True]
    assert list(Results(tmp_path).games.game) == [0, 1, 2, 3]


@settings(max_examples=8)
@given(st.permutations(range(6)), st.integers(1, 7))
def test_rows_do_not_depend_on_the_order_of_arrival(tmp_path_factory, order, per_part):
    folder = tmp_path_factory.mktemp("batch")
    with Store(folder, games_per_part=per_part) as store:
        for number in [*order, *order]:
            store.add(game(number), number)
    expected = results_of(game(number) for number in range(6))
    pd.testing.assert_frame_equal(Results(folder).players, expected.players)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("step", range(16))
def test_a_writer_stopped_at_any_rename_resumes_without_loss(tmp_path, monkeypatch, step):
    replace, calls = os.replace, iter(range(1000))

    def failing(*paths):
        if next(calls) >= step:
            raise Killed
        replace(*paths)

    def write():
        with Store(tmp_path, {"seed": 1}, games_per_part=2) as store:
            for number in sorted(set(range(4)) - store.numbers):
                store.add(game(number), number)

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(os, "replace", failing)
        write()
    write()
    assert sorted(pd.read_parquet(tmp_path / "players").game) == [0, 0, 1, 1, 2, 2, 3, 3]
    assert sorted(pd.read_parquet(tmp_path / "actions").game) == [0, 1, 2, 3]


def test_other_settings_and_other_files_are_left_alone(tmp_path):
    Store(tmp_path / "batch", {"seed": 1, "bots": ("quick",)}).close()
    Store(tmp_path / "batch", {"seed": 1, "bots": ["quick"]}).close()
    with pytest.raises(InputError, match="seed is 1 there and 2 here"):
        Store(tmp_path / "batch", {"seed": 2, "bots": ["quick"]})
    with pytest.raises(InputError, match="holds other files"):
        Store(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["batch"]


def test_a_second_writer_is_refused(tmp_path):
    second = "import sys; from farmcalc.results.store import Store; Store(sys.argv[1])"
    with Store(tmp_path):
        run = subprocess.run([sys.executable, "-c", second, tmp_path], capture_output=True)
    assert b"another farmcalc is writing" in run.stderr


@pytest.mark.parametrize(
    "row", [{"total": "many"}, {"rank": 2**70}, {"total": float("nan")}, {"x": 1}]
)
def test_a_bad_game_is_refused_and_the_others_are_kept(tmp_path, row):
    with Store(tmp_path) as store:
        store.add(game(1))
        with pytest.raises(InputError, match="column"):
            store.add(GameRows({}, players=[row]))
        store.add(game(2))
    assert list(Results(tmp_path).games.game) == [0, 1]


def test_details_are_kept_in_the_manifest(tmp_path):
    with Store(tmp_path) as store:
        store.note(failed_seeds=[7])
    with Store(tmp_path) as store:
        store.note(games=3)
    assert Results(tmp_path).manifest["details"] == {"failed_seeds": [7], "games": 3}


def test_damage_is_named(tmp_path):
    with Store(tmp_path) as store:
        store.add(game(1))
    (tmp_path / "players" / "part-000001.parquet").write_bytes(b"rubbish")
    (tmp_path / "cards" / "part-000001.parquet").unlink()
    with pytest.raises(InputError, match=r"part-000001\.parquet: damaged"):
        len(Results(tmp_path).players)
    with pytest.raises(InputError, match="holds 0 rows, but the manifest counts 1"):
        len(Results(tmp_path).cards)
    manifest = tmp_path / "manifest.json"
    manifest.write_text(json.dumps({**json.loads(manifest.read_text()), "version": 99}))
    with pytest.raises(InputError, match="upgrade farmcalc"):
        Results(tmp_path)


def test_names_stay_text_in_csv(tmp_path):
    results_of([game(-3, "=1+1")]).to_csv(tmp_path)
    with (tmp_path / "players.csv").open(encoding="utf-8-sig") as file:
        first = next(csv.DictReader(file))
    assert (first["name"], first["total"]) == ("'=1+1", "-3")


def test_a_row_of_rounds_holds_the_farm():
    farm = FarmState("Ann", parse_farmyard(["F Fg2 1 1S 2", "R Fv1 1 1 2S", "R R . S ."]))
    farm.house, farm.people, farm.goods[SHEEP] = CLAY, 3, 5
    farm.add_card(CARDS["MAJ01"])
    rows = GameRows({}, rounds=[round_row(9, 0, farm, {"sheep": 2})])
    row = results_of([rows]).rounds.iloc[0]
    assert parse_farmyard(row["farmyard"].split(" / ")) == farm.farmyard
    assert list(row[["house", "people", "sheep", "cards"]]) == ["clay", 3, 5, "MAJ01"]


@pytest.mark.parametrize(
    "damage", [{"rows": {"games": "x"}}, {"parts": -1}, {"details": []}, {"settings": None}]
)
def test_a_damaged_manifest_is_named(tmp_path, damage):
    Store(tmp_path).close()
    manifest = tmp_path / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | damage))
    with pytest.raises(InputError, match=r"manifest\.json: damaged"):
        Results(tmp_path)
