"""What one player wrote on a score sheet, whatever the file's format."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from farmcalc.errors import InputError
from farmcalc.files.sums import parse_sum
from farmcalc.files.values import MOST, shown

COUNTS = "counts"
POINTS = "points"
EITHER = "either"  # a column that does not say which of the two it holds
ITEMS = "items"  # a list such as "Well=4; Joinery=2"

CARD_CATEGORIES = ("cards", "bonus")
MOST_CELLS = 1000  # of one player in one category

_NOTHING = {"", "-", "--", "–", "—", "−", "/", ".", "n/a", "na", "nan", "none", "null", "keine"}
_UNIT = re.compile(r"(?<=\d) ?(?:points?|pts?|punkte?|pkt|vp|sp|p)\.?$", re.IGNORECASE)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![\deE])")
_BOOKKEEPERS_MINUS = re.compile(r"\((\d+)\)|(\d+)-")


class Cell(NamedTuple):
    text: str
    place: str  # as in "{}, column C", where the braces stand for the entry's place


@dataclass(slots=True)
class Entry:
    """One player's part of a sheet. Only cells that are not blank are kept."""

    source: str  # the file, and the worksheet if it has a name
    place: str
    columns: frozenset[str]  # the categories that the sheet has room for
    name: str = ""
    cells: dict[tuple[str, str], tuple[Cell, ...]] = field(default_factory=dict)  # subject, kind
    game: str = ""
    date: str = ""
    notes: list[str] = field(default_factory=list)

    def add(self, subject: str, kind: str, cell: Cell) -> None:
        if not is_blank(cell.text):
            key, cells = _shared(subject, kind, cell)
            self.cells[key] = self.cells[key] + cells if key in self.cells else cells
            if len(self.cells[key]) > MOST_CELLS:
                raise InputError(
                    f"{self.where(subject, kind)}: more than {MOST_CELLS:,} cells for one player"
                )

    def text(self, subject: str) -> str:
        cells = self.cells.get((subject, EITHER))
        return cells[0].text if cells else ""

    def where(self, subject: str = "", kind: str = "") -> str:
        """Return the start of a message: file, sheet, row and category."""
        found = (self.cells.get((subject, k)) for k in (kind, POINTS, EITHER, COUNTS, ITEMS))
        place = next((cells[0].place for cells in found if cells), "{}").format(self.place)
        return ", ".join(filter(None, [self.source, place, subject]))


@dataclass
class SheetGame:
    label: str
    entries: list[Entry]


@lru_cache(maxsize=4096)
def _shared(subject: str, kind: str, cell: Cell) -> tuple[tuple[str, str], tuple[Cell, ...]]:
    """A column holds few different cells, so sharing them saves most of the memory."""
    return (subject, kind), (cell,)


def is_blank(text: str) -> bool:
    return text.lower() in _NOTHING


@lru_cache(maxsize=4096)
def number_in(text: str) -> int | None:
    """Return the whole number that a cell holds or adds up to, or None."""
    if _DATE.match(text) or _THOUSANDS.search(text):
        return None
    if minus := _BOOKKEEPERS_MINUS.fullmatch(text):
        text = f"-{minus[1] or minus[2]}"
    value = parse_sum(_UNIT.sub("", text))
    return int(value) if value is not None and value == int(value) and abs(value) <= MOST else None


def why_no_number(text: str) -> str:
    """Say why `number_in` found nothing."""
    if _DATE.match(text):
        cause = "is a date; a spreadsheet makes one of a sum like 5-2, so type the result"
    elif _THOUSANDS.search(text):
        cause = "could be thousands or a fraction; write a whole number without separators"
    elif text.isdecimal() or abs(parse_sum(text) or 0) > MOST:
        cause = f"is beyond the limit of {MOST:,}"
    elif text.startswith("=") and parse_sum(text) is None:
        cause = "is a formula without a saved result; open the file and save it again"
    else:
        cause = "is not a whole number or a sum like 3+2"
    return f"{shown(text)} {cause}"
