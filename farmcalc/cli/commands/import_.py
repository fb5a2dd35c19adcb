"""`farmcalc import`: logged games into tidy tables."""

from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli.options import CsvFolderOption, JsonFlag, ValuesOption
from farmcalc.cli.output import complain, exit_status, print_json
from farmcalc.files.text import printable
from farmcalc.importers.report import FileReport


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="PATH",
            help="Files or folders of Board Game Arena replays, BG Stats exports, "
            "BoardGameGeek plays, records, game files, score sheets or card tables.",
        ),
    ],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The results folder to make, or to add to.")
    ],
    values: ValuesOption = None,
    csv: CsvFolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Read logged games into tidy tables. A game that is already there is not added again."""
    from farmcalc.importers.loading import import_files
    from farmcalc.results.frames import Results

    def show(file: FileReport) -> None:
        if not as_json:
            print(str(file))
        complain(*file.errors)

    report = import_files(files, out, values=values, on_file=show)
    results = Results(out)
    if csv:
        results.to_csv(csv)
    if as_json:
        print_json({**report.to_dict(), "out": str(out), "games_in_folder": len(results)})
    else:
        print(f"\n{report.summary()} {printable(str(out))} now holds {len(results):,}.")
    raise typer.Exit(exit_status(report.errors, bool(report.problems)))
