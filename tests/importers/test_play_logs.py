import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farmcalc import load
from farmcalc.errors import InputError
from farmcalc.importers.plays import Entry, Play

GAMES = [
    {"id": 1, "name": "Farm game", "bggId": 200680},
    {"id": 2, "name": "Agricola: All Creatures Big and Small", "bggId": 119890},
    {"id": 3, "name": "Agricola: Farmers of the Moor", "bggId": 43018},
    {"id": 4, "name": "Agricola", "bggId": 31260},
    {"id": 5, "name": "Agricola", "bggId": 0},
]


def play(*scores, game=1, winner=None, **more):
    entries = [
        {"playerRefId": n, "score": s, "winner": n == winner, "metaData": f'{{"scoreUuid":"{n}"}}'}
        for n, s in enumerate(scores)
    ]
    return {"gameRefId": game, "playDate": "2024-03-01 20:00:00", "playerScores": entries, **more}


@pytest.fixture
def export(tmp_path):
    def write(*plays):
        players = [{"id": n, "name": name} for n, name in enumerate(["Ann", "Jörg", "Cleo"])]
        plays = [{"uuid": str(n), **one} for n, one in enumerate(plays)]
        text = json.dumps({"games": GAMES, "players": players, "plays": plays})
        (tmp_path / "export.json").write_text(text)
        return tmp_path / "export.json"

    return write


def xml(play_id=1, game=31260, name="Agricola", attributes=""):
    return (
        f'<?xml version="1.0"?><plays><play id="{play_id}" date="2024-03-01" {attributes}>'
        f'<item name="{name}" objectid="{game}"/><players><player name="A &amp; B" score="30+3" '
        'startposition="2"/><player username="cleo" score="" win="1"/></players></play></plays>'
    )


def test_only_agricola_is_read_with_its_edition(export):
    moor = play("1", game=4, expansionPlays=[{"gameRefId": 3}])
    results = load(
        export(play("1"), play("1", game=2), moor, play("1", game=5), play(ignored=True))
    )
    assert list(results.games.edition.fillna("")) == ["revised", "original", ""]
    assert list(results.games.moor) == [False, True, False]
    assert results.report.files[0].left_out == {
        "play of another game": 1,
        "play marked as ignored": 1,
    }


def test_scores_may_be_sums_and_the_marked_winner_settles_a_tie(export):
    results = load(export(play("51-6", "40+5+", "21,5", winner=1), play(None, "", "lots")))
    assert list(results.players.total.fillna(-99)) == [45, 45, 21.5, -99, -99, -99]
    assert list(results.players["rank"].fillna(0)) == [2, 1, 3, 0, 0, 0]
    assert "'lots' is no number" in str(results.report)


def test_a_sheet_fills_the_categories_and_is_checked(export):
    rows = [
        {"label": "Fields", "scores": {"0": "-1", "1": "4"}},
        {"label": "Familienmitglieder", "scores": {"0": "9", "1": "6+6"}},
        {"label": "Unused spaces", "negative": True, "scores": {"0": "3"}},
    ]
    players = load(
        export(play("", "17", scoresheet=json.dumps({"rounds": [{"rows": rows}]})))
    ).players
    assert players[["fields", "people", "unused", "total"]].values.tolist() == [
        [-1, 9, -3, 5],
        [4, 12, 0, 17],
    ]
    assert list(players.problems.fillna("")) == ["", "the score is 17, but the sheet adds up to 16"]


def test_an_odd_date_is_named_and_ids_may_have_a_point(export):
    results = load(export(play("30", game=1.0, playDate="01/02/2024")))
    assert results.games.date.isna().all() and "'01/02/2024'" in str(results.report)


def test_a_damaged_play_or_sheet_costs_no_other(export):
    with pytest.warns(UserWarning, match="play 1: damaged"):
        results = load(export(play("1", game=99), play("30", scoresheet="{oops")))
    assert list(results.players.total) == [30]


