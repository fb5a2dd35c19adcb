"""A farmyard as rows of tokens, as in "R Fv1 1 1S .".

A token is, in this order and each optional: `+` for a space of an extension, the number of a
pasture, a tile, `S` for a stable, crops, and marks for single fences. `-` stands for no space.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from farmcalc.errors import InputError
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.fencing import loose_fences
from farmcalc.rules.goods import GRAIN, VEGETABLES
from farmcalc.rules.grid import COLUMNS, ROWS, Cell, Edge, Grid, cell_name, grid_with, members

MOST_EXTENSION_SPACES: Final = 8
REACH: Final = 4  # how far from the board an extension space may lie
LONGEST_ROW: Final = 500

_NO_SPACE: Final = "-"
_TOKEN: Final = re.compile(
    r"\+?([0-9]{0,3})(\.|R|F|X|M|TT|TM|T|)(S?)((?:[GV][0-9]{1,12}){0,2})([<>^_]{0,4})"
)
_CROP: Final = re.compile(r"([GV])([0-9]+)")
_CROPS: Final = {"G": GRAIN, "V": VEGETABLES}
_STEPS: Final = {"<": (-1, 0), "^": (0, -1), "_": (0, 1), ">": (1, 0)}
_SIDES: Final = {"LEFT": "<", "TOP": "^", "BOTTOM": "_", "RIGHT": ">"}
_LEGEND: Final = (
    "use R room, F field, Fg2 or Fv1 field with crops, . unused, S stable, "
    "1 or 1S pasture, T forest, M moor or X blocked"
)


def parse_farmyard(rows: Sequence[str], fences: Sequence[str] = ()) -> Farmyard:
    """Read a farmyard from its rows of tokens, and any further fences such as "C1 top left"."""
    return read_farmyard(rows, fences)[0]


def read_farmyard(rows: Sequence[str], fences: Sequence[str] = ()) -> tuple[Farmyard, list[str]]:
    """Return the farmyard, and a message for each pasture number that names several pastures."""
    tokens = _tokens_by_cell(rows)
    grid = grid_with(tuple([cell for cell, token in tokens.items() if token.startswith("+")]))
    tiles = dict.fromkeys(["R", "F", "X", "M", "T", "TT", "TM", "S", ".", ""], 0)
    numbered: dict[int, int] = {}
    crops: list[tuple[int, int, int]] = []
    edges = 0
    for index, cell in enumerate(grid.cells):
        match = _TOKEN.fullmatch(tokens[cell].upper())
        if match is None:
            raise InputError(f"space {cell_name(cell)}: {_unknown(tokens[cell])}")
        number, tile, stable, sown, marks = match.groups()
        tiles[tile] |= 1 << index
        tiles[stable] |= 1 << index
        if number:
            numbered[int(number)] = numbered.get(int(number), 0) | 1 << index
        if sown:
            crops.extend([(index, _CROPS[c], int(n)) for c, n in _CROP.findall(sown) if int(n)])
        for mark in marks:
            edges |= _edge(grid, cell, mark)
    for spaces in numbered.values():
        edges |= grid.border(spaces)
    for text in fences:
        edges |= _named_edges(grid, text)
    yard = Farmyard(
        grid,
        rooms=tiles["R"],
        fields=tiles["F"],
        stables=tiles["S"],
        fences=edges,
        crops=tuple(sorted(crops)),
        forests=tiles["T"] | tiles["TT"] | tiles["TM"],
        moors=tiles["M"],
        blocked=tiles["X"],
        buried_forests=tiles["TT"],
        buried_moors=tiles["TM"],
    )
    return yard, _split_pastures(yard, numbered)


def farmyard_rows(yard: Farmyard) -> list[str]:
    """Write a farmyard as rows of tokens. Fences that enclose nothing become marks."""
    grid = yard.grid
    enclosures = grid.enclosures(yard.fences) if yard.fences else []
    numbers = [""] * len(grid.cells)
    loose = loose_fences(yard)
    for number, spaces in enumerate(enclosures):
        for index in members(spaces):
            numbers[index] = str(number + 1)
    tokens: dict[Cell, str] = {}
    for index, cell in enumerate(grid.cells):
        token = numbers[index] + _pieces(yard, index) or "."
        for space, crop, amount in yard.crops:
            if space == index:
                token += f"{'g' if crop == GRAIN else 'v'}{amount}"
        if loose & grid.sides[index]:
            token += "".join([mark for mark in _STEPS if loose & _edge(grid, cell, mark)])
            loose &= ~grid.sides[index]
        tokens[cell] = "+" + token if cell in grid.extension else token
    columns, rows = extent(grid)
    return [" ".join([tokens.get((x, y), _NO_SPACE) for x in columns]) for y in rows]


def extent(grid: Grid) -> tuple[list[int], list[int]]:
    """Return the columns and the rows that a grid reaches over."""
    xs = [cell[0] for cell in grid.cells]
    ys = [cell[1] for cell in grid.cells]
    return list(range(min(xs), max(xs) + 1)), list(range(min(ys), max(ys) + 1))


def _pieces(yard: Farmyard, index: int) -> str:
    pieces = [
        ("R", yard.rooms),
        ("F", yard.fields),
        ("X", yard.blocked),
        ("T", yard.forests),
        ("T", yard.buried_forests),
        ("M", yard.moors | yard.buried_moors),
        ("S", yard.stables),
    ]
    return "".join([letter for letter, spaces in pieces if spaces >> index & 1])


def _tokens_by_cell(rows: Sequence[str]) -> dict[Cell, str]:
    """Find the board among the tokens, and place the extensions around it."""
    if len(rows) > ROWS + 2 * REACH or any(len(row) > LONGEST_ROW for row in rows):
        raise InputError(f"far too large; a farmyard has {ROWS} rows of {COLUMNS} spaces")
    lines = [row.split() for row in rows if row.strip()]
    own = [[x for x, token in enumerate(line) if _on_board(token)] for line in lines]
    board = [y for y in range(len(lines)) if own[y]]
    if len(board) != ROWS or board[-1] - board[0] != ROWS - 1:
        raise InputError(
            f"there must be {ROWS} rows of {COLUMNS} spaces, one after another, "
            f"not {len(board)}; spaces of an extension start with +"
        )
    for y in board:
        if len(own[y]) != COLUMNS or own[y][-1] - own[y][0] != COLUMNS - 1:
            raise InputError(
                f"row {y - board[0] + 1}, {' '.join(lines[y])!r}, needs {COLUMNS} spaces side by "
                f"side and has {len(own[y])}; put blanks between tokens, write . for an unused "
                "space, and + before a space of an extension"
            )
    indent = max([own[y][0] for y in board])
    tokens: dict[Cell, str] = {}
    for y, line in enumerate(lines):
        left = own[y][0] if own[y] else indent
        for x, token in enumerate(line):
            if token != _NO_SPACE:
                tokens[x - left, y - board[0]] = token
    _check_extension(list(tokens))
    return tokens


def _on_board(token: str) -> bool:
    return token != _NO_SPACE and not token.startswith("+")


def _check_extension(cells: list[Cell]) -> None:
    if len(cells) > COLUMNS * ROWS + MOST_EXTENSION_SPACES:
        raise InputError(f"more than {MOST_EXTENSION_SPACES} spaces are marked + as extensions")
    for x, y in cells:
        if not (-REACH <= x < COLUMNS + REACH and -REACH <= y < ROWS + REACH):
            raise InputError(f"an extension lies more than {REACH} spaces away from the board")


def _unknown(token: str) -> str:
    swapped = re.fullmatch(r"[Ss]([0-9]+)", token)
    if swapped:
        advice = f"a stable in a pasture is {swapped[1]}S"
    elif re.fullmatch(r"[Ff]([GgVv]|[0-9]+[GgVv]?)", token):
        advice = "a sown field gives crop and amount, as in Fg2 or Fv1"
    else:
        advice = _LEGEND
    return f"{token[:20]!r} is not a token; {advice}"


def _edge(grid: Grid, cell: Cell, mark: str) -> int:
    step = _STEPS[mark]
    other = (cell[0] + step[0], cell[1] + step[1])
    edge: Edge = (other, cell) if mark in "<^" else (cell, other)
    return 1 << grid.edges.index(edge)


def _named_edges(grid: Grid, text: str) -> int:
    words = text.upper().replace(",", " ").split()
    if len(words) < 2 or any(word not in _SIDES for word in words[1:]):
        raise InputError(
            f"the fence {text[:40]!r} is not understood; "
            'name a space and its fenced sides, as in "C1 top left bottom right"'
        )
    cell = grid.cells[grid.index(words[0][:10])]
    return sum({_edge(grid, cell, _SIDES[word]) for word in words[1:]})


def _split_pastures(yard: Farmyard, numbered: dict[int, int]) -> list[str]:
    messages = []
    for number, spaces in numbered.items():
        parts = [part for part in yard.grid.enclosures(yard.fences) if part & spaces]
        if len(parts) > 1:
            places = " and ".join([yard.grid.phrase(part) for part in parts])
            messages.append(
                f"pasture {number} lies in separate parts, {places}; a pasture is all of one "
                "piece, so give each part its own number"
            )
    return messages
