"""`farmcalc strategies`: list the strategies, or print one."""

from dataclasses import asdict
from typing import Annotated

import typer

from farmcalc.cli.options import JsonFlag
from farmcalc.cli.output import out, print_json
from farmcalc.cli.tables import show_table
from farmcalc.files.text import printable


def command(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="NAME", help="Print this strategy as TOML, or check this file of your own."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the strategies, or print one as a start for your own."""
    from farmcalc.strategies.reading import SHIPPED, find_strategy, strategy_text

    found = [find_strategy(each) for each in ([name] if name else SHIPPED)]
    if as_json:
        print_json({"strategies": [asdict(strategy) for strategy in found]})
    elif name:
        print("\n".join(map(printable, strategy_text(name).splitlines())))
    else:
        rows = [[strategy.name, strategy.summary] for strategy in found]
        show_table("Strategies", ["Name", "Leaning"], rows, words=2)
        out.print("Start your own with: farmcalc strategies grain > mine.toml")
