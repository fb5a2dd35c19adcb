"""`farmcalc card`: look a card up."""

from typing import Annotated, Any

import typer
from rich.table import Table
from rich.text import Text

from farmcalc.cards.lookup import cards_named
from farmcalc.cli.options import JsonFlag
from farmcalc.cli.output import out, print_json
from farmcalc.rules.card import MAJOR, MINOR, OCCUPATION, Card

FORMAT_VERSION = 1

_KINDS = {OCCUPATION: "occupation", MINOR: "minor improvement", MAJOR: "major improvement"}


def command(
    name: Annotated[
        list[str], typer.Argument(metavar="NAME", help="English or German name, or the card's id.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Look a card up: its cost, its points, and what farmcalc knows that it does."""
    cards = cards_named(" ".join(name))
    if as_json:
        print_json({"format_version": FORMAT_VERSION, "cards": [_facts(card) for card in cards]})
        return
    for index, card in enumerate(cards):
        if index:
            out.print()
        kind = _KINDS.get(card.kind, card.kind)
        out.print(Text.assemble((card.name, "bold"), f"  {card.id}, {kind}"))
        out.print(_details(card))


def _facts(card: Card) -> dict[str, Any]:
    return {
        "id": card.id,
        "name": card.name,
        "name_de": card.name_de,
        "kind": card.kind,
        "box": card.box,
        "category": card.category,
        "players": card.players,
        "cost": card.cost,
        "prerequisite": card.prerequisite,
        "points": card.points,
        "traveling": card.traveling,
        "effect": card.describe(),
        "playable": card.playable,
    }


def _details(card: Card) -> Table:
    improvement = card.is_improvement()
    rows = {
        "German": card.name_de,
        "Box": card.box,
        "Category": card.category,
        "Players": f"{card.players} or more" if card.players > 1 else "",
        "Cost": card.cost or ("none" if improvement else ""),
        "Prerequisite": card.prerequisite,
        "Points": str(card.points) if improvement or card.points else "",
        "Traveling": "passes to the left once played, and scores nothing" if card.traveling else "",
        "Effect" if card.playable else "Known effect": card.describe(),
        "Simulator": "can deal it"
        if card.playable
        else "never deals it, since its play is not implemented",
    }
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column()
    for label, value in rows.items():
        if value:
            table.add_row(label, Text(value))
    return table
