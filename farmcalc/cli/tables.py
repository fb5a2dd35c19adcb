"""Tables of figures with their intervals."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from rich import box
from rich.table import Table
from rich.text import Text

from farmcalc.cli.output import out
from farmcalc.files.text import printable

if TYPE_CHECKING:
    import pandas as pd

Rows = list[dict[str, Any]]


def records(frame: pd.DataFrame, digits: int = 10) -> Rows:
    """Return the rows as JSON values, with null for what is not known."""
    return list(json.loads(frame.to_json(orient="records", double_precision=digits)))


def number(value: float | None, form: str = ".1f") -> str:
    if value is None or math.isnan(value):
        return "-"
    return format(value, form.replace(".", "z."))  # z: what rounds to zero has no minus


def bounded(row: Any, name: str, form: str = ".1f") -> str:
    """Return a figure of a row with its interval, as in "3.1 (2.4 to 3.8)"."""
    value, low, high = (number(row[name + end], form) for end in ("", "_low", "_high"))
    return value if low == "-" else f"{value} ({low} to {high})"


def empty_table() -> Table:
    return Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)


def show_table(
    title: str, headers: Sequence[str], rows: Iterable[Sequence[object]], words: int = 1
) -> None:
    """Print a table whose first `words` columns are text, and the others figures."""
    table = empty_table()
    for index, header in enumerate(headers):
        table.add_column(header, justify="left" if index < words else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    out.print(title, style="bold")
    out.print(table)
    out.print()
