"""Laying out the picture of a farm: its name, the board, and what the player holds."""

import textwrap

from rich.cells import cell_len, set_cell_size

from farmcalc.drawing import art
from farmcalc.drawing.herds import Herd, herds_by_space
from farmcalc.drawing.shapes import INK, Label, Picture, Shape, box, oval, placed
from farmcalc.drawing.terminal import card_labels, household
from farmcalc.files.text import printable
from farmcalc.rules.farm import FarmState
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import ANIMALS, CROPS, POINTS
from farmcalc.rules.grid import Cell, cell_name, members
from farmcalc.rules.notation import extent, farmyard_rows
from farmcalc.wording import counted

_SPACE = 100
_MARGIN = 30
_HEADER = 72
_LETTER_WIDTH = 0.62  # of the font size; generous, since the reader's font is not known
_MOST_CROPS_DRAWN = 4
_MOST_CARD_LINES = 6


def farm_picture(farm: FarmState, points: int | None = None) -> Picture:
    """Return the picture of a farm, with its total if `points` are given."""
    columns, rows = extent(farm.farmyard.grid)
    board_width = len(columns) * _SPACE
    width = board_width + 2 * _MARGIN
    corner = _MARGIN - columns[0] * _SPACE, _HEADER - rows[0] * _SPACE
    parts = [_header(farm, points, width), *[placed(part, *corner) for part in _board(farm)]]
    y: float = _HEADER + len(rows) * _SPACE + 8
    for part, height in (_supply(farm, board_width), _cards(farm, board_width)):
        parts.append(placed(part, _MARGIN, y))
        y += height
    layout = " / ".join(farmyard_rows(farm.farmyard))
    description = printable(f"{farm.name or 'A farm'}: {household(farm)}; {layout}")
    return Picture(width, y + 14, [[box(art.PAPER, 0, 0, width, y + 14, 12)], *parts], description)


def _header(farm: FarmState, points: int | None, width: float) -> list[Shape]:
    total = "" if points is None else counted(points, "point")
    room = int((width - 2 * _MARGIN) / (20 * _LETTER_WIDTH * 1.1)) - len(total) - 1
    name = printable(farm.name)
    if cell_len(name) > room:
        name = set_cell_size(name, max(room - 1, 0)) + "…"
    labels = [
        Label(name, _MARGIN, 29, 20, bold=True),
        Label(total, width - _MARGIN, 29, 20, anchor="end", bold=True),
        Label(household(farm), _MARGIN, 46, 12, art.FAINT),
    ]
    return [label for label in labels if label.text.strip()]


def _board(farm: FarmState) -> list[list[Shape]]:
    """Return the ground, what stands on each space, and the fences."""
    yard = farm.farmyard
    columns, rows = extent(yard.grid)
    shapes: list[Shape] = []
    for x in columns:
        letter = cell_name((x, 0))[0]
        shapes.append(
            Label(letter, _centre((x, 0))[0], rows[0] * _SPACE - 9, 11, art.FAINT, "middle")
        )
    for y in rows:
        at = columns[0] * _SPACE - 16, _centre((0, y))[1] + 4
        shapes.append(Label(str(y + 1), *at, 11, art.FAINT, "middle"))
    for index, cell in enumerate(yard.grid.cells):
        ground = art.PASTURE if yard.pastured >> index & 1 else art.GRASS
        shapes += placed([box(ground, -50, -50, 100, 100, stroke="#b3c98a")], *_centre(cell))
    herds = herds_by_space(farm)
    spaces = [
        placed(_space(farm, index, herds.get(index, [])), *_centre(cell))
        for index, cell in enumerate(yard.grid.cells)
    ]
    return [shapes, *spaces, _fences(yard)]


