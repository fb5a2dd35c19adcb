"""Files as people save them give the same scores as a clean one."""

import csv
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from farmcalc.errors import InputError
from farmcalc.files import spreadsheets
from farmcalc.files.sums import parse_sum
from farmcalc.sheets import is_app_backup, score_sheet
from farmcalc.sheets.export import export_scores, scores_frame
from farmcalc.sheets.headers import read_header

EXAMPLES = Path(__file__).parents[2] / "datasets" / "sheets"
HEADER, *ROWS = csv.reader((EXAMPLES / "season.csv").read_text("utf-8").splitlines())
SEASON = [[("Ann", 36), ("Ben", 37), ("Zoë", 5)], [("Ann", 55), ("Ben", 33), ("Zoë", 37)]]


def totals(games):
    assert [(s.problems, s.notes) for g in games for s in g.players if s.problems or s.notes] == []
    return [[(score.name, score.total) for score in game.players] for game in games]


def as_text(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def unnumbered(rows):
    return [row[2:] for row in rows]


def pad(rows, corner="player"):
    return turned([[corner, *HEADER[3:]], *unnumbered(rows)])


def save_workbook(path, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


LAYOUTS = {
    "plain": [HEADER, *ROWS],
    "titles": [["League 2025"], [], ["Kept by", "Ann"], HEADER, *ROWS, [], ["Next: April"]],
    "indented": [["", "", *row] for row in [HEADER, *ROWS]],
    "columns reversed": [row[::-1] for row in [HEADER, *ROWS]],
    "sorted by player": [HEADER, *sorted(ROWS, key=lambda row: row[2])],
    "merged game cells": [HEADER, *[r if r[2] == "Ann" else ["", "", *r[2:]] for r in ROWS]],
    "headers again": [HEADER, *ROWS[:2], HEADER, *ROWS[2:]],
    "template": [HEADER, *ROWS, [*[""] * 18, 0], [3, "", "", *[0] * 16]],
    "averages": [HEADER, *ROWS, ["", "", "Average", *["2.5"] * 16]],
    "further columns": [[*HEADER, "Points", "Colour"], *[[*row, 7, "red"] for row in ROWS]],
    "only dates": [row[1:] for row in [HEADER, *ROWS]],
    "only names": unnumbered([HEADER, *ROWS]),
    "gaps": unnumbered([HEADER, *ROWS[:3], [], *ROWS[3:]]),
    "double spaced": [line for row in unnumbered([HEADER, *ROWS]) for line in (row, [])],
    "no header for names": [["", *HEADER[3:]], *unnumbered(ROWS)],
    "blank zeros": [["" if cell == "0" else cell for cell in row] for row in [HEADER, *ROWS]],
    "one wide pad": turned([HEADER, *ROWS]),
    "pads below": [["Game 1"], *pad(ROWS[:3], ""), [], ["Game 2"], *pad(ROWS[3:], "")],
    "pads touching": [*pad(ROWS[:3], "Category"), *pad(ROWS[3:], "Category")],
    "pads abreast": [[*a, "", *b] for a, b in zip(pad(ROWS[:3]), pad(ROWS[3:]), strict=True)],
    "pad labelled on the right": [[*row[1:], row[0]] for row in turned([HEADER, *ROWS])],
    "pad with remarks": turned([HEADER, *ROWS, ["", "", "Remarks", *["checked"] * 16]]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(tmp_path, layout):
    path = tmp_path / "sheet.csv"
    path.write_bytes(as_text(LAYOUTS[layout]).encode())
    assert totals(score_sheet(path)) == SEASON
    assert totals(score_sheet(save_workbook(tmp_path / "a.xlsx", {"S": LAYOUTS[layout]}))) == SEASON


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_delimiters_and_encodings(tmp_path, delimiter, encoding):
    path = tmp_path / "sheet.txt"
    path.write_bytes(as_text(LAYOUTS["titles"], delimiter).encode(encoding))
    assert totals(score_sheet(path)) == SEASON


def test_a_german_pad_of_counts():
    assert totals(score_sheet(EXAMPLES / "pad_de.csv")) == SEASON[:1]


@pytest.mark.parametrize("turn", [list, turned])
def test_count_and_points_under_one_merged_header(tmp_path, turn):
    names = ["Fields", "Pastures", "Grain", "Vegetables", "Sheep", "Boar", "Cattle", "People"]
    counts, points = [5, 2, 7, 0, 7, 1, 1, 3], [4, 2, 3, -1, 3, 1, 1, 9]
    if turn is list:
        rows = [
            ["Player", *[cell for name in names for cell in (name, "")], "Total"],
            ["", *["count", "points"] * len(names)],
            ["Ann", *[cell for pair in zip(counts, points, strict=True) for cell in pair], 22],
        ]
    else:
        rows = turn([["", "", *names, "Total"], ["Ann", "#", *counts, ""], ["", "VP", *points, 22]])
    [game] = score_sheet(save_workbook(tmp_path / "a.xlsx", {"S": rows}))
    assert [(s.name, s.total, s.problems) for s in game.players] == [("Ann", 22, [])]


@pytest.mark.parametrize(
    ("text", "subject", "kind"),
    [
        ("Wild Boar", "boar", "either"),
        ("pigs_count", "boar", "counts"),
        ("clayRooms_points", "clay_rooms", "points"),
        ("ÄCKER", "fields", "either"),
        ("Aecker (Anzahl)", "fields", "counts"),
        ("Gemuese", "vegetables", "either"),
        ("Räume (Stein)", "stone_rooms", "either"),
        ("Eingezäunte Ställe", "fenced_stables", "either"),
        ("Unused farmyard spaces", "unused", "either"),
        ("Sheep (1/4/6/8)", "sheep", "either"),
        ("Sheep / Schafe", "sheep", "either"),
        ("# of sheep", "sheep", "counts"),
        ("Points for cards", "cards", "points"),
        ("Kartenpunkte", "cards", "points"),
        ("Bonus points", "bonus", "points"),
        ("Bonuspunkte", "bonus", "points"),
        ("Beggar cards", "begging", "either"),
        ("Gesamtpunkte", "total", "either"),
        ("Total points", "total", "either"),
        ("Game #", "game", "either"),
        ("Spiel-Nr.", "game", "either"),
    ],
)
def test_headers(text, subject, kind):
    assert read_header(text)[:2] == (subject, kind)


@pytest.mark.parametrize("text", ["wood", "stone", "cards_count", "player_count", "Player 1", "7"])
def test_further_headers(text):
    assert read_header(text) is None


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("3+2", 5), ("51-6", 45), ("86+84+", 170), ("21,7", 21.7), ("=3 + -1", 2), ("−1", -1)],
        *[("3.6E+01", 36), ("3²", None), ("2*3", None), ("1 2", None), ("", None), ("inf", None)],
    ],
)
def test_sums(text, value):
    assert parse_sum(text) == value


@given(st.lists(st.integers(-99, 99), min_size=1, max_size=20))
def test_any_sum(terms):
    assert parse_sum("".join(f"{term:+}" for term in terms)) == sum(terms)


def test_worksheets_are_read_on_their_own(tmp_path):
    doubtful = [["fields", "pastures", "grain"], [2, 2, 2]]
    sheets = {"About": [["Sheep are good"]], "March": [HEADER, *ROWS], "April": doubtful}
    path = save_workbook(tmp_path / "league.xlsx", sheets)
    errors = []
    games = score_sheet(path, on_error=errors.append)
    assert totals(games) == SEASON
    assert games[1].label.endswith("sheet March, game 2")
    assert ["sheet April" in str(error) for error in errors] == [True]
    with pytest.raises(InputError, match="sheet April"):
        score_sheet(path)


def test_formulas_without_saved_results(tmp_path):
    row = [*ROWS[0][:3], "=1+1", *ROWS[0][4:-1], "=SUM(D2:R2)"]
    [ann] = score_sheet(save_workbook(tmp_path / "a.xlsx", {"S": [HEADER, row]}))[0].players
    assert (ann.total, ann.problems) == (36, [])
    assert "not checked" in ann.notes[0]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "no score sheet"),
        (b"a,b\n1,2\n", "no score sheet"),
        (as_text([HEADER]).encode(), "no scores"),
        (b"PK\x03\x04 cut short", "not a readable Excel"),
        (b"\xd0\xcf\x11\xe0", "old or password-protected"),
        (b'fields,sheep,grain\n1,"2,3\n', "row 2"),
        (b"fields,sheep,grain,Sheep\n1,2,3,4\n", "column B and column D both give sheep"),
        (b"fields,pastures,grain,Moutons\n1,2,3,4\n", "'Moutons'"),
        (b'{"players": []}', "no backup"),
    ],
)
def test_what_cannot_be_understood(tmp_path, content, words):
    path = tmp_path / "sheet.csv"
    path.write_bytes(content)
    with pytest.raises(InputError, match=words) as error:
        score_sheet(path)
    assert "sheet.csv" in str(error.value)


