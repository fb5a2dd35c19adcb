"""What the commands that play or read batches share."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from farmcalc.cli.output import complain, wrote
from farmcalc.cli.tables import Rows, bounded, records, show_table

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
    int | None, typer.Option("--jobs", metavar="N", help="Worker processes; by default one a core.")
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
]
CsvOption = Annotated[
    Path | None, typer.Option("--csv", metavar="FILE", help="Write the whole table as CSV.")
]


def write_csv(frame: pd.DataFrame, path: Path) -> None:
    from farmcalc.files.spreadsheets import write_table

    write_table(path, list(frame.columns), [list(row.values()) for row in records(frame)])
    wrote(path)


def check_plot(path: Path | None) -> None:
    """Refuse a name before the work is done."""
    if path:
        from farmcalc.drawing.plot import picture_format

        picture_format(path)


def save_plot(draw: Callable[..., object], what: object, path: Path, height: float = 4.5) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, height), layout="constrained")
    draw(what, ax=figure.add_subplot())
    figure.savefig(path, dpi=150)
    wrote(path)


def report_failures(results: Results) -> Rows:
    """Name the games that raised an error, on standard error, and return them."""
    failures = results.failures
    for failure in failures[:_FAILURES_SHOWN]:
        complain(f"game {failure['game']}, with seed {failure['seed']}, failed: {failure['error']}")
    if len(failures) > _FAILURES_SHOWN:
        complain(f"{len(failures)} games failed in all; the manifest and --json list them")
    return failures


@contextmanager
def playing(folder: Path | None) -> Iterator[None]:
    """Surround a batch: say how to go on after Ctrl-C, and leave failures to `report_failures`."""
    from farmcalc.batch.simulating import FailedGamesWarning

    try:
        with warnings.catch_warnings(action="ignore", category=FailedGamesWarning):
            yield
    except KeyboardInterrupt:
        saved = f"the finished games are in {folder}, and the same command goes on from there"
        complain(f"interrupted; {saved if folder else 'give --out DIR to be able to resume'}")
        raise typer.Exit(INTERRUPTED) from None


def show_bots(bots: Rows) -> None:
    show_table(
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
            for row in bots
        ],
    )


def show_followed(rows: Rows) -> None:
    if rows:
        show_table(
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
