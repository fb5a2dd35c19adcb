"""`farmcalc report`: a batch's findings as Markdown."""

from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli import batches
from farmcalc.cli.options import JsonFlag
from farmcalc.cli.output import print_json


def command(
    folder: batches.FolderArgument,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write; the folder's own `report` otherwise."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write the findings of a batch or of imported games as Markdown, with figures."""
    from farmcalc.reporting.report import report_on

    page = report_on(folder)
    path = page.save((out or folder / "report") / "README.md")
    if as_json:
        print_json({"report": str(path), "findings": page.findings})
    else:
        print(f"Wrote {path}")
