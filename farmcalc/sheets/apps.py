"""The JSON of score apps: Agricola Explorer's backup, and the sheets in a BG Stats export."""

import json
from collections.abc import Iterator
from typing import Any

from farmcalc.errors import InputError
from farmcalc.files.editions import edition_of, moor_edition_of
from farmcalc.files.game_file import MOST_FARMS
from farmcalc.files.values import LONGEST_TEXT, items, shown
from farmcalc.rules.points import CATEGORIES
from farmcalc.sheets.entry import (
    CARD_CATEGORIES,
    COUNTS,
    EITHER,
    POINTS,
    Cell,
    Entry,
    SheetGame,
    number_in,
)
from farmcalc.sheets.games import split_game
from farmcalc.sheets.headers import SCORED, read_header
from farmcalc.sheets.tables import MOST_HEADERS, are_headers

_PARTS = {"values": COUNTS, "points": POINTS}
_ALL = frozenset(CATEGORIES)


def is_app_backup(data: object) -> bool:
    """Say whether parsed JSON is a score app's backup, or some of the sheets from one."""
    if _is_bg_stats(data):
        return True
    if isinstance(data, dict) and data.get("scores") == []:
        return "players" not in data
    return any(map(_is_sheet, _sheets(data)))


def read_backup(data: object, source: str) -> list[SheetGame]:
    """Return the games. A sheet with neither table nor game number is a game to itself."""
    if not is_app_backup(data):
        raise InputError(
            f'{source}: this JSON is no backup of a score app, which has a list of "scores" '
            'with "values" or "points"'
        )
    if _is_bg_stats(data):
        return list(_bg_stats_games(data, source))
    games: dict[object, SheetGame] = {}
    for number, sheet in enumerate(_sheets(data), 1):
        entry = _entry(sheet, source, f"score {number}")
        label = f"{source}, {entry.game or entry.place}"
        games.setdefault(entry.game or number, SheetGame(label, [])).entries.append(entry)
    return [part for game in games.values() for part in split_game(game)]


def _sheets(data: object) -> list[Any]:
    sheets = data.get("scores", [data]) if isinstance(data, dict) else data
    return sheets if isinstance(sheets, list) else []


def _is_sheet(sheet: object) -> bool:
    tables = [sheet.get(part) for part in _PARTS] if isinstance(sheet, dict) else []
    keys = [key for table in tables if isinstance(table, dict) for key in table]
    return any((header := read_header(key)) and header.subject in SCORED for key in keys)


def _entry(sheet: Any, source: str, place: str) -> Entry:
    entry = Entry(source, place, _ALL)
    if not isinstance(sheet, dict):
        return entry
    entry.name = _text(sheet.get("name"))
    entry.date = _text(sheet.get("timestamp"))[:10]
    numbers = [(word, _text(sheet.get(f"{word}Number"))) for word in ("table", "game")]
    if given := [f"{word} {number}" for word, number in numbers if number]:
        entry.game = ", ".join(filter(None, [_text(sheet.get("tournament")), *given]))
    entry.add("total", EITHER, Cell(_text(sheet.get("total")), place))
    for part, kind in _PARTS.items():
        table = sheet.get(part)
        for key, value in table.items() if isinstance(table, dict) else []:
            header = read_header(key)
            if header is None or header.subject not in SCORED:
                if value:
                    entry.notes.append(f"{entry.where()}: {shown(key)} is no category; left out")
            else:
                entry.add(header.subject, kind, Cell(_text(value), place))
    for category in CARD_CATEGORIES:  # the app keeps these points under "values" as well
        if cells := entry.cells.pop((category, COUNTS), None):
            entry.cells.setdefault((category, POINTS), cells)
    return entry


def _is_bg_stats(data: object) -> bool:
    lists = ("games", "plays", "players")
    return isinstance(data, dict) and all(isinstance(data.get(key), list) for key in lists)


def _bg_stats_games(export: Any, source: str) -> Iterator[SheetGame]:
    """Yield the plays of Agricola whose score sheet goes by category."""
    games, players = (
        [item for item in export[key] if isinstance(item, dict)] for key in ("games", "players")
    )
    agricola = {
        _text(game.get("id"))
        for game in games
        if edition_of(game.get("bggId"), game.get("name"))
        or moor_edition_of(game.get("bggId"), game.get("name"))
    }
    names = {_text(player.get("id")): _text(player.get("name")) for player in players}
    for number, play in enumerate(export["plays"], 1):
        place = f"play {number}"
        try:
            if _text(play["gameRefId"]) not in agricola or play.get("ignored"):
                continue
            rows = sheet_rows(play)
            if not are_headers(_text(row.get("label")) for row in rows):
                continue
            scores = items(play["playerScores"], "playerScores", MOST_FARMS)
            entries = [Entry(source, place, _ALL) for _ in scores]
            for entry, score in zip(entries, scores, strict=True):
                entry.name = names.get(_text(score.get("playerRefId")), "")
                _fill_from_rows(entry, score, rows)
        except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
            entries = [
                Entry(source, place, _ALL, notes=[f"{source}, {place}: the play is damaged"])
            ]
        if entries:
            yield SheetGame(f"{source}, {place}", entries)


def _fill_from_rows(entry: Entry, score: Any, rows: list[Any]) -> None:
    entry.add("total", EITHER, Cell(_text(score.get("score")), entry.place))
    for row, text in zip(rows, map(_text, sheet_cells(rows, score)), strict=True):
        if row.get("negative") and (points := number_in(text)):
            text = str(-abs(points))
        header = read_header(_text(row.get("label")))
        subject = header.subject if header and header.subject in SCORED else "bonus"
        entry.add(subject, POINTS, Cell(text, entry.place))


def sheet_rows(play: Any) -> list[Any]:
    """Return the rows of a BG Stats play's score sheet."""
    sheet = _inner_json(play.get("scoresheet"))
    groups = sheet.get("groups") or sheet.get("rounds") or []
    return items([row for group in groups for row in group.get("rows") or []], "rows", MOST_HEADERS)


def sheet_cells(rows: list[Any], score: Any) -> list[Any]:
    """Return what those rows hold for one of the play's `playerScores`."""
    column = _inner_json(score.get("metaData")).get("scoreUuid") if rows else None
    return [(row.get("scores") or {}).get(column) for row in rows]


def _inner_json(value: Any) -> Any:
    """BG Stats keeps JSON inside strings."""
    return (json.loads(value) if value and isinstance(value, str) else value) or {}


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        return shown(value)
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value)
    return " ".join(text[:LONGEST_TEXT].split()).encode("utf-8", "replace").decode()