CELLS = [*HEADER, "", "count", "points", "rooms", "house", "horses", "0", "3", "-1", "x", "a=1"]


@given(
    st.lists(st.tuples(st.integers(0, 6), st.integers(0, 18), st.sampled_from(CELLS))),
    st.booleans(),
)
def test_a_damaged_sheet_is_scored_or_refused(tmp_path_factory, changes, turn):
    rows = [row.copy() for row in [HEADER, *ROWS]]
    for row, column, text in changes:
        rows[row][column] = text
    path = tmp_path_factory.getbasetemp() / "damaged.csv"
    path.write_bytes(as_text(turned(rows) if turn else rows).encode())
    try:
        assert all(game.players for game in score_sheet(path, "points"))
    except InputError as error:
        assert "damaged.csv" in str(error)


def test_an_apps_backup():
    path = EXAMPLES / "app_backup.json"
    assert is_app_backup(json.loads(path.read_bytes()))
    assert totals(score_sheet(path)) == [[("Ann", 36), ("Zoë", 5)]]


@pytest.mark.parametrize("data", [None, 3, [], {}, {"scores": [1]}, {"games": [{"players": []}]}])
def test_other_json_is_no_backup(data):
    assert not is_app_backup(data)


def test_a_bg_stats_sheet(tmp_path):
    rows = [
        {"label": label, "negative": label == "unused", "scores": {"u": cell.lstrip("-")}}
        for label, cell in zip(HEADER[3:-1], ROWS[0][3:-1], strict=True)
    ]
    play = {
        "scoresheet": json.dumps({"groups": [{"rows": rows}]}),
        "playerScores": [{"playerRefId": 1, "score": "30+6", "metaData": '{"scoreUuid": "u"}'}],
    }
    export = {
        "games": [{"id": 1, "bggId": 200680}, {"id": 2, "bggId": 102794, "name": "Caverna"}],
        "players": [{"id": 1, "name": "Ann"}],
        "plays": [{**play, "gameRefId": 1}, {**play, "gameRefId": 2}],
    }
    path = tmp_path / "export.json"
    path.write_text(json.dumps(export))
    assert totals(score_sheet(path)) == [[("Ann", 36)]]


