"""The options that say which game is played, shared by the commands that start games."""

from collections.abc import Sequence
from typing import Annotated

import typer

from farmcalc.beginning import cards_from
from farmcalc.setups.build import table_for
from farmcalc.setups.options import Options

_PANEL = "The game"

PlayersOption = Annotated[
    int, typer.Option("--players", help="How many players, 1 to 6.", rich_help_panel=_PANEL)
]
CardsOption = Annotated[
    str,
    typer.Option(
        "--cards",
        help="The hand cards: base, or none for the beginner's variant.",
        rich_help_panel=_PANEL,
    ),
]
DealOption = Annotated[
    str,
    typer.Option(
        "--deal", help="How hands are dealt, such as random or draft.", rich_help_panel=_PANEL
    ),
]
MoorOption = Annotated[
    int,
    typer.Option("--moor", help="Farmers of the Moor at level 1, 2 or 3.", rich_help_panel=_PANEL),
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
        "--seed", min=0, help="The same seed gives the same deal.", rich_help_panel=_PANEL
    ),
]


def game_options(
    players: int = 2,
    cards: str = "base",
    deal: str = "",
    moor: int = 0,
    variants: Sequence[str] | None = None,
    banned: Sequence[str] | None = None,
) -> Options:
    """Return the options of a game that can be set up, or raise an InputError that says why not."""
    chosen = (players, cards, deal, moor, tuple(sorted(set(variants or ()))))
    table = table_for(Options(*chosen))
    options = Options(*chosen, banned=tuple(dict.fromkeys(cards_from(banned or (), table))))
    table_for(options)
    return options
