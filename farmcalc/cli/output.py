"""What all commands share: consoles, JSON output and exit statuses."""

import json
from typing import Annotated

import typer
from rich.console import Console

FAULT = 1  # the input was read, and something in it is wrong
UNREADABLE = 2  # the input or the call could not be understood

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON document instead.")]

# Without markup, so that a player called "[red]" stays text. Use rich.text.Text for styles.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2, allow_nan=False))


def complain(message: str) -> None:
    err.print(f"farmcalc: {message}", style="red", soft_wrap=True)
