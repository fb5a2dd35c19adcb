"""Exports of the BG Stats app, whole or of single plays."""

import re
from collections.abc import Iterator
from typing import Any

from farmcalc.errors import InputError
from farmcalc.files.editions import edition_of, id_text, moor_edition_of
from farmcalc.files.text import FilePath, parse_json, read_text
from farmcalc.importers import plays
from farmcalc.importers.plays import Entry, Play, place, points_in
from farmcalc.importers.report import LeftOut
from farmcalc.results.rows import ANONYMOUS, GameRows, clean, fingerprint
from farmcalc.rules.points import CATEGORIES
from farmcalc.sheets.apps import sheet_cells, sheet_rows
from farmcalc.sheets.headers import read_header

SOURCE = "BG Stats"

_KEYS = re.compile(
    r'"(gameRefId|playerRefId|meRefId|bggId|bggUsername|isAnonymous|challenges|deletedObjects)"\s*:'
    r'|"(plays|locations|tags|groups)"\s*:\s*\['
)


def is_export(start: str) -> bool:
    return start.lstrip().startswith("{") and bool(_KEYS.search(start))


def read_export(path: FilePath) -> Iterator[GameRows | LeftOut | InputError]:
    export = parse_json(read_text(path), str(path))
    if not all(isinstance(export.get(key), list) for key in ("games", "plays")):
        raise InputError(f"{path}: the list of games or of plays is missing; export it again")
    games, players = _by_id(export["games"]), _by_id(export.get("players"))
    for number, play in enumerate(export["plays"], 1):
        try:
            yield _read_play(play, games, players)
        except (KeyError, TypeError, AttributeError, ValueError):
            yield InputError(
                f"{path}, play {number}: damaged, or its game is not in the file; export it again"
            )


def _by_id(entries: Any) -> dict[str, Any]:
    listed = entries if isinstance(entries, list) else []
    return {id_text(entry.get("id")): entry for entry in listed if isinstance(entry, dict)}


def _read_play(play: Any, games: dict[str, Any], players: dict[str, Any]) -> GameRows | LeftOut:
    def known_as(reference: Any) -> tuple[object, object]:
        game = games[id_text(reference["gameRefId"])]
        return game.get("bggId"), game.get("name")

    moor = moor_edition_of(*known_as(play))
    edition = edition_of(*known_as(play)) or moor
    if edition is None:
        return LeftOut(plays.OTHER_GAME)
    if play.get("ignored"):
        return LeftOut("play marked as ignored")
    extras = [e for e in play.get("expansionPlays") or [] if id_text(e.get("gameRefId")) in games]
    with_moor = bool(moor) or any(moor_edition_of(*known_as(extra)) for extra in extras)
    scores = play.get("playerScores") or []
    if len(scores) > plays.MOST_ENTRIES:
        return LeftOut(plays.CROWDED)
    entries = [_entry(score, players) for score in scores]
    notes = plays.date_notes(play.get("playDate"))
    try:
        rows = sheet_rows(play)
        sheets = [_sheet(rows, score) for score in scores]
    except (KeyError, TypeError, AttributeError, ValueError, RecursionError):
        notes.append("the score sheet is damaged, so only the totals are read")
    else:
        for entry, sheet in zip(entries, sheets, strict=True):
            entry.sheet, entry.categories = sheet, _categories(sheet)
    date = plays.iso_date(play.get("playDate"))
    identity = str(play.get("uuid") or "").lower() or [date, [(e.name, e.total) for e in entries]]
    marks = [fingerprint("bgstats", identity)]
    if play.get("bggId"):
        marks.append(plays.bgg_fingerprint(play["bggId"], date))
    return Play(SOURCE, marks, date, edition, entries, with_moor, notes=notes).rows()


def _entry(score: Any, players: dict[str, Any]) -> Entry:
    player = players.get(id_text(score.get("playerRefId")), {})
    name = ANONYMOUS if player.get("isAnonymous") else player.get("name")
    first = 1 if score.get("startPlayer") else None
    return Entry(
        clean(score.get("anonymousName") or name),
        score.get("score"),
        won=bool(score.get("winner")),
        rank=place(score.get("rank")),
        start_position=place(score.get("startPosition")) or first,
    )


def _sheet(rows: list[Any], score: Any) -> dict[str, float]:
    """Return a player's points by row. A blank cell is 0, unless all of theirs are blank."""
    found: dict[str, float] = {}
    repeats: dict[str, int] = {}
    filled = False
    for row, cell in zip(rows, sheet_cells(rows, score), strict=True):
        label = clean(row.get("label"))
        repeats[label] = repeats.get(label, 0) + 1
        points = points_in(cell)
        filled |= points is not None
        label += f" ({repeats[label]})" if repeats[label] > 1 else ""
        found[label] = (-abs(points) if row.get("negative") else points) if points else 0
    whole = {label: int(n) if n == int(n) else n for label, n in found.items()}
    return whole if filled else {}


def _categories(sheet: dict[str, float]) -> dict[str, int]:
    """Return the points by category, if this is a sheet for Agricola."""
    found: dict[str, int] = {}
    for label, points in sheet.items():
        header = read_header(label)
        if header and header.subject in CATEGORIES and points == int(points):
            found[header.subject] = found.get(header.subject, 0) + int(points)
    return found if 2 * len(found) > len(sheet) else {}
