"""A farm drawn in characters, with its fences as lines between the spaces."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from farmcalc.files.text import printable
from farmcalc.rules.farm import FarmState
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import CLAY, GRAIN, NAMES, STONE, WOOD, Goods, bundle, phrase
from farmcalc.rules.grid import Cell, Edge, cell_name, members
from farmcalc.rules.notation import extent

_SPACE_WIDTH = 3
_GAP = 3
_FENCE_STYLE = "bold"
_ROOM_STYLES = {WOOD: "black on tan", CLAY: "black on salmon1", STONE: "black on grey70"}
# Indexed by the fences that meet in a corner: 1 up, 2 down, 4 left, 8 right.
_CORNERS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"


def farm_text(farm: FarmState) -> Text:
    """Return the farm's name and farmyard, 23 characters wide unless it is extended."""
    board = farmyard_text(farm.farmyard, farm.house)
    if not farm.name:
        return board
    title = Text(f"  {printable(farm.name)}", style="bold")
    title.truncate(_width(board), overflow="ellipsis")
    return Text("\n", no_wrap=True).join([title, board])


def farmyard_text(yard: Farmyard, house: int = WOOD) -> Text:
    """Return a farmyard with its columns and rows named."""
    columns, rows = extent(yard.grid)
    fences = {yard.grid.edges[index] for index in members(yard.fences)}
    letters = "".join(f"  {cell_name((x, 0))[0]} " for x in columns)
    lines = [Text(f"  {letters} ", style="dim")]
    for y in rows:
        lines.append(_edge_line(fences, columns, y))
        line = Text.assemble((f"{y + 1:<2}", "dim"))
        for x in [*columns, columns[-1] + 1]:
            line.append("│" if ((x - 1, y), (x, y)) in fences else " ", _FENCE_STYLE)
            if x in columns:
                label, style = _space(yard, (x, y), house)
                line.append(label.center(_SPACE_WIDTH), style)
        lines.append(line)
    lines.append(_edge_line(fences, columns, rows[-1] + 1))
    return Text("\n", no_wrap=True).join(lines)


def farms_text(farms: Sequence[FarmState], width: int = 80) -> Text:
    """Return several farms, as many side by side as fit into `width` characters."""
    return side_by_side([farm_text(farm) for farm in farms], width)


def side_by_side(blocks: Sequence[Text], width: int = 80) -> Text:
    """Return blocks of text in columns, starting a new band where `width` is used up."""
    column = max(map(_width, blocks), default=0) + _GAP
    abreast = max(1, (width + _GAP) // column)
    lines = []
    for start in range(0, len(blocks), abreast):
        band = [block.split() for block in blocks[start : start + abreast]]
        for parts in zip_longest(*band, fillvalue=Text()):
            line = Text().join(part + " " * (column - part.cell_len) for part in parts)
            line.rstrip()
            lines.append(line)
    return Text("\n", no_wrap=True).join(lines)


def household(farm: FarmState) -> str:
    """Return house and family in words, as in "clay house, 4 people"."""
    parts = [f"{NAMES[farm.house]} house", f"{farm.people} people"]
    if farm.people == 1:
        parts[-1] = "1 person"
    if farm.people_in_bed:
        parts.append(f"{farm.people_in_bed} in bed")
    if farm.begging:
        parts.append(f"{farm.begging} begging")
    return ", ".join(parts)


def holdings(farm: FarmState) -> list[str]:
    """Return a line each for the household, the goods and the cards, where there are any."""
    lines = [household(farm), listed(bundle(farm.goods)), ", ".join(card_labels(farm))]
    return [line for line in lines if line]


def listed(items: Goods) -> str:
    """Return goods as in "5 wood, 2 reed"; no goods give no text."""
    return phrase(items).replace(" +", ",") if items else ""


def card_labels(farm: FarmState) -> list[str]:
    """Return the name of each card, with what lies on it."""
    held = [(card.name, farm.on_cards.get(card.id)) for card in farm.cards]
    return [printable(f"{name} ({phrase(items)})" if items else name) for name, items in held]


def _width(block: Text) -> int:
    return max(line.cell_len for line in block.split())


def _edge_line(fences: set[Edge], columns: list[int], y: int) -> Text:
    """Return the line above row `y`."""
    line = "  "
    for x in [*columns, columns[-1] + 1]:
        upper_left, upper_right, left, own = (x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)
        meeting = [(upper_left, upper_right), (left, own), (upper_left, left), (upper_right, own)]
        line += _CORNERS[sum(1 << bit for bit, edge in enumerate(meeting) if edge in fences)]
        if x in columns:
            line += ("─" if meeting[3] in fences else " ") * _SPACE_WIDTH
    return Text(line, style=_FENCE_STYLE)


def _space(yard: Farmyard, cell: Cell, house: int) -> tuple[str, str]:
    """Return a space's label and style. The label alone tells all, for colourless terminals."""
    if cell not in yard.grid.cells:
        return "", ""
    index = yard.grid.cells.index(cell)
    kinds = [
        (yard.rooms, "R", _ROOM_STYLES[house]),
        (yard.fields, "F", "black on khaki1"),
        (yard.blocked, "X", "reverse"),
        (yard.buried_forests, "TT", "bright_white on dark_green"),
        (yard.buried_moors, "TM", "bright_white on dark_green"),
        (yard.forests, "T", "bright_white on dark_green"),
        (yard.moors, "M", "bright_white on plum4"),
        (yard.pastured, "", "black on dark_sea_green2"),
        (yard.stables, "", "bold"),
        (yard.unused, "·", "dim"),
    ]
    label, style = next((label, style) for spaces, label, style in kinds if spaces >> index & 1)
    if yard.stables >> index & 1:
        label += "S"
    for space, crop, amount in yard.crops:
        if space == index:
            label += f"{'g' if crop == GRAIN else 'v'}{amount if amount < 10 else '+'}"
    return label[:_SPACE_WIDTH], style
