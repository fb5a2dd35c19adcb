"""Options that commands of several kinds take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Values(StrEnum):
    POINTS = "points"
    COUNTS = "counts"


JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON document instead.")]
DetailsFlag = Annotated[
    bool, typer.Option("--details", help="Show every score pad, however many games there are.")
]
ValuesOption = Annotated[
    Values | None,
    typer.Option(
        metavar="|".join(Values), case_sensitive=False, help="What the cells of a score sheet hold."
    ),
]
PlotOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Draw it into a .png, .jpg, .svg or .pdf file.")
]
CsvFolderOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Also write the tables here, as CSV files.")
]
