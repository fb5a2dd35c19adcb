"""Scoring any file that ends in a scored game."""

import os
import re
from pathlib import Path

from farmcalc.errors import InputError
from farmcalc.files.game_file import FILE_LIMIT, OnError, read_games, score_game
from farmcalc.files.text import FilePath, decode, parse_json, read_start, read_text
from farmcalc.scoring.score import ScoredGame

_TELLING_BYTES = 1 << 14
_FARMYARD_KEY = re.compile(r"""(?:^|[{,])[ \t]*["']?farmyard["']?[ \t]*[=:]""", re.I | re.M)
_RECORD_SIGNS = re.compile(
    r'farmcalc record|"(turns|rounds)"\s*:\s*\[|^[ \t]*players[ \t]*:.*\n(?s:.*)^[ \t]*round ?\d',
    re.I | re.M,
)
_EVENT_FORMAT = re.compile(r'"format"\s*:\s*"farmcalc-(tournament|campaign)"')
_SHEET_SUFFIXES = {".csv", ".tsv", ".tab"}
_GAME_SUFFIXES = {".toml", ".json", ".jsonl", ".ndjson"}
_TOML_LINE = re.compile(r"^[ \t]*(?:\[\[?\w+\]\]?[ \t]*$|\w+[ \t]*=)", re.M)


def score_file(
    path: FilePath, values: str | None = None, on_error: OnError | None = None
) -> list[ScoredGame]:
    """Score a game file, a score sheet, a record or a saved replay page, whichever the file is.

    `values` says whether a sheet's cells hold "points" or "counts". A game or a worksheet that
    cannot be read goes to `on_error`, if that is given, and the others are still scored.
    """
    # A pipe can be read only once, so there is no looking at it first.
    start = read_start(path, _TELLING_BYTES, FILE_LIMIT) if os.path.isfile(path) else b""
    text = decode(start).lstrip()
    if text and not _FARMYARD_KEY.search(text):
        # These readers load only here, so that a game file is scored without the wait.
        from farmcalc import sheets
        from farmcalc.files.spreadsheets import is_workbook
        from farmcalc.importers import bga

        if is_workbook(start):
            return sheets.score_sheet(path, values, on_error)
        if bga.is_replay(path):
            return bga.score_replay(path)
        if event := _EVENT_FORMAT.search(text):
            raise InputError(f"{path}: is a {event[1]}; see `farmcalc {event[1]} --help`")
        if text.startswith("<"):
            raise InputError(f"{path}: holds no scores by category; try `farmcalc import`")
        is_table = _is_table(path, text) and not is_record(text)
        if is_table or sheets.is_app_backup(_json_or_none(path)):
            return sheets.score_sheet(path, values, on_error)
    if is_record(text):
        return _score_records(path, on_error)
    return [score_game(game) for game in read_games(path, on_error)]


def is_record(start: str) -> bool:
    """Tell a record of moves by the start of its file."""
    return bool(_RECORD_SIGNS.search(start[:8_000]))


def _score_records(path: FilePath, on_error: OnError | None) -> list[ScoredGame]:
    from farmcalc.records import read_records
    from farmcalc.records.scoring import score_record

    games = []
    for record in read_records(path, on_error=on_error):
        try:
            games.append(score_record(record)[1])
        except InputError as error:
            if on_error is None:
                raise
            on_error(error)
    return games


def _is_table(path: FilePath, text: str) -> bool:
    suffixes = set(Path(str(path).lower()).suffixes)
    if suffixes & _SHEET_SUFFIXES:
        return not text.startswith("{")
    return not (suffixes & _GAME_SUFFIXES or text.startswith(("{", "[")) or _TOML_LINE.search(text))


def _json_or_none(path: FilePath) -> object:
    try:
        return parse_json(read_text(path), str(path))
    except InputError:
        return None  # The reader of game files says what is wrong.