def test_a_typed_breakdown(tmp_path):
    path = tmp_path / "post.txt"
    path.write_text("Fields = 4, Pastures = 2, Sheep (7) = 4, 3 People = 9, Tutor = 2")
    [score] = score_sheet(path)[0].players
    assert [problem.message.split(", ", 1)[1] for problem in score.problems] == [
        "item 3, sheep: a count of 7 gives 3, not 4"
    ]
    assert [(bonus.card, bonus.points) for bonus in score.bonuses] == [("Tutor", 2)]


@pytest.mark.parametrize("ending", ["csv", "tsv", "xlsx"])
def test_an_export_reads_back_and_names_stay_text(tmp_path, ending):
    games = score_sheet(EXAMPLES / "season.csv")
    games[0].players[0].name = "=1+1"
    path = tmp_path / f"out.{ending}"
    export_scores(games, path)
    assert totals(score_sheet(path)) == totals(games)
    if ending == "xlsx":
        cell = openpyxl.load_workbook(path).active["D2"]
        assert (cell.value, cell.data_type) == ("=1+1", "s")
    else:
        assert "'=1+1" in path.read_text("utf-8")


def test_the_data_frame():
    games = score_sheet(EXAMPLES / "season.csv")
    assert "horses" not in scores_frame(games)
    games[0].players[0].categories["horses"] = 2
    frame = scores_frame(games)
    assert frame["total"].tolist() == [38, 37, 5, 55, 33, 37]
    assert frame["game"].tolist() == [1, 1, 1, 2, 2, 2]
    assert frame["horses"].count() == 1
    assert scores_frame([]).empty


