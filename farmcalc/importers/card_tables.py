"""The community's tables of card statistics, as TSV, CSV or XLSX."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from farmcalc.cards.lookup import any_cards_named
from farmcalc.errors import InputError
from farmcalc.files import spreadsheets
from farmcalc.files.spreadsheets import Sheet, column_name
from farmcalc.files.sums import parse_sum
from farmcalc.files.values import MOST, shown
from farmcalc.importers.report import LeftOut
from farmcalc.results.rows import PWR_SCALE, Row, clean, fingerprint
from farmcalc.rules.card import MAJOR, Card

_SPELLINGS = {
    "name": "cardname name card 英文名",
    "pwr": "pwr",
    "adp": "adp 平均抓位",
    "apr": "apr 平均打出回合",
    "weighted_pwr": "wtdpwr weightedpwr",
    "elo_per_play": "eloplay eloperplay",
    "deals": "deals dealt 分发次数",
    "drafted": "drafted 选择次数",
    "plays": "plays played 打出次数",
    "wins_in_hand": "whand winhand winsinhand 获胜次数含未打出",
    "wins_played": "wplay winplay winsplayed won 获胜次数仅统计打出",
    "banned": "banned",
}
_COLUMNS = {word: column for column, words in _SPELLINGS.items() for word in words.split()}
_COUNTS = ("deals", "drafted", "plays", "wins_in_hand", "wins_played")
_ORIGINAL_EDITION = {"playratio", "winratio", "pwrnolog"}  # headers of play-agricola.com's figures
_BLANKS = {"", "-", "–", "—", "n/a", "na", "nan", "null", "none", "#n/a", "#div/0!"}
_TRUE = {"true", "wahr", "yes", "1", "x"}
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[,.'’\s][0-9]{3})+")
_HEADER_WITHIN = 20  # rows
_PWR_TOLERANCE = 0.011


@dataclass
class CardTable:
    """Rows of the `community` table."""

    rows: list[Row]
    notes: list[str] = field(default_factory=list)


def has_card_table(sheets: list[Sheet]) -> bool:
    return any(_header(sheet) for sheet in sheets)


def read_card_tables(path: Path, sheets: list[Sheet]) -> Iterator[CardTable | LeftOut | InputError]:
    for sheet in sheets:
        header = _header(sheet)
        if header:
            yield from _read_table(path, sheet, header)
        elif sheet.rows:
            yield LeftOut("worksheet without a card table")


def _word(cell: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", cell).casefold())


def _header(sheet: Sheet) -> spreadsheets.Row | None:
    for row in sheet.rows[:_HEADER_WITHIN]:
        columns = {_COLUMNS.get(_word(cell)) for cell in row.cells}
        if {"name", "pwr"} <= columns or {"deals", "plays"} <= columns:
            return row
    return None


def _read_table(
    path: Path, sheet: Sheet, header: spreadsheets.Row
) -> Iterator[CardTable | LeftOut | InputError]:
    words = [_word(cell) for cell in header.cells]
    places = {_COLUMNS[w]: i for i, w in reversed(list(enumerate(words))) if w in _COLUMNS}
    where = f"{path}, sheet {sheet.name!r}" if sheet.name else str(path)
    if "name" not in places:
        yield InputError(f"{where}, row {header.number}: no column is headed 'Card Name'; add one")
        return
    rows = []
    for line in sheet.rows:
        if line.number <= header.number or line.cells == header.cells:
            continue
        name = clean(line.cell(places["name"]))
        if not name or len(line.cells) == 1 or _word(name) in ("total", "sum", "summe"):
            yield LeftOut("row without a card")
            continue
        try:
            rows.append({"name": name, **_figures(line, places)})
        except InputError as error:
            yield InputError(f"{where}, row {line.number}, {error}")
    if not rows:
        yield InputError(f"{where}: the card table has no row with a card's name and figures")
        return
    original = bool(_ORIGINAL_EDITION & set(words))
    title = clean(f"{path.stem}: {sheet.name}" if sheet.name else path.stem)
    shared = {
        "table": title,
        "fingerprint": fingerprint("cards", rows),
        "edition": "original" if original else "revised",
    }
    # Many names of the original edition belong to other cards in the revised one.
    cards = [None] * len(rows) if original else _identify([row["name"] for row in rows])
    rows = [{**shared, **row, "card": c and c.id} for row, c in zip(rows, cards, strict=True)]
    yield CardTable(rows, [f"{title}: {note}" for note in _notes(rows, original)])


def _figures(line: spreadsheets.Row, places: dict[str, int]) -> Row:
    row: Row = {}
    for column, place in places.items():
        cell = line.cell(place)
        if column == "banned":
            row[column] = cell.lower() in _TRUE
        elif column != "name" and cell.lower() not in _BLANKS:
            count = column in _COUNTS
            grouped = count and _THOUSANDS.fullmatch(cell)
            value = parse_sum(re.sub(r"\D", "", cell) if grouped else cell)
            if value is None or abs(value) > MOST or (count and (value < 0 or value % 1)):
                raise InputError(
                    f"column {column_name(place)}: {shown(cell)} is not a "
                    f"{'count' if count else 'number'}; mend the cell, or empty it"
                )
            row[column] = int(value) if count else value
    return row


def _identify(names: list[str]) -> list[Card | None]:
    """Find each card. Of namesakes, it is the one from a box that the table's other cards share."""
    fits = [_hand_cards(name) for name in names]
    boxes = Counter(cards[0].box for cards in fits if len(cards) == 1)
    found = []
    for cards in fits:
        likely = cards if len(cards) == 1 else [card for card in cards if boxes[card.box]]
        found.append(likely[0] if len(likely) == 1 else None)
    times = Counter(found)
    return [card if times[card] == 1 else None for card in found]


def _hand_cards(name: str) -> list[Card]:
    return [card for card in any_cards_named(name) if card.kind != MAJOR]


def _notes(rows: list[Row], original: bool) -> Iterator[str]:
    if original:
        yield "original edition, so its names are not matched to cards of the revised one"
    elif unmatched := [row["name"] for row in rows if not row["card"]]:
        yield f"no single card fits {_listed(unmatched)}"
    odd = [
        row["name"]
        for row in rows
        if row.get("deals") and {"pwr", "wins_played"} <= row.keys()
        if abs(row["pwr"] - PWR_SCALE * row["wins_played"] / row["deals"]) > _PWR_TOLERANCE
    ]
    if odd:
        yield f"PWR is kept as given, but is not 100/7 x wins / deals, for {_listed(odd)}"


def _listed(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    return ", ".join(names[:5]) + (f" and {len(names) - 5:,} more" if len(names) > 5 else "")
