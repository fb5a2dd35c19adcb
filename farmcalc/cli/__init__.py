"""The command line. Each module in `commands` is one command, and loads only when it is used."""

import importlib
import io
import keyword
import sys
from typing import Annotated

import typer
from typer.core import TyperArgument, TyperOption

from farmcalc import __version__
from farmcalc.cli import commands
from farmcalc.cli.output import FAULT, UNREADABLE, complain
from farmcalc.errors import FarmcalcError, IllegalMoveError
from farmcalc.rules import farmyard

_PANELS = {
    "At the table": ["score", "harvest", "fences", "card"],
    "Your games": ["import", "player", "replay", "review", "league", "tournament", "campaign"],
    "With bots": ["play", "simulate", "compare", "strategies", "variants"],
    "Statistics": ["cards", "stats", "report"],
}
_PANEL_OF = {name: panel for panel, names in _PANELS.items() for name in names}


def _show_version(wanted: bool) -> None:
    if wanted:
        build = "plain Python" if farmyard.__file__.endswith(".py") else "compiled"
        print(f"farmcalc {__version__} ({build})")
        raise typer.Exit


def _top(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show version and build."
        ),
    ] = False,
) -> None:
    """Score, analyse and simulate games of Agricola. An unofficial fan project.

    To begin, try `farmcalc score --example` or `farmcalc play`.
    """


def _hide_python_types() -> None:
    """Typer has no setting for this, and would put <bool> or <list[Path]> into the help."""
    TyperArgument.display_type_rich = lambda self, ctx: None  # type: ignore[method-assign]
    TyperOption.display_type_rich = lambda self, ctx: self.metavar  # type: ignore[method-assign]


def _app(arguments: list[str]) -> typer.Typer:
    _hide_python_types()
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_top)
    for name in arguments[:1] if arguments and arguments[0] in _PANEL_OF else _PANEL_OF:
        module = f"{name}_" if keyword.iskeyword(name) else name
        command = importlib.import_module(f"{commands.__name__}.{module}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, rich_help_panel=_PANEL_OF[name])
        else:
            app.command(name, rich_help_panel=_PANEL_OF[name])(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    """Run one command, and exit with its status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        _app(arguments)(arguments, prog_name="farmcalc")
    except FarmcalcError as error:
        complain(error)
        sys.exit(FAULT if isinstance(error, IllegalMoveError) else UNREADABLE)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        sys.exit(UNREADABLE)
