"""The pieces of a farm, each drawn around (0, 0). A tile is 100 wide, a good about 36."""

from farmcalc.drawing.shapes import INK, Shape, box, line, oval, placed, polygon
from farmcalc.rules import goods

PAPER = "#fbf6e9"
GRASS = "#c9dba0"
PASTURE = "#8fc46c"
FAINT = "#857a66"
TIMBER = "#6e4524"

_WALLS = {  # floor, joints, roof
    goods.WOOD: ("#d2a368", "#a97a44", "#7d5230"),
    goods.CLAY: ("#dd8f68", "#b96a48", "#93402a"),
    goods.STONE: ("#bcc0c4", "#93999f", "#535c66"),
}


def _tile(colour: str) -> Shape:
    return box(colour, -46, -46, 92, 92, 6)


def room(house: int) -> list[Shape]:
    """Return a room under its roof: of planks, bricks or large stones."""
    wall, joint, roof = _WALLS[house]
    course = {goods.WOOD: 11, goods.CLAY: 11, goods.STONE: 16.5}[house]
    shapes = [_tile(wall)]
    for row in range(round(66 / course)):
        y = -20 + row * course
        shapes.append(line(joint, 1.2, (-45, y), (45, y)))
        for x in range(-34 + row % 2 * 11, 45, 22) if house != goods.WOOD else ():
            shapes.append(line(joint, 1.2, (x, y), (x, y + course - 1)))
    return [
        *shapes,
        polygon(roof, (-47, -17), (-38, -46), (38, -46), (47, -17)),
        box("#ffe9a6", -33, -5, 20, 20, 2, roof),
        line(roof, 1.6, (-23, -5), (-23, 15)),
        line(roof, 1.6, (-33, 5), (-13, 5)),
    ]


def _tree(x: float, y: float, scale: float) -> list[Shape]:
    tree = [
        box(TIMBER, -3, 12, 6, 10),
        polygon("#1f5636", (-17, 14), (0, -12), (17, 14)),
        polygon("#2b6b42", (-13, 0), (0, -24), (13, 0)),
    ]
    return placed(tree, x, y, scale)


def _reeds(colour: str, x: float, y: float) -> list[Shape]:
    return [line(colour, 2, (x + lean / 3, y), (x + lean, y - 15)) for lean in (-7, 0, 7)]


def _legs(colour: str, top: float, *xs: float) -> list[Shape]:
    return [box(colour, x - 1.6, top, 3.2, 15 - top, 1) for x in xs]


def _ear(x: float, y: float) -> list[Shape]:
    kernels = [(side * 3.2, level) for level in (-11, -5, 1) for side in (-1, 1)] + [(0, -15)]
    ear: list[Shape] = [line("#c79418", 2, (0, -10), (0, 17))]
    ear += [oval("#f7cf4a", kx, ky, 3, 4, "#a87710") for kx, ky in reversed(kernels)]
    return placed(ear, x, y)


FIELD = [_tile("#a1764a"), *[line("#875e37", 5, (-38, y), (38, y)) for y in range(-34, 35, 17)]]
FOREST = [_tile("#5f9a5c"), *_tree(-22, -16, 1), *_tree(22, -18, 1), *_tree(0, 15, 1.2)]
MOOR = [
    _tile("#77655c"),
    oval("#46545c", -10, 20, 27, 11),
    oval("#46545c", 18, -16, 19, 8),
    *_reeds("#c8bd84", -24, -10),
    *_reeds("#c8bd84", 29, 30),
]
BLOCKED = [
    _tile("#d9d2c0"),
    line(FAINT, 6, (-24, -24), (24, 24)),
    line(FAINT, 6, (-24, 24), (24, -24)),
]
STABLE: list[Shape] = [
    polygon("#b8432f", (-17, 17), (-17, -4), (0, -17), (17, -4), (17, 17), stroke=INK),
    line(INK, 3.5, (-20, -2), (0, -18), (20, -2)),
    box("#7d2a1d", -7, 2, 14, 15, stroke=PAPER),
    line(PAPER, 1.2, (-7, 2), (7, 17)),
    line(PAPER, 1.2, (7, 2), (-7, 17)),
]
PERSON: list[Shape] = [
    polygon("#35679f", (-11, 17), (-9, 1), (-4, -4), (4, -4), (9, 1), (11, 17), stroke=INK),
    oval("#f3d2ae", 0, -9, 6.5, stroke=INK),
    polygon("#e0b74e", (-11, -12), (-5, -14), (0, -20), (5, -14), (11, -12), stroke=INK),
]

