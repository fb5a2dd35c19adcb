"""The options that say which game is played, shared by the commands that start games."""

from typing import Annotated

import typer

_PANEL = "The game"

PlayersOption = Annotated[
    int,
    typer.Option(
        "--players", metavar="N", help="How many players, 1 to 6.", rich_help_panel=_PANEL
    ),
]
CardsOption = Annotated[
    str,
    typer.Option(
        "--cards",
        metavar="base|none",
        help="The hand cards: base, or none for the beginner's variant.",
        rich_help_panel=_PANEL,
    ),
]
DealOption = Annotated[
    str,
    typer.Option(
        "--deal",
        metavar="NAME",
        help="random, draft, or another of `farmcalc variants`.",
        rich_help_panel=_PANEL,
    ),
]
MoorOption = Annotated[
    int,
    typer.Option(
        "--moor",
        metavar="LEVEL",
        help="Farmers of the Moor at level 1, 2 or 3.",
        show_default=False,
        rich_help_panel=_PANEL,
    ),
]
VariantOption = Annotated[
    list[str] | None,
    typer.Option(
        "--variant",
        metavar="NAME",
        help="One of `farmcalc variants`. May be repeated.",
        rich_help_panel=_PANEL,
    ),
]
BanOption = Annotated[
    list[str] | None,
    typer.Option(
        "--ban", metavar="CARD", help="Leave a card out. May be repeated.", rich_help_panel=_PANEL
    ),
]
SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed",
        metavar="N",
        min=0,
        help="The same seed gives the same deal.",
        rich_help_panel=_PANEL,
    ),
]
