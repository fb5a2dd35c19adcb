"""Files that are changed step by step during an event, and keep every earlier version.

The versions lie in the folder FILE.history. The newest of them equals the file, unless the file
was edited or damaged since.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from farmcalc.errors import InputError
from farmcalc.files.text import (
    MEGABYTE,
    FilePath,
    parse_json,
    printable,
    read_bytes,
    read_text,
    write_atomically,
)
from farmcalc.files.values import shown

VERSION = 1
LIMIT = 8 * MEGABYTE
_PATIENCE = 20  # seconds to wait for another writer
_ENVELOPE = ("format", "version", "last_change")


def read_document(path: FilePath, kind: str) -> dict[str, Any]:
    """Return the content of a file of this kind, "tournament" or "campaign"."""
    if not os.path.lexists(path) and not _versions(path):
        raise InputError(
            f"{path}: there is no such file; the {kind}'s file comes first, "
            f"and `farmcalc {kind} new` makes one"
        )
    try:
        document = parse_json(read_text(path, LIMIT), str(path))
    except InputError as error:
        if _versions(path):
            raise InputError(f"{error}; `farmcalc {kind} undo` restores the last save") from None
        raise
    if not isinstance(document, dict) or document.get("format") != f"farmcalc-{kind}":
        raise InputError(f"{path}: not a {kind} file; `farmcalc {kind} new` makes one")
    if document.get("version") not in (VERSION, str(VERSION)):
        raise InputError(
            f"{path}: format version {shown(document.get('version'))}, but this farmcalc reads "
            f"version {VERSION}; upgrade farmcalc"
        )
    return {key: value for key, value in document.items() if key not in _ENVELOPE}


def write_document(path: FilePath, kind: str, content: dict[str, Any], change: str = "") -> None:
    """Replace the file in one step. What it held before stays in its history."""
    document = {"format": f"farmcalc-{kind}", "version": VERSION, "last_change": change, **content}
    data = (json.dumps(document, indent=1, ensure_ascii=False) + "\n").encode()
    _make_history(path)
    if os.path.isfile(path) and not _is_newest(path):
        _remember(path, read_bytes(path, LIMIT))
    write_atomically(path, data)
    _remember(path, data)


def undo(path: FilePath) -> str:
    """Go back one version, and say what was taken back. That version is kept as undone-*.json."""
    if not _versions(path):
        raise InputError(f"{path}: has no earlier version in {_history(path)}")
    with locked(path):
        *older, newest = _versions(path)
        undone = newest.with_name(f"undone-{os.urandom(4).hex()}.json")
        if not _is_newest(path):
            if os.path.isfile(path):
                write_atomically(undone, read_bytes(path, LIMIT))
            write_atomically(path, read_bytes(newest, LIMIT))
            return "what happened to the file since farmcalc last saved it"
        if not older:
            raise InputError(f"{path}: there is nothing to undo")
        change = _last_change(newest)
        write_atomically(path, read_bytes(older[-1], LIMIT))
        newest.rename(undone)
        return change


@contextmanager
def locked(path: FilePath) -> Iterator[None]:
    """Keep other writers waiting, so that results entered side by side all arrive."""
    from filelock import FileLock, Timeout

    _make_history(path)
    try:
        with FileLock(_history(path) / "lock", timeout=_PATIENCE):
            yield
    except Timeout:
        raise InputError(f"{path}: another farmcalc is changing it; try again") from None


def check_new(path: FilePath) -> None:
    """Refuse to start an event in a file that is there already."""
    if os.path.lexists(path):
        raise InputError(f"{path}: exists already; choose another name")
    if not Path(path).suffix:
        raise InputError(f"{path}: the file comes first, and needs an ending, as in event.json")
    if not Path(path).parent.is_dir():
        raise InputError(f"{path}: there is no folder {Path(path).parent}")


def _history(path: FilePath) -> Path:
    return Path(f"{os.path.realpath(path)}.history")


def _make_history(path: FilePath) -> None:
    try:
        _history(path).mkdir(exist_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def _versions(path: FilePath) -> list[Path]:
    return sorted(_history(path).glob("[0-9]" * 6 + ".json"))


def _is_newest(path: FilePath) -> bool:
    versions = _versions(path)
    if not versions or not os.path.isfile(path):
        return False
    return read_bytes(path, LIMIT) == read_bytes(versions[-1], LIMIT)


def _remember(path: FilePath, data: bytes) -> None:
    number = max((int(version.stem) for version in _versions(path)), default=0) + 1
    write_atomically(_history(path) / f"{number:06}.json", data)


def _last_change(version: Path) -> str:
    try:
        change = parse_json(read_text(version, LIMIT), str(version))["last_change"]
    except (InputError, KeyError, TypeError):
        change = ""
    return printable(str(change)) or "the last change"
