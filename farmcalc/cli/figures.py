"""What the commands for batches share: their options, and tables of figures with intervals."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich import box
from rich.table import Table
from rich.text import Text

from farmcalc.cli.output import complain, out
from farmcalc.errors import InputError
from farmcalc.files.text import printable

if TYPE_CHECKING:
    import pandas as pd

    from farmcalc.results.frames import Results

INTERRUPTED = 130
_FAILURES_SHOWN = 10

FolderArgument = Annotated[
    Path, typer.Argument(metavar="DIR", help="A folder made by `simulate` or `import`.")
]
OutOption = Annotated[
    Path | None,
    typer.Option("--out", metavar="DIR", help="Save the games here. The same command resumes."),
]
JobsOption = Annotated[
    int | None, typer.Option("--jobs", help="Worker processes.", show_default="all cores")
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
]
PlotOption = Annotated[
    Path | None, typer.Option("--plot", metavar="FILE", help="Draw it, as PNG, SVG or PDF.")
]
CsvOption = Annotated[
    Path | None, typer.Option("--csv", metavar="FILE", help="Write the whole table as CSV.")
]


def records(frame: pd.DataFrame) -> list[dict[str, Any]]:
    """Return the rows as JSON values, with null for what is not known."""
    return list(json.loads(frame.to_json(orient="records")))


def number(value: float | None, form: str = ".1f") -> str:
    return "-" if value is None or math.isnan(value) else format(value, form)


def bounded(row: Any, name: str, form: str = ".1f") -> str:
    """Return a figure of a row with its interval, as in "3.1 (2.4 to 3.8)"."""
    value, low, high = (number(row[name + end], form) for end in ("", "_low", "_high"))
    return value if low == "-" else f"{value} ({low} to {high})"


def show(
    title: str, headers: Sequence[str], rows: Iterable[Sequence[object]], words: int = 1
) -> None:
    """Print a table whose first `words` columns are text, and the others figures."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    for index, header in enumerate(headers):
        table.add_column(header, justify="left" if index < words else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    out.print(title, style="bold")
    out.print(table)
    out.print()


def write_csv(frame: pd.DataFrame, path: Path) -> None:
    from farmcalc.files.spreadsheets import write_table

    write_table(path, list(frame.columns), [list(row.values()) for row in records(frame)])


def check_plot(path: Path | None) -> None:
    if path and path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"{path}: a plot's name must end in .png, .svg or .pdf")


def save_plot(draw: Callable[..., object], what: object, path: Path, height: float = 4.5) -> None:
    from matplotlib.figure import Figure

    check_plot(path)
    figure = Figure(figsize=(8, height), layout="constrained")
    draw(what, ax=figure.add_subplot())
    figure.savefig(path, dpi=150)


def report_failures(results: Results) -> list[dict[str, Any]]:
    """Name the games that raised an error, on standard error, and return them."""
    failures = results.failures
    for failure in failures[:_FAILURES_SHOWN]:
        complain(f"game {failure['game']}, with seed {failure['seed']}, failed: {failure['error']}")
    if len(failures) > _FAILURES_SHOWN:
        complain(f"{len(failures)} games failed in all; the manifest and --json list them")
    return failures


def interrupted(folder: Path | None) -> typer.Exit:
    saved = f"the finished games are in {folder}, and the same command goes on from there"
    complain(f"interrupted; {saved if folder else 'give --out DIR to be able to resume'}")
    return typer.Exit(INTERRUPTED)


def show_bots(bots: pd.DataFrame) -> None:
    show(
        "Bots, with 95% intervals",
        ["Bot", "Games", "Points", "Wins per seat", "Hand cards played"],
        [
            [
                row["bot"],
                row["games"],
                bounded(row, "points"),
                bounded(row, "win_rate", ".0%"),
                bounded(row, "cards_played"),
            ]
            for row in records(bots)
        ],
    )


def show_followed(rows: list[dict[str, Any]]) -> None:
    if rows:
        show(
            "How closely the strategies were followed",
            ["Strategy", "Aim", "Games", "Reached"],
            [
                [
                    row["bot"],
                    row["aim"],
                    row["games"],
                    bounded(row, "value", ".0%" if row["share"] else ".1f"),
                ]
                for row in rows
            ],
            words=2,
        )
