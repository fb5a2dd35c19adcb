"""CSV, TSV and XLSX files as rows of text, and tables written in those formats."""

import csv
import datetime
import io
import itertools
import math
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from farmcalc.errors import InputError
from farmcalc.files.text import read_bytes, read_text, write_atomically

MAX_ROWS = 1_048_576  # a worksheet's own limit
MAX_CELLS = 10_000_000
MAX_UNPACKED_BYTES = 250_000_000

_DELIMITERS = "\t;,|"
_SAMPLE = 64_000  # characters that decide the delimiter
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True, slots=True)
class Row:
    """A row that is not blank. `number` counts from 1, as a spreadsheet program does."""

    number: int
    cells: list[str]  # trimmed, and without the blank ones at the end

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """A worksheet, or all of a CSV or TSV file, whose `name` is then empty."""

    name: str
    rows: list[Row]


def column_name(column: int) -> str:
    """Return the letters of a column: 0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


def is_workbook(start: bytes) -> bool:
    """Tell an Excel file, old or new, by its first bytes."""
    return start.startswith((_ZIP, _OLD_OFFICE))


def read_grids(path: str | Path) -> list[Sheet]:
    """Return the sheets of a CSV, TSV or XLSX file, with every cell as text.

    The content decides the format. Dates become ISO text. A formula gives its saved result, or
    its own text if none was saved.
    """
    path = Path(path)
    data = read_bytes(path)
    if data.startswith(_OLD_OFFICE):
        raise InputError(
            f"{path}: this is an old or password-protected Excel file; save it as .xlsx or .csv"
        )
    if data.startswith(_ZIP):
        return _read_workbook(path, data)
    return _gather(path, [("", _text_rows(path, read_text(path)))])


def _gather(path: Path, tables: Iterable[tuple[str, Iterable[Sequence[Any]]]]) -> list[Sheet]:
    sheets = []
    size = length = 0
    for name, lines in tables:
        rows = []
        for number, line in enumerate(lines, 1):
            size += len(line) or 1
            if number > MAX_ROWS or size > MAX_CELLS:
                raise InputError(
                    f"{path}: more than {MAX_ROWS:,} rows or {MAX_CELLS:,} cells; split the file"
                )
            # A workbook stores a text once, however many cells hold it.
            length += sum([len(value) for value in line if isinstance(value, str)])
            if length > MAX_UNPACKED_BYTES:
                raise _unpacks_too_large(path)
            cells = [_as_text(value) for value in line]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows.append(Row(number, cells))
        sheets.append(Sheet(name, rows))
    return sheets


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return (value if value.isprintable() else _INVISIBLE.sub("", value)).strip()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value)


def _text_rows(path: Path, text: str) -> Iterator[list[str]]:
    # Excel hides a first line such as "sep=;", so it has no row number either.
    if stated := re.match(r'"?sep=([^\r\n"])"?[\t;,]*(?:\r\n?|\n)', text, re.IGNORECASE):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda mark: _fit(text[:_SAMPLE], mark))
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text, newline="")
        ended = True

    number = 1
    try:
        for cells in _reader(lines(), delimiter):
            if ended:  # only an open quote makes the reader ask for a line after the last
                raise csv.Error
            yield cells
            number += 1
    except csv.Error:
        raise InputError(
            f'{path}, row {number}: a cell is far too long or opens a quote (") that never '
            "closes; mend that cell"
        ) from None


def _reader(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")


def _fit(sample: str, delimiter: str) -> int:
    """Count the cells that a delimiter gives, less those that still hold a stronger one."""
    stronger = _DELIMITERS[: _DELIMITERS.index(delimiter)].replace(",", "")
    fit = 0
    for cells in itertools.islice(_reader(io.StringIO(sample, newline=""), delimiter), 200):
        if len(cells) > 1:
            fit += sum(-1 if any(mark in cell for mark in stronger) else 1 for cell in cells)
    return fit


def _read_workbook(path: Path, data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise _unpacks_too_large(path)
            parts = [name for name in archive.namelist() if "worksheets/" in name]
            formulas = any(re.search(rb"[<:]f[ >]", archive.read(name)) for name in parts)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we don't read
            return _gather(path, _worksheets(data, formulas))
    except InputError:
        raise
    except Exception as error:  # openpyxl raises whatever a damaged file happens to cause
        raise InputError(
            f"{path}: not a readable Excel workbook; save it again as .xlsx or .csv"
        ) from error


def _unpacks_too_large(path: Path) -> InputError:
    megabytes = MAX_UNPACKED_BYTES // 10**6
    return InputError(f"{path}: unpacks to more than {megabytes} MB; split the file")


def _worksheets(data: bytes, formulas: bool) -> Iterator[tuple[str, Iterable[Sequence[Any]]]]:
    import openpyxl

    def rows(sheet: Any) -> Iterable[Sequence[Any]]:
        sheet.reset_dimensions()  # some programs state them wrongly
        return sheet.iter_rows(values_only=True)

    results = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    typed = openpyxl.load_workbook(io.BytesIO(data), read_only=True) if formulas else None
    for sheet in results.worksheets:
        if typed is None:
            yield sheet.title, rows(sheet)
        else:
            yield sheet.title, map(_result_or_formula, rows(sheet), rows(typed[sheet.title]))


def _result_or_formula(results: Sequence[Any], typed: Sequence[Any]) -> list[Any]:
    return [
        formula if result is None and isinstance(formula, str) else result
        for result, formula in itertools.zip_longest(results, typed)
    ]


def write_table(path: str | Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a table as CSV, TSV or XLSX, by the file's ending. No text becomes a formula.

    In CSV and TSV, text that starts like a formula gets an apostrophe in front.
    """
    path = Path(path)
    table = ([_as_cell(value) for value in row] for row in itertools.chain([header], rows))
    ending = path.suffix.lower()
    if ending == ".xlsx":
        write_atomically(path, _workbook_bytes(table))
    elif ending in (".csv", ".tsv"):
        write_atomically(path, _text_bytes(table, "," if ending == ".csv" else "\t"))
    else:
        raise InputError(f"{path}: the name must end in .csv, .tsv or .xlsx")


def _as_cell(value: Any) -> object:
    if hasattr(value, "item"):  # a numpy scalar
        value = value.item()
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if value is None or isinstance(value, int | float):
        return value
    return _CONTROL.sub("\ufffd", str(value))


def _text_bytes(table: Iterable[list[object]], delimiter: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    for row in table:
        writer.writerow(
            f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
            for value in row
        )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads umlauts


def _workbook_bytes(table: Iterable[list[object]]) -> bytes:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("farmcalc")
    sheet.freeze_panes = "A2"

    def as_typed(text: str) -> object:
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        return cell

    for row in table:
        sheet.append([as_typed(value) if isinstance(value, str) else value for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
