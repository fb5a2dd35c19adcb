"""farmcalc strategies"""

from dataclasses import asdict
from typing import Annotated

import typer

from farmcalc.cli import figures
from farmcalc.cli.output import JsonFlag, out, print_json


def command(
    name: Annotated[
        str | None,
        typer.Argument(help="Print this strategy as TOML, or check this file of your own."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the strategies, or print one as a start for your own."""
    from farmcalc.files.text import printable
    from farmcalc.strategies.reading import SHIPPED, find_strategy, strategy_text

    found = [find_strategy(each) for each in ([name] if name else SHIPPED)]
    if as_json:
        print_json({"strategies": [asdict(strategy) for strategy in found]})
    elif name:
        print("\n".join(map(printable, strategy_text(name).splitlines())))
    else:
        rows = [[strategy.name, strategy.summary] for strategy in found]
        figures.show("Strategies", ["Name", "Leaning"], rows, words=2)
        out.print("Start your own with: farmcalc strategies grain > mine.toml")
