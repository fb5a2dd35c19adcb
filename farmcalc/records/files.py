"""Files of records: the notation, JSON, or JSON Lines with one game a line."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from farmcalc.errors import InputError
from farmcalc.files.game_file import OnError
from farmcalc.files.text import MEGABYTE, FilePath, parse_json, read_text, write_atomically
from farmcalc.records.document import FORMAT, from_dict, to_dict
from farmcalc.records.notation import from_excerpt, to_text
from farmcalc.records.record import Record
from farmcalc.records.turn_records import from_turns
from farmcalc.rules.card import Card

FILE_LIMIT = 64 * MEGABYTE
TEXT_LIMIT = 4 * MEGABYTE
MOST_BAD_RECORDS = 100

_GAME_FILE = "this is a game file, without moves; use `farmcalc score`"
_NEXT_RECORD = re.compile(rf"^(?=[ \t]*{FORMAT}\b)", re.I | re.M)
_MOVE_PAIR = re.compile(r'\[\n\s+(\d),\n\s+(".*")\n\s+\]')


def read_records(
    path: FilePath,
    cards: Sequence[Card] = (),
    on_error: OnError | None = None,
) -> Iterator[Record]:
    """Yield the records of a file. `cards` supplies those that the user has made.

    A record that cannot be read goes to `on_error`, if that is given, and the others follow.
    """
    found = bad = 0
    for read in _readers(read_text(path, FILE_LIMIT), str(path), cards):
        found += 1
        try:
            record = read()
        except InputError as error:
            if on_error is None:
                raise
            on_error(error)
            bad += 1
            if bad >= MOST_BAD_RECORDS:
                raise InputError(f"{path}: gave up after {bad} unreadable records") from None
        else:
            yield record
    if not found:
        raise InputError(f"{path}: there is no record in the file")


def read_record(path: FilePath, cards: Sequence[Card] = ()) -> Record:
    """Return the one record of a file."""
    records = read_records(path, cards)
    first = next(records)
    if next(records, None) is not None:
        raise InputError(f"{path}: there are several games in the file, and one is needed")
    return first


def write_record(record: Record, path: FilePath) -> None:
    """Write JSON if the name ends in .json or .jsonl, and otherwise the notation."""
    suffix = Path(path).suffix.lower()
    if suffix == ".json":
        text = _MOVE_PAIR.sub(r"[\1, \2]", json.dumps(to_dict(record), indent=1)) + "\n"
    elif suffix == ".jsonl":
        text = json.dumps(to_dict(record)) + "\n"
    else:
        text = to_text(record)
    write_atomically(path, text)


def _readers(text: str, name: str, cards: Sequence[Card]) -> Iterator[Callable[[], Record]]:
    if not text.lstrip().startswith(("{", "[")):
        yield from _text_readers(text, name, cards)
        return
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    whole = [line.strip()[0] + line.strip()[-1] == "{}" for _, line in lines[:2]]
    if len(lines) > 1 and any(whole) and not text.lstrip().startswith("["):
        for number, line in lines:
            yield partial(_from_line, line, cards, f"{name}, line {number}")
        return
    document = parse_json(text, name)
    if isinstance(document, list):
        for number, data in enumerate(document, 1):
            yield partial(_from_json, data, cards, f"{name}, game {number}")
    else:
        yield partial(_from_json, document, cards, name)


def _text_readers(text: str, name: str, cards: Sequence[Card]) -> Iterator[Callable[[], Record]]:
    if len(text) > TEXT_LIMIT:
        raise InputError(f"{name}: larger than the limit of {TEXT_LIMIT // MEGABYTE} MB for text")
    if re.search(r"^[ \t]*(\[\[players\]\]|farmyard[ \t]*=)", text, re.M):
        raise InputError(f"{name}: {_GAME_FILE}")
    parts = []
    lines_before = 0
    for part in _NEXT_RECORD.split(text):
        if re.search(r"^[ \t]*[^#`\s]", part, re.M):
            parts.append((lines_before, part))
        lines_before += part.count("\n")
    for number, (skipped, part) in enumerate(parts, 1):
        label = name if len(parts) == 1 else f"{name}, game {number}"
        yield partial(from_excerpt, part, skipped + 1, cards, label)


def _from_line(line: str, cards: Sequence[Card], label: str) -> Record:
    return _from_json(parse_json(line, label), cards, label)


def _from_json(data: object, cards: Sequence[Card], label: str) -> Record:
    if isinstance(data, Mapping):
        if "turns" in data:
            return from_turns(data, label)
        if "rounds" not in data and ("game" in data or isinstance(data.get("players"), list)):
            raise InputError(f"{label}: {_GAME_FILE}")
    return from_dict(data, cards, label)
