"""What all commands share: consoles, JSON output and exit statuses."""

import json
from collections.abc import Sized
from pathlib import Path

from rich.console import Console

from farmcalc.files.text import printable

FAULT = 1  # the input was read, and something in it is wrong
UNREADABLE = 2  # the input or the call could not be understood

# Without markup, so that a player called "[red]" stays text. Use rich.text.Text for styles.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2, allow_nan=False))


def print_heading(label: str) -> None:
    out.print(printable(label), style="bold underline", end="\n\n", soft_wrap=True)


def say(message: str) -> None:
    """Tell the user something on standard error, where it spoils no JSON."""
    err.print(printable(message), soft_wrap=True)


def wrote(path: Path) -> None:
    say(f"Wrote {path}")


def complain(*errors: object) -> None:
    for error in errors:
        message = "\n".join(map(printable, str(error).split("\n")))
        err.print(f"farmcalc: {message}", style="red", soft_wrap=True)


def exit_status(errors: Sized, faulty: bool = False) -> int:
    return UNREADABLE if errors else FAULT if faulty else 0
