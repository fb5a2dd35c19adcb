"""One player's points as typed into a post: "Fields = 1, Sheep (19) = 4, Tutor = 5"."""

import re

from farmcalc.rules.points import CATEGORIES
from farmcalc.sheets.entry import (
    CARD_CATEGORIES,
    COUNTS,
    EITHER,
    ITEMS,
    POINTS,
    Cell,
    Entry,
    SheetGame,
)
from farmcalc.sheets.headers import read_header
from farmcalc.sheets.tables import are_headers

LONGEST = 10_000  # characters

_COUNTED = re.compile(r"(?:(\d+) )?(.*?)(?: ?\((\d+)\))?")


def read_typed(text: str, source: str) -> SheetGame | None:
    """Return the breakdown in a text, or None if it is none. What is no category is a bonus."""
    if len(text) > LONGEST:
        return None
    items = [item.split("=") for item in re.split(r"[,;\n]", text) if item.strip()]
    if any(len(item) != 2 for item in items):
        return None
    entry = Entry(source, "", frozenset(CATEGORIES))
    labels = []
    for number, (left, right) in enumerate(items, 1):
        match = _COUNTED.fullmatch(" ".join(left.split()))
        assert match is not None
        label, count = match[2], match[1] or match[3]
        labels.append(label)
        cell = Cell(right.strip().removesuffix("."), f"item {number}")
        header = read_header(label)
        if header is None:
            entry.add("bonus", ITEMS, cell._replace(text=f"{label}={cell.text}"))
            entry.add("bonus", POINTS, cell)
        elif header.subject == "player":
            entry.name = cell.text
        elif header.subject in CATEGORIES:
            entry.add(header.subject, POINTS, cell)
            if header.subject == "bonus":
                entry.add("bonus", ITEMS, cell._replace(text=f"{label}={cell.text}"))
            if count and header.subject not in CARD_CATEGORIES:
                entry.add(header.subject, COUNTS, cell._replace(text=count))
        elif header.subject in ("total", "rooms"):
            entry.add(header.subject, EITHER, cell)
    return SheetGame(source, [entry]) if are_headers(labels) else None
