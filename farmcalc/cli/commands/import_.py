"""`farmcalc import`: logged games into tidy tables."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli.output import FAULT, UNREADABLE, JsonFlag, complain, print_json
from farmcalc.files.text import printable
from farmcalc.importers.report import FileReport


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILES_OR_FOLDER",
            help="BGA replays, BG Stats exports, BGG plays, game files, score sheets, card tables.",
        ),
    ],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The results folder to make, or to add to.")
    ],
    values: Annotated[
        str | None,
        typer.Option(metavar="points|counts", help="What the cells of score sheets hold."),
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write the tables here as CSV files.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Read logged games into tidy tables. A game that is already there is not added again."""
    from farmcalc.importers.loading import import_files
    from farmcalc.results.frames import Results

    def show(file: FileReport) -> None:
        if not as_json:
            _say(str(file))
        for error in file.errors:
            complain(printable(error))

    report = import_files(files, out, values=values, on_file=show)
    results = Results(out)
    if csv:
        results.to_csv(csv)
    if as_json:
        print_json({**report.to_dict(), "out": str(out), "games_in_folder": len(results)})
    else:
        _say(f"\n{report.summary()} {printable(str(out))} now holds {len(results):,}.")
    raise typer.Exit(UNREADABLE if report.errors else FAULT if report.problems else 0)


def _say(text: str) -> None:
    """Print, even where the console lacks a letter. That must not stop an import halfway."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