def test_bgg_pages_pasted_together(tmp_path):
    pages = [xml(1), xml(2, 43018, "Moor"), xml(3, 119890), xml(1)]
    (tmp_path / "plays.xml").write_text("\n".join(pages))
    results = load(tmp_path / "plays.xml")
    assert list(results.games.moor) == [True] and list(results.players["name"]) == ["A & B", "cleo"]
    assert list(results.players["rank"]) == [2, 1] and results.players.total[0] == 33


def test_a_play_posted_to_bgg_is_one_play(export, tmp_path):
    (tmp_path / "plays.xml").write_text(xml(77))
    assert len(load(export(play("33", bggId=77)), tmp_path / "plays.xml")) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [('<!DOCTYPE plays [<!ENTITY a "aa">]><plays>&a;</plays>', "refused"), (xml()[:-9], "line 1")],
)
def test_bad_xml_is_refused(tmp_path, text, message):
    (tmp_path / "plays.xml").write_text(text)
    with pytest.raises(InputError, match=message):
        load(tmp_path / "plays.xml")


@given(st.lists(st.integers(-20, 60), min_size=1, max_size=6))
def test_a_rank_counts_the_better_scores(totals):
    rows = Play("", [], None, "revised", [Entry("", str(n)) for n in totals]).rows()
    ordered = sorted(totals, reverse=True)
    assert [row["rank"] for row in rows.players] == [ordered.index(n) + 1 for n in totals]


def test_the_real_logs_hold_one_play(shared):
    results = load(shared / "samples" / "play_loggers")
    assert results.games[["date", "edition"]].values.tolist() == [["2016-12-09", "original"]]
    others = [file.left_out["play of another game"] for file in results.report.files]
    assert others == [177, 100, 33, 39, 16, 26] and results.players.empty


def added_up(text):
    return sum(map(float, re.findall(r"-?[0-9.]+", text.replace(",", "."))))


@pytest.mark.parametrize(
    ("name", "plays", "sheets"),
    [("a", 33, 7), ("b", 39, 7), ("c", 16, 0), ("d_reduced", 26, 0)],
)
def test_real_exports_relabelled_as_agricola(shared, tmp_path, name, plays, sheets):
    path = shared / "samples" / "play_loggers" / f"bgstats_export_{name}.json"
    export = json.loads(path.read_text())
    for game in export["games"]:
        game["bggId"] = 200680
    (tmp_path / "export.json").write_text(json.dumps(export))
    results = load(tmp_path / "export.json")
    players = results.players
    kept = [play for play in export["plays"] if not play["ignored"]]
    assert len(results) == len(kept) == plays - results.report.totals()["left_out"]
    typed = [entry.get("score") for play in kept for entry in play["playerScores"]]
    expected = [added_up(text) if text else -999 for text in typed]
    assert list(players.total.fillna(-999)) == pytest.approx(expected)
    filled = players[players.sheet.notna()]  # two sheets of file a have no cell filled in
    assert filled.game.nunique() == sheets and players.fields.isna().all()
    assert [sum(json.loads(sheet).values()) for sheet in filled.sheet] == list(filled.total)


def test_real_bgg_plays_relabelled_as_agricola(shared, tmp_path):
    def relabelled(name):
        text = (shared / "samples" / "play_loggers" / name).read_text()
        (tmp_path / name).write_text(re.sub(r'objectid="\d+"', 'objectid="31260"', text))
        return text, load(tmp_path / name)

    text, results = relabelled("bgg_plays_with_scores.xml")
    players = results.players
    assert (len(results), len(players), players.total.count()) == (100, 293, 216)
    assert list(players.total.dropna()) == [float(n) for n in re.findall('score="([^"]+)"', text)]
    marked = [flag == "1" for flag in re.findall(r' win="(\d)"', text)]
    assert sum(marked) == 92 and set(players["rank"][marked]) == {1}
    _, results = relabelled("bgg_plays_with_agricola.xml")
    assert (len(results), results.games.complete.sum()) == (178, 176)
