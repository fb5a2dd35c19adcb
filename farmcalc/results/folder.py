"""The layout of a results folder, and its manifest.

A part is first written under a hidden name, in every table. Raising the manifest's count of parts
commits it; only then is it renamed. So a hidden part within the count is good, and one beyond it
is rubbish, whenever the writer was killed.
"""

import json
from pathlib import Path
from typing import Any

from farmcalc.errors import InputError

FORMAT = "farmcalc-results"
VERSION = 1
MANIFEST = "manifest.json"


def is_results_folder(path: Path) -> bool:
    return (path / MANIFEST).is_file() and (path / "games").is_dir()


def read_manifest(folder: Path) -> dict[str, Any]:
    """Return the manifest of a results folder."""
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(
            f"{folder}: not a results folder, as it has no {MANIFEST}; "
            "`farmcalc import` and `farmcalc simulate` make one"
        )
    try:
        manifest = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: damaged ({error}); restore it or make the folder anew") from None
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise InputError(f"{path}: not written by farmcalc; choose another folder")
    if manifest.get("version") != VERSION:
        raise InputError(
            f"{path}: format version {manifest.get('version')}, but this farmcalc reads version "
            f"{VERSION}; upgrade farmcalc"
        )
    if not _is_sound(manifest):
        raise InputError(f"{path}: damaged; restore it or make the folder anew")
    return manifest


def _is_sound(manifest: dict[str, Any]) -> bool:
    tables = [manifest.get("rows"), manifest.get("settings", {}), manifest.get("details", {})]
    if not all(isinstance(table, dict) for table in tables):
        return False
    counts = [manifest.get("parts"), *manifest["rows"].values()]
    return all(isinstance(count, int) and count >= 0 for count in counts)


def hidden_part(folder: Path, table: str, number: int) -> Path:
    return folder / table / f".part-{number:06}.parquet"


def visible(part: Path) -> Path:
    return part.with_name(part.name.lstrip("."))


def parts_of(folder: Path, table: str) -> list[tuple[int, Path]]:
    """Return the number and file of each part of a table, hidden ones included, in order."""
    found = []
    for path in (folder / table).glob("*part-*.parquet"):
        number = path.stem.lstrip(".").removeprefix("part-")
        if number.isdecimal():
            found.append((int(number), path))
    return sorted(found)
