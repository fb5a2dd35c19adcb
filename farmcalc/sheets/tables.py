"""Finding the tables in a worksheet, whether a player has a row or a column."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from farmcalc.errors import InputError
from farmcalc.files.spreadsheets import MAX_CELLS, Row, Sheet, column_name
from farmcalc.sheets.entry import number_in
from farmcalc.sheets.headers import SCORED, kind_named, read_header

FEWEST_CATEGORIES = 3  # so that a remark about sheep is not taken for a header
MOST_HEADERS = 1000
FIRST_ROWS = 1000  # in which the first table must begin
KIND_LABEL = "count or points?"  # for the row of a pad that gives each player two columns


@dataclass
class Table:
    """Headers, and a line of cells for each player. A pad is turned, so that lines are columns."""

    headers: list[str]
    places: list[str]  # of each header's column, or of its row on a pad
    lines: list[Row] = field(default_factory=list)
    is_pad: bool = False
    title: str = ""
    header_place: str = ""

    def line_place(self, line: Row) -> str:
        return f"column {column_name(line.number)}" if self.is_pad else f"row {line.number}"

    def cell_place(self, line_place: str, index: int) -> str:
        """Name a cell by its row, and then its column."""
        header = self.places[index]
        return f"{header}, {line_place}" if self.is_pad else f"{line_place}, {header}"


def find_tables(sheet: Sheet) -> list[Table]:
    """Return the tables of scores, from top to bottom."""
    if not any(_category(cell) for row in sheet.rows[:FIRST_ROWS] for cell in row.cells):
        return []
    starts = [index for index, row in enumerate(sheet.rows) if are_headers(row.cells)]
    if not starts:
        return list(_pads(sheet.rows))
    tables = []
    for start, end in pairwise([*starts, len(sheet.rows)]):
        above = sheet.rows[start - 1] if start else None
        tables.append(_list_table(above, sheet.rows[start], sheet.rows[start + 1 : end]))
    _check_spread(sum(len(table.headers) * len(table.lines) for table in tables))
    return tables


def _check_spread(cells: int) -> None:
    """Blank cells take no room in a file, but as long to read as any."""
    if cells > MAX_CELLS:
        raise InputError(f"the scores spread over more than {MAX_CELLS:,} cells; split the sheet")


def _category(text: str) -> str:
    header = read_header(text) if len(text) > 2 and not text[1:].isdigit() else None
    return header.subject if header and header.subject in SCORED else ""


def are_headers(cells: Iterable[str]) -> bool:
    return len(set(map(_category, cells)) - {""}) >= FEWEST_CATEGORIES


def _list_table(above: Row | None, top: Row, lines: list[Row]) -> Table:
    headers = top.cells[:MOST_HEADERS]
    if lines and sum(bool(kind_named(cell)) for cell in lines[0].cells) >= FEWEST_CATEGORIES:
        headers, lines = _joined_headers(top, lines[0]), lines[1:]
    elif above:  # "Game" and "Player" may be merged with the row above
        headers = [text or above.cell(column) for column, text in enumerate(headers)]
    places = [f"column {column_name(column)}" for column in range(len(headers))]
    title = _title(above) if above else ""
    return Table(headers, places, lines, False, title, f"row {top.number}")


def _joined_headers(top: Row, below: Row) -> list[str]:
    """Join "Sheep", merged over two columns, with the "count" and "points" below it."""
    headers = []
    for column in range(min(MOST_HEADERS, max(len(top.cells), len(below.cells)))):
        upper, lower = top.cell(column), below.cell(column)
        if kind_named(lower):
            headers.append(f"{upper or top.cell(column - 1)} {lower}")
        else:
            headers.append(upper or lower)
    return headers


def _title(row: Row) -> str:
    filled = [cell for cell in row.cells if cell]
    return " ".join(filled) if len(filled) <= 2 else ""


def _pads(rows: list[Row]) -> Iterator[Table]:
    found: defaultdict[int, set[str]] = defaultdict(set)
    for row in rows:
        for column, text in enumerate(row.cells):
            if category := _category(text):
                found[column].add(category)
    edges = sorted(column for column in found if len(found[column]) >= FEWEST_CATEGORIES)
    if not edges:
        return
    width = max(len(row.cells) for row in rows)
    before = _players_before(rows, edges[0]) if len(edges) == 1 else []
    _check_spread((len(before) + width - edges[0]) * len(rows))
    for left, right in pairwise([*edges, width]):
        columns = [left, *before, *range(left + 1, right)]
        part = [Row(row.number, list(map(row.cell, columns))) for row in rows]
        for block in _blocks([row for row in part if any(row.cells)]):
            if are_headers(row.cell(0) for row in block[:MOST_HEADERS]):
                yield _pad_table(block[:MOST_HEADERS], columns)


def _players_before(rows: list[Row], left: int) -> list[int]:
    """Return the columns on the left of a pad's labels that have a player's name."""
    for row in rows:
        header = read_header(row.cell(left))
        if header and header.subject == "player":
            return [i for i, name in enumerate(row.cells[:left]) if name and not kind_named(name)]
    return []


def _blocks(rows: list[Row]) -> Iterator[list[Row]]:
    """Cut a column of pads apart. The next pad begins where a label comes again."""
    block: list[Row] = []
    seen: set[str] = set()
    categories: set[str] = set()
    end = 0  # of the rows that surely belong to this pad
    for row in rows:
        label = row.cell(0).casefold()
        header = read_header(row.cell(0))
        if header and label in seen and len(categories - {""}) >= FEWEST_CATEGORIES:
            yield block[:end]
            block, seen, categories, end = block[end:], set(), set(), 0
        block.append(row)
        if header:
            seen.add(label)
            categories.add(_category(label))
            if header.subject in SCORED or header.subject in ("total", "rank", "tie_break"):
                end = len(block)
    yield block


def _pad_table(block: list[Row], columns: list[int]) -> Table:
    labels = [row.cell(0) for row in block]
    first = next(index for index, label in enumerate(labels) if _category(label))
    for index in range(first):
        header = read_header(labels[index])
        texts = [cell for cell in block[index].cells[1:] if cell]
        if texts and all(map(kind_named, texts)) and len(set(map(kind_named, texts))) > 1:
            labels[index] = KIND_LABEL
        elif header and header.subject == "total" and all(number_in(t) is None for t in texts):
            labels[index] = ""  # "Points" in the corner, beside the names
    titles = [_title(row) for row in block[:first] if not any(row.cells[1:])]
    above = [index for index in range(first) if any(block[index].cells[1:])]
    if not any((header := read_header(label)) and header.subject == "player" for label in labels):
        unnamed = [i for i in above if labels[i] != KIND_LABEL and not read_header(labels[i])]
        if unnamed:
            if any(sign.isdigit() for sign in labels[unnamed[-1]]):  # "Game 2" in the corner
                titles.append(labels[unnamed[-1]])
            labels[unnamed[-1]] = "player"
    lines = [Row(columns[i], [row.cells[i] for row in block]) for i in range(1, len(columns))]
    return Table(
        labels,
        [f"row {row.number}" for row in block],
        [line for line in lines if any(line.cells)],
        True,
        titles[-1] if titles else "",
        f"column {column_name(columns[0])}",
    )
