"""Deciding what each column of a table holds."""

from dataclasses import dataclass

from farmcalc.errors import InputError
from farmcalc.files.values import shown
from farmcalc.rules.points import CATEGORIES, STEPS
from farmcalc.sheets.entry import (
    CARD_CATEGORIES,
    COUNTS,
    EITHER,
    ITEMS,
    POINTS,
    is_blank,
    number_in,
)
from farmcalc.sheets.headers import SCORED, Header, is_summary, misspelt_header, read_header
from farmcalc.sheets.tables import MOST_HEADERS, Table

_ESSENTIAL = [*STEPS, "people"]
_OPTIONAL = ("horses", "begging")
_SAMPLE = 200  # lines that show whether a column holds numbers or text


@dataclass
class Columns:
    headers: dict[int, Header]  # by position; further columns are left out
    notes: list[str]

    def index(self, subject: str) -> int:
        """Return the position of a subject's column, or -1."""
        return next((i for i, header in self.headers.items() if header.subject == subject), -1)

    def categories(self) -> frozenset[str]:
        found = {header.subject for header in self.headers.values()}
        return frozenset(found | {"clay_rooms", "stone_rooms"} if "rooms" in found else found)


def read_columns(table: Table, source: str) -> Columns:
    """Match a table's headers to categories. `source` begins any message."""
    where = f"{source}, {table.header_place}"
    headers = {i: header for i, text in enumerate(table.headers) if (header := read_header(text))}
    columns = Columns(headers, [])
    _tell_lists_from_points(table, headers)
    _drop_outranked(table, headers, where)
    _account_for_missing(table, columns, where)
    _pair_up(headers)
    scored = [index for index, header in headers.items() if header.subject in SCORED]
    if not scored:
        raise InputError(
            f"{where}: no category is understood in the first {MOST_HEADERS:,} columns; "
            "head each one like 'sheep', 'sheep count' or 'sheep points'"
        )
    if columns.index("player") < 0:
        for index in range(min(scored)):
            is_free = index not in headers and table.headers[index] != "label"  # as exported
            if is_free and _holds(table, index) is str:
                headers[index] = Header("player")
                break
    return columns


def _holds(table: Table, index: int) -> type | None:
    """Return `int` or `str` for what most cells of a column hold, or None if all are blank."""
    texts = [line.cell(index) for line in table.lines[:_SAMPLE]]
    numbers = [number_in(text) is not None for text in texts if not is_blank(text)]
    return None if not numbers else int if 2 * sum(numbers) >= len(numbers) else str


def _tell_lists_from_points(table: Table, headers: dict[int, Header]) -> None:
    """Beside a column of card points, one with text in it lists the cards."""
    for category in CARD_CATEGORIES:
        indices = [index for index, header in headers.items() if header.subject == category]
        lists = [index for index in indices if _holds(table, index) is not int]
        for index in lists:
            if len(lists) < len(indices) and _holds(table, index) is None:
                del headers[index]
            elif len(lists) < len(indices) or any(
                "=" in line.cell(index)[1:] for line in table.lines
            ):
                headers[index] = Header(category, ITEMS)


def _drop_outranked(table: Table, headers: dict[int, Header], where: str) -> None:
    strong = {header[:2] for header in headers.values() if not header.weak}
    first: dict[tuple[str, str], int] = {}
    for index, header in list(headers.items()):
        earlier = first.get(header[:2], index)
        if header.weak and header[:2] in strong:
            del headers[index]
        elif earlier == index:
            first[header[:2]] = index
        elif header.subject not in SCORED or _same(table, earlier, index):
            del headers[index]
        elif not (header.weak and header.subject == "cards"):  # majors and minors add up
            raise InputError(
                f"{where}: {table.places[earlier]} and {table.places[index]} both give "
                f"{header.subject}; remove one, or head them '{header.subject} count' and "
                f"'{header.subject} points'"
            )
    subjects = {header.subject for header in headers.values()}
    if subjects & {"clay_rooms", "stone_rooms"}:
        for index in [index for index in headers if headers[index].subject == "rooms"]:
            del headers[index]


def _same(table: Table, first: int, second: int) -> bool:
    return all(line.cell(second) in ("", line.cell(first)) for line in table.lines)


def _account_for_missing(table: Table, columns: Columns, where: str) -> None:
    """Find the categories whose headers are misspelt, and speak up about the rest."""
    unknown = []
    for index, text in enumerate(table.headers):
        if index in columns.headers or read_header(text) or _holds(table, index) is not int:
            continue
        if header := misspelt_header(text, {*CATEGORIES, "total"} - columns.categories()):
            columns.headers[index] = header
            columns.notes.append(f"{where}: {shown(text)} is read as {header.subject}")
        elif not is_summary(text):
            unknown.append(shown(text) if text else table.places[index])
    missing = [c for c in CATEGORIES if c not in columns.categories() and c not in _OPTIONAL]
    if not missing:
        return
    lack = f"{where}: there is no header for {', '.join(missing)}"
    strange = f"the numbers under {', '.join(unknown[:5])} are not understood"
    if unknown and any(category in _ESSENTIAL for category in missing):
        raise InputError(f"{lack}, and {strange}; rename that header, or add the missing one")
    columns.notes.append(f"{lack}, so that is not scored{f', and {strange}' if unknown else ''}")


def _pair_up(headers: dict[int, Header]) -> None:
    """Beside "Sheep points", a plain "Sheep" is the count, and the other way round."""
    present = {header[:2] for header in headers.values()}
    for index, header in list(headers.items()):
        if header.kind == EITHER:
            free = [kind for kind in (COUNTS, POINTS) if (header.subject, kind) not in present]
            if len(free) == 1:
                headers[index] = header._replace(kind=free[0])
            elif not free:
                del headers[index]
