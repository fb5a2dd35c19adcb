"""Between rows, Arrow tables and Parquet parts, without loading pandas."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.json
import pyarrow.parquet as pq

from farmcalc.errors import InputError
from farmcalc.files.values import shown
from farmcalc.results.folder import parts_of, visible
from farmcalc.results.rows import Row
from farmcalc.results.schemas import SCHEMAS

_PYTHON_TYPES = {"string": (str,), "int64": (int,), "double": (int, float), "bool": (bool,)}
_ALLOWED = {
    name: {column.name: _PYTHON_TYPES[str(column.type)] for column in schema}
    for name, schema in SCHEMAS.items()
}
_LARGEST = 2**63 - 1


def check(name: str, rows: Sequence[Row]) -> None:
    """Raise `InputError` unless the rows fit the table. Values must be plain Python ones."""
    allowed = _ALLOWED[name]
    for row in rows:
        for column, value in row.items():
            if column not in allowed:
                raise InputError(f"the table {name!r} has no column {column!r}")
            if value is None:
                continue
            fits = type(value) in allowed[column]
            if not fits or not (isinstance(value, str) or abs(value) <= _LARGEST):
                raise InputError(f"{shown(value)} does not fit the column {name}.{column}")


def encode(rows: Sequence[Row]) -> bytes:
    """Return rows as JSON Lines, which take far less memory than the rows themselves."""
    lines = [json.dumps(row, ensure_ascii=False, allow_nan=False) + "\n" for row in rows]
    return "".join(lines).encode(errors="replace")


def to_table(name: str, lines: bytes) -> pa.Table:
    """Return encoded rows as a table. Building it from Python objects would import pandas."""
    if not lines:
        return pa.Table.from_batches([], SCHEMAS[name])
    return pyarrow.json.read_json(
        pa.BufferReader(lines),
        pyarrow.json.ReadOptions(use_threads=False, block_size=len(lines) + 1),
        pyarrow.json.ParseOptions(SCHEMAS[name], unexpected_field_behavior="error"),
    )


def read_table(
    folder: Path, manifest: Mapping[str, Any], name: str, columns: list[str] | None = None
) -> pa.Table:
    """Return the committed rows of one table of a results folder."""
    parts = [path for number, path in parts_of(folder, name) if number < manifest["parts"]]
    tables = [_read_part(path, columns) for path in parts]
    found, expected = sum(len(table) for table in tables), manifest["rows"].get(name, 0)
    if found != expected:
        raise InputError(
            f"{folder / name}: holds {found} rows, but the manifest counts {expected}; "
            "restore its files or make the folder anew"
        )
    if not tables:
        empty = to_table(name, b"")
        return empty.select(columns or empty.column_names)
    return pa.concat_tables(tables, promote_options="default")


def _read_part(path: Path, columns: list[str] | None) -> pa.Table:
    if not path.exists():  # a writer has just renamed it
        path = visible(path)
    try:
        with pq.ParquetFile(path) as file:
            return file.read(columns, use_threads=False)
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{path}: damaged ({error}); restore it or make the folder anew") from None
