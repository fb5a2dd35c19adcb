"""The table in characters: action spaces, farms and cards. It shows nothing that is hidden."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping, Sequence

from rich.console import Group
from rich.table import Table
from rich.text import Text

from farmcalc.drawing.terminal import card_labels, farm_text, household, listed, side_by_side
from farmcalc.engine.player import Player
from farmcalc.engine.spaces import Space
from farmcalc.engine.special_actions import NOBODY, cards_in_play
from farmcalc.engine.state import State
from farmcalc.files.text import printable
from farmcalc.rules.card import Card
from farmcalc.rules.farm import ROUNDS
from farmcalc.rules.goods import bundle, plus
from farmcalc.rules.upkeep import food_needed, fuel_needed
from farmcalc.scoring.scorer import points
from farmcalc.wording import counted

_FARM_WIDTH = 23
_SPACE_WIDTH = 38
_WIDEST = 50
_GAP = 3


def table_text(state: State, width: int = 80, keys: Mapping[Space, str] | None = None) -> Text:
    """Return the whole table. Where `keys` is given, it labels the spaces that may be chosen."""
    parts = [title(state)]
    if not _is_over(state) and state.round:
        parts += [_board_text(state, width, keys), *_special_cards(state)]
    return Text("\n").join([*parts, Text(), _farms_text(state, width)])


def _is_over(state: State) -> bool:
    """A position between two rounds has nothing waiting either."""
    return state.stack is None and state.round == ROUNDS


def title(state: State) -> Text:
    if _is_over(state):
        return Text("The game is over", style="bold")
    if not state.round:
        return Text("Before round 1", style="bold")
    if state.stack is None:
        return Text(f"After round {state.round}", style="bold")
    ahead = [round for round in state.setup.harvest_rounds if round >= state.round]
    harvest = f"harvest after round {ahead[0]}" if ahead else "no more harvests"
    if ahead[:1] == [state.round]:
        harvest = "harvest" if state.harvesting else "harvest after this round"
    starter = printable(state.players[state.starting_player].name)
    rest = f" · {harvest} · starting player: {starter}"
    return Text.assemble((f"Round {state.round} of {ROUNDS}", "bold"), rest)


def _board_text(state: State, width: int = 80, keys: Mapping[Space, str] | None = None) -> Text:
    columns = max(1, (width + _GAP) // (_SPACE_WIDTH + _GAP))
    room = max(_FARM_WIDTH, (width + _GAP) // columns - _GAP)
    lines = [_space_line(state, space, keys, room) for space in state.spaces]
    height = -(-len(lines) // columns)
    blocks = [Text("\n").join(lines[at : at + height]) for at in range(0, len(lines), height)]
    return side_by_side(blocks, width)


def _space_line(state: State, space: Space, keys: Mapping[Space, str] | None, width: int) -> Text:
    people = [printable(state.players[seat].name) for seat, used in state.placed if used is space]
    offer = listed(plus(state.goods_on(space), space.gives))
    if people and not space.roomy:
        offer = f"[{', '.join(people)}]"
    elif state.is_closed(space):
        offer = "[blocked]"
    key = (keys or {}).get(space, "")
    name = f"{space.name} ".ljust(min(20, width - 3 - len(offer)))
    line = Text.assemble((f"{key:>2} ", "bold cyan"), name, (offer, "green" if key else ""))
    line.rstrip()
    line.truncate(width, overflow="ellipsis")
    if keys is not None and not key:
        line.stylize("dim")
    return line


def _special_cards(state: State) -> list[Text]:
    lines = []
    for laid in cards_in_play(state):
        holder = "" if laid.holder == NOBODY else printable(state.players[laid.holder].name)
        status = (f" [{holder}]" if holder else "") if laid.face_up else " [used up]"
        lines.append(
            Text(f"   Special actions: {laid.card}{status}", "" if laid.face_up else "dim")
        )
    return lines


def _farms_text(state: State, width: int = 80) -> Text:
    """Return the farms side by side, each with its family, goods and played cards."""
    across = max(1, min(len(state.players), (width + _GAP) // (_FARM_WIDTH + _GAP)))
    if len(state.players) == 4 and across == 3:
        across = 2
    column = max(_FARM_WIDTH, min(_WIDEST, (width + _GAP) // across - _GAP))
    blocks = []
    for player in state.players:
        lines = [farm_text(player), *_belongings(state, player, column)]
        lines[-1].pad_right(column - lines[-1].cell_len)
        blocks.append(Text("\n").join(lines))
    return side_by_side(blocks, width if across > 1 else 0)


def own_farm_text(state: State, player: Player, width: int = 80) -> Text:
    """Return one farm with its belongings beside it, for the choices within a turn."""
    column = max(_FARM_WIDTH, (width - _GAP) // 2)
    belongings = Text("\n").join([Text(), Text(), *_belongings(state, player, column)])
    return side_by_side([farm_text(player), belongings], width)


def _belongings(state: State, player: Player, width: int) -> list[Text]:
    family = [household(player), counted(points(state.position())[player.seat].total, "point")]
    if state.stack is not None:
        family.append(f"eats {food_needed(player, state.setup.solo)}")
        family += [f"burns {fuel_needed(player)}"] * state.setup.moor
        family += [f"{player.at_home} to place"] * bool(player.at_home)
    paragraphs = {
        "": family,
        "green": [listed(bundle(player.goods))],
        "yellow": card_labels(player),
    }
    return [
        Text(line, style)
        for style, parts in paragraphs.items()
        for line in _wrap(", ".join(parts), width)
    ]


def _wrap(items: str, width: int) -> list[str]:
    """Break a list only between its items."""
    glued = items.replace(" ", "\xa0").replace(",\xa0", ", ")
    return [
        line.replace("\xa0", " ") for line in textwrap.wrap(glued, width, break_on_hyphens=False)
    ]


def cards_text(heading: str, cards: Sequence[Card]) -> Group:
    """Return cards with their cost and effect, a paragraph each."""
    grid = card_grid()
    for card in cards:
        grid.add_row(Text(printable(card.name), "yellow"), Text(about(card)))
    return Group(Text(heading, "bold"), grid)


def card_grid() -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(max_width=40)
    grid.add_column()
    return grid


def about(card: Card, with_cost: bool = True) -> str:
    facts = [card.kind, card.cost] if with_cost else []
    facts += [counted(card.points, "point")] * bool(card.points)
    known = ", ".join(filter(None, facts))
    passes = " Passes to the left." * card.traveling
    return printable(f"{f'({known}) ' if known else ''}{card.describe()}{passes}")