GOODS: dict[int, list[Shape]] = {
    goods.WOOD: [
        shape
        for x, y in [(-8, 7), (8, 7), (0, -7)]
        for shape in (oval(TIMBER, x, y, 8), oval("#d2a368", x, y, 5.5))
    ],
    goods.CLAY: [
        box("#c9663f", x, y, 16, 10, 1, "#7c3319") for x, y in [(-16, 3), (0, 3), (-8, -7)]
    ],
    goods.REED: [
        *[line("#8c9a52", 2, (x / 2, 15), (x, -6)) for x in (-8, 0, 8)],
        *[oval("#7d5230", x, y, 2.8, 7) for x, y in [(-8, -6), (0, -10), (8, -6)]],
    ],
    goods.STONE: [
        polygon("#9aa0a6", (-15, 13), (-13, -3), (-2, -12), (11, -7), (16, 13), stroke="#535c66"),
        line("#535c66", 1.2, (-2, -12), (1, 1), (16, 13)),
    ],
    goods.FOOD: [
        oval("#dda552", 0, 3, 17, 10, "#8a5a1c"),
        *[line("#8a5a1c", 1.5, (x - 2, 3), (x + 2, -3)) for x in (-8, 0, 8)],
    ],
    goods.FUEL: [
        polygon("#e2622b", (-6, 15), (-12, 5), (-7, -7), (-4, -2), (2, -16), (12, 4), (7, 15)),
        polygon("#f7cf4a", (-3, 15), (-5, 8), (1, -1), (6, 9), (4, 15)),
    ],
    goods.GRAIN: _ear(0, 0),
    goods.VEGETABLES: [
        *[line("#3f8a37", 3, (0, -7), (x, -17)) for x in (-6, 0, 6)],
        polygon("#f08a24", (-7, -5), (-4, -8), (4, -8), (7, -5), (0, 18), stroke="#9c4e0b"),
    ],
    goods.SHEEP: [
        *_legs(INK, 4, -8, 5),
        oval("#fffdf6", -2, -1, 15, 10.5, INK),
        oval(INK, 13, -6, 5.5, 4.5),
        oval("#fffdf6", 10.5, -10, 4, 2.8, INK),
    ],
    goods.BOAR: [
        *_legs("#3c3a3d", 4, -9, 5),
        line("#3c3a3d", 1.5, (-15, -2), (-19, -6)),
        oval("#4d4a4f", -2, 0, 14.5, 10),
        polygon("#4d4a4f", (4, -8), (8, -14), (10, -7), (20, 1), (20, 6), (5, 8)),
        line(PAPER, 1.6, (14, 6), (15.5, 0.5)),
        oval(PAPER, 10.5, -2.5, 1.1),
    ],
    goods.CATTLE: [
        *_legs("#7a4522", 2, -13, -8, 2, 7),
        line("#7a4522", 1.5, (-16, -6), (-19, 5)),
        box("#96572b", -16, -9, 27, 16, 5),
        oval("#fffdf6", -7, -3, 5, 4),
        oval("#fffdf6", 2, 2, 3, 2.5),
        line("#e9dcba", 2, (7, -17), (9, -13), (17, -13), (19, -17)),
        box("#7a4522", 8, -14, 10, 14, 4),
        oval("#e8b7a0", 13, -2, 4.5, 3),
    ],
    goods.HORSES: [
        *_legs("#b9803f", 1, -11, -7, 3, 7),
        line(INK, 3, (-13, -4), (-17, -1), (-18, 8)),
        oval("#c98f4b", -2, -1, 12.5, 6.5),
        polygon("#c98f4b", (2, -5), (10, -19), (13, -17), (20, -10), (18, -7), (13, -10), (9, 2)),
        line(INK, 2.6, (2, -7), (9, -18)),
    ],
}