def test_the_board_game_arena_scores_are_confirmed(shared):
    games = score_sheet(shared / "samples/score_sheets/bga_final_scores.csv")
    found = [total for game in totals(games) for _, total in game]
    assert (len(games), len(found), sum(found), min(found), max(found)) == (4, 16, 717, 30, 61)
    assert [score.rank for score in games[0].players] == [4, 1, 2, 3]
    assert ("Child Ombudsman", -6) in [(b.card, b.points) for b in games[0].players[1].bonuses]


def test_the_clubs_backup_is_confirmed_and_its_duplicate_found(shared):
    games = score_sheet(shared / "samples/score_sheets/explorer_backup.json")
    scores = [score for game in games for score in game.players]
    assert [(score.total, score.problems) for score in scores] == [(49, []), (40, []), (40, [])]
    assert [len(score.notes) for score in scores] == [0, 0, 1]
    assert "duplicate of score 2" in scores[2].notes[0]


def test_the_blogs_breakdown(shared):
    path = shared / "samples/score_sheets/blog_2009_breakdown.txt"
    assert totals(score_sheet(path)) == [[("Player 1", -29)]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x," * 1000 + "fields,grain,sheep\nAnn", "no category is understood"),
        ("sheep count,grain count,boar count\npoints,points,points", "no category is understood"),
        ("a,sheep\n" + "b\n" * 1000 + "fields,1\ngrain,1\nboar,1", "no score sheet found"),
        ("fields,grain,sheep" + ",major" * 997 + "\na" * 10_001, "10,000,000 cells"),
        ("fields," * 2000 + "\n" + "grain," * 2000 + "\n" + "boar," * 2000 + "\na" * 5000, "cells"),
        (
            "player,count or points?,fields,grain,sheep" + "\nAnn,points,1,1,1" * 1001,
            "row 2, column C, fields: more than 1,000 cells for one player",
        ),
    ],
    ids=range(6),
)
def test_a_sheet_beyond_the_limits_is_refused(tmp_path, text, message):
    (tmp_path / "sheet.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        score_sheet(tmp_path / "sheet.csv")


def test_a_text_counts_towards_the_size_in_every_cell_that_shares_it(tmp_path, monkeypatch):
    save_workbook(tmp_path / "book.xlsx", {"Scores": [["x"]]})
    with zipfile.ZipFile(tmp_path / "book.xlsx") as book:
        size = sum(part.file_size for part in book.infolist())
    monkeypatch.setattr(spreadsheets, "MAX_UNPACKED_BYTES", size)
    monkeypatch.setattr(spreadsheets, "_worksheets", lambda *_: [("", [["x" * 100]] * size)])
    with pytest.raises(InputError, match="unpacks to more than"):
        score_sheet(tmp_path / "book.xlsx")


def bg_stats_export(path, game, players=1, more_rows=0):
    rows = [{"label": label, "scores": {"a": "2"}} for label in ("Fields", "Grain", "Sheep")]
    play = {
        "gameRefId": 1,
        "scoresheet": json.dumps({"groups": [{"rows": rows + [{}] * more_rows}]}),
        "playerScores": [{"metaData": '{"scoreUuid": "a"}'}] * players,
    }
    path.write_text(json.dumps({"games": [{"id": 1, **game}], "players": [], "plays": [play]}))
    return path


@pytest.mark.parametrize("game", [{"bggId": 200680}, {"name": "Agricola (Revised Edition)"}])
def test_a_play_of_agricola_is_known_by_id_or_name_as_in_an_import(tmp_path, game):
    (scored,) = score_sheet(bg_stats_export(tmp_path / "export.json", game))
    assert scored.players[0].categories["sheep"] == 2


@pytest.mark.parametrize("size", [{"players": 21}, {"more_rows": 998}])
def test_a_play_far_larger_than_any_game_is_not_read(tmp_path, size):
    (scored,) = score_sheet(bg_stats_export(tmp_path / "export.json", {"bggId": 31260}, **size))
    assert "the play is damaged" in scored.players[0].notes[0]
