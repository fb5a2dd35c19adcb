"""The JSON backup of a score-sheet app: a list of players' sheets under "scores"."""

import json
from typing import Any

from farmcalc.errors import InputError
from farmcalc.files.values import LONGEST_TEXT, shown
from farmcalc.rules.points import CATEGORIES
from farmcalc.sheets.entry import CARD_CATEGORIES, COUNTS, EITHER, POINTS, Cell, Entry, SheetGame
from farmcalc.sheets.games import split_game
from farmcalc.sheets.headers import SCORED, read_header

_PARTS = {"values": COUNTS, "points": POINTS}
_ALL = frozenset(CATEGORIES)


def is_app_backup(data: object) -> bool:
    """Say whether parsed JSON is a score app's backup, or some of the sheets from one."""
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


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        return shown(value)
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value)
    return text.strip()[:LONGEST_TEXT].encode("utf-8", "replace").decode()