def _centre(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * _SPACE, (cell[1] + 0.5) * _SPACE


def _space(farm: FarmState, index: int, herd: Herd) -> list[Shape]:
    yard = farm.farmyard
    tiles = [
        (yard.rooms, art.room(farm.house)),
        (yard.fields, art.FIELD),
        (yard.moors, art.MOOR),
        (yard.forests, art.FOREST),
        (yard.blocked, art.BLOCKED),
        (yard.buried_forests, placed(art.FOREST, -30, 30, 0.32)),
        (yard.buried_moors, placed(art.MOOR, -30, 30, 0.32)),
    ]
    shapes = [shape for spaces, tile in tiles if spaces >> index & 1 for shape in tile]
    crops = [(crop, amount) for space, crop, amount in yard.crops if space == index]
    stable = yard.stables >> index & 1
    if yard.rooms >> index & 1:
        spots = [(18.0, 26.0), (-18.0, 30.0), (18.0, -2.0), (-18.0, -26.0)]
    elif stable or crops:
        spots = [(-22, 24), (22, 24), (22, -20), (0, 2)]
    else:
        spots = [(0, 0)] if len(herd) == 1 else [(-21, -20), (21, 20), (21, -20), (-21, 20)]
    if stable:
        shapes += placed(art.STABLE, *((-20, -19, 1.1) if herd or crops else (0, 0, 1.4)))
    for row, (crop, amount) in enumerate(crops):
        shapes += placed(_crop(crop, amount), 0, (row - (len(crops) - 1) / 2) * 44)
    for spot, (animal, amount) in zip(spots, herd, strict=False):
        shapes += placed(art.GOODS[animal] + (_badge(amount) if amount > 1 else []), *spot)
    return shapes


def _crop(crop: int, amount: int) -> list[Shape]:
    if amount > _MOST_CROPS_DRAWN:
        return placed(art.GOODS[crop] + _badge(amount), 0, 0, 1.3)
    step = min(26, 84 / amount)
    xs = [(place - (amount - 1) / 2) * step for place in range(amount)]
    return [shape for x in xs for shape in placed(art.GOODS[crop], x, 0, 1.4)]


def _badge(amount: int) -> list[Shape]:
    digits = str(amount) if amount < 100 else "99+"
    return [
        oval(art.PAPER, 13, 12, 5 + 3.5 * len(digits), 8.5, INK),
        Label(digits, 13, 16, 11, anchor="middle", bold=True),
    ]


def _fences(yard: Farmyard) -> list[Shape]:
    rails: list[Shape] = []
    posts = set()
    for index in members(yard.fences):
        (before_x, _), (x, y) = yard.grid.edges[index]
        dx, dy = (0, 1) if before_x < x else (1, 0)
        length = 7 + dx * (_SPACE - 7), 7 + dy * (_SPACE - 7)
        rails.append(box("#9a6535", x * _SPACE - 3.5, y * _SPACE - 3.5, *length, stroke=art.TIMBER))
        posts |= {(x, y), (x + dx, y + dy)}
    return rails + [oval(art.TIMBER, x * _SPACE, y * _SPACE, 6.5) for x, y in sorted(posts)]


def _supply(farm: FarmState, width: float) -> tuple[list[Shape], float]:
    """Return the family, the animals and the supply as counted icons, and their height."""
    first = [*ANIMALS, *CROPS]
    order = first + [good for good in range(POINTS) if good not in first]
    held = [(art.PERSON, farm.people), *[(art.GOODS[good], farm.goods[good]) for good in order]]
    shapes: list[Shape] = []
    x = y = 0.0
    for icon, amount in held:
        if amount:
            needed = 42 + len(str(amount)) * 15 * _LETTER_WIDTH
            if x + needed > width + 10:
                x, y = 0, y + 34
            shapes += placed(icon, x + 14, y + 20, 0.72)
            shapes.append(Label(str(amount), x + 31, y + 27, 15, bold=True))
            x += needed + 2
    return shapes, y + 36


def _cards(farm: FarmState, width: float) -> tuple[list[Shape], float]:
    # A name stays on one line, since textwrap does not break at a no-break space.
    text = "\u00a0· ".join(name.replace(" ", "\u00a0") for name in card_labels(farm))
    lines = textwrap.wrap(
        text, int(width / (12 * 0.56)), max_lines=_MOST_CARD_LINES, break_on_hyphens=False
    )
    labels: list[Shape] = [Label(line, 0, 16 + 17 * row, 12) for row, line in enumerate(lines)]
    return labels, 17 * len(lines) + (4 if lines else 0)
