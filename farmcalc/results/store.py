"""Appending games to a results folder."""

import json
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any, Self

import pyarrow.parquet as pq

from farmcalc import __version__
from farmcalc.errors import InputError
from farmcalc.results.arrow import check, encode, read_table, to_table
from farmcalc.results.folder import (
    FORMAT,
    MANIFEST,
    VERSION,
    hidden_part,
    parts_of,
    read_manifest,
    visible,
)
from farmcalc.results.rows import GameRows, Row
from farmcalc.results.schemas import SCHEMAS

_LOCK = ".lock"
_SMALL: dict[str, Any] = {
    "compression": "zstd",
    "compression_level": 12,
    "write_statistics": False,
    "store_schema": False,
}
_NEW_MANIFEST = f".{MANIFEST}"


class Store:
    """The one writer of a results folder. Use it in a `with` block, which saves on leaving.

    Games reach the disk every `games_per_part` games and on `flush`, in all tables or in none.
    A folder is only continued with the `settings` (JSON values) that it was begun with. To resume
    a batch, add the games whose number is not in `numbers`.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str],
        settings: Mapping[str, Any] | None = None,
        games_per_part: int = 200,
    ) -> None:
        self.folder = Path(folder)
        self.games_per_part = games_per_part
        self._waiting: list[dict[str, bytes]] = []
        self._details: dict[str, Any] = {}
        wanted = json.loads(json.dumps(dict(settings or {})))
        self._refuse_strange_folder()
        self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = _locked(self.folder)
        try:
            self.manifest = self._open(wanted)
            self.numbers: set[int] = set(self._column("games", "game"))
            self.fingerprints: set[str] = {
                mark
                for table in ("games", "community")
                for marks in self._column(table, "fingerprint")
                for mark in (marks or "").split()
            }
        except BaseException:
            self._lock.close()
            raise
        self._next = max(self.numbers, default=-1) + 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def add(self, rows: GameRows, number: int | None = None) -> bool:
        """Add a game under `number`, or else the next free one. Return whether it was new.

        A game with a number is known by that; one without, by its fingerprint.
        """
        marks = set((rows.game.get("fingerprint") or "").split())
        if marks & self.fingerprints if number is None else number in self.numbers:
            return False
        number = self._next if number is None else number
        tables = rows.tables(number)
        for name, new in tables.items():
            check(name, new)  # now, so that one bad game cannot take a whole part with it
        self._waiting.append({name: encode(new) for name, new in tables.items()})
        self.numbers.add(number)
        self._next = max(self._next, number + 1)
        self.fingerprints |= marks
        if len(self._waiting) >= self.games_per_part:
            self.flush()
        return True

    def add_community(self, rows: Sequence[Row]) -> bool:
        """Add one card table, whose rows share a fingerprint. Return whether it was new."""
        if rows[0]["fingerprint"] in self.fingerprints:
            return False
        check("community", rows)
        self._waiting.append({"community": encode(rows)})
        self.fingerprints.add(rows[0]["fingerprint"])
        return True

    def note(self, **details: object) -> None:
        """Put JSON values, such as failed seeds, in the manifest's `details` at the next flush."""
        self._details.update(json.loads(json.dumps(details)))

    def flush(self) -> None:
        """Save what was added since the last time."""
        if not self._waiting and not self._details:
            return
        # Taken first, so that an interrupt after the commit cannot save these games again.
        waiting, self._waiting = self._waiting, []
        details, self._details = self._details, {}
        self.manifest = read_manifest(self.folder)
        self._settle(self.manifest)
        number, counts = self.manifest["parts"], dict(self.manifest["rows"])
        for name in SCHEMAS:
            if lines := b"".join(game.get(name, b"") for game in waiting):
                counts[name] = counts.get(name, 0) + self._write_part(name, number, lines)
        details = {**self.manifest.get("details", {}), **details}
        self.manifest = {**self.manifest, "parts": number + 1, "rows": counts, "details": details}
        self._commit(self.manifest)
        self._settle(self.manifest)

    def close(self) -> None:
        try:
            self.flush()
        finally:
            self._lock.close()

    def _refuse_strange_folder(self) -> None:
        if (self.folder / MANIFEST).exists():
            read_manifest(self.folder)
        elif self.folder.is_file():
            raise InputError(f"{self.folder}: is a file; name a new or empty folder")
        elif any(not path.name.startswith(".") for path in self.folder.glob("*")):
            raise InputError(f"{self.folder}: holds other files; name a new or empty folder")

    def _open(self, settings: dict[str, Any]) -> dict[str, Any]:
        if not (self.folder / MANIFEST).exists():
            head = {"format": FORMAT, "version": VERSION, "farmcalc": __version__}
            self._commit({**head, "settings": settings, "details": {}, "parts": 1, "rows": {}})
        manifest = read_manifest(self.folder)
        old = manifest.get("settings", {})
        changes = [
            f"{key} is {old.get(key)!r} there and {settings.get(key)!r} here"
            for key in {**old, **settings}
            if old.get(key) != settings.get(key)
        ]
        if changes:
            raise InputError(
                f"{self.folder}: was made with other settings ({'; '.join(changes[:3])}); "
                "choose another folder"
            )
        for name in SCHEMAS:  # part 0 is empty, so that a table without rows still has columns
            if not visible(hidden_part(self.folder, name, 0)).exists():
                (self.folder / name).mkdir(exist_ok=True)
                self._write_part(name, 0, b"")
        self._settle(manifest)
        return manifest

    def _column(self, table: str, column: str) -> list[Any]:
        return read_table(self.folder, self.manifest, table, [column])[column].to_pylist()

    def _write_part(self, name: str, number: int, lines: bytes) -> int:
        table = to_table(name, lines)
        with hidden_part(self.folder, name, number).open("wb") as file:
            pq.write_table(table, file, **_SMALL)
            _sync(file)
        return len(table)

    def _commit(self, manifest: Mapping[str, Any]) -> None:
        with (self.folder / _NEW_MANIFEST).open("wb") as file:
            file.write(json.dumps(manifest, indent=2).encode() + b"\n")
            _sync(file)
        os.replace(self.folder / _NEW_MANIFEST, self.folder / MANIFEST)

    def _settle(self, manifest: Mapping[str, Any]) -> None:
        """Show the hidden parts that are committed, and remove those that are not."""
        for name in SCHEMAS:
            for number, path in parts_of(self.folder, name):
                if path != visible(path) and number < manifest["parts"]:
                    os.replace(path, visible(path))
                elif path != visible(path):
                    path.unlink()


def _sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


def _locked(folder: Path) -> IO[bytes]:
    """Lock a folder until the returned file is closed or the process ends."""
    file = (folder / _LOCK).open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            # Unlike flock, this is not inherited by workers that might outlive the writer.
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        raise InputError(f"{folder}: another farmcalc is writing to it; wait for that") from None
    return file
