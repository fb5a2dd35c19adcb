"""The shapes that pictures are made of, so that SVG and matplotlib draw the same thing.

A farmyard space is 100 units wide, and y grows downwards.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

Point = tuple[float, float]

INK = "#33291f"


@dataclass(frozen=True)
class Outline:
    """A polygon or, without a `fill`, a line through the points."""

    points: tuple[Point, ...]
    fill: str = ""
    stroke: str = ""
    width: float = 1.2
    form: Literal["", "oval", "box"] = ""  # for formats that have a shorter way to say it


@dataclass(frozen=True)
class Label:
    """One line of text. `y` is its baseline."""

    text: str
    x: float
    y: float
    size: float
    colour: str = INK
    anchor: Literal["start", "middle", "end"] = "start"
    bold: bool = False


Shape = Outline | Label


@dataclass(frozen=True)
class Picture:
    """Groups of shapes from back to front, and what they show in words."""

    width: float
    height: float
    parts: list[list[Shape]]
    description: str

    @property
    def shapes(self) -> list[Shape]:
        return [shape for part in self.parts for shape in part]


def polygon(fill: str, *points: Point, stroke: str = "") -> Outline:
    return Outline(points, fill, stroke)


def line(colour: str, width: float, *points: Point) -> Outline:
    return Outline(points, "", colour, width)


def oval(fill: str, x: float, y: float, rx: float, ry: float = 0, stroke: str = "") -> Outline:
    """Return an ellipse around a centre, or a circle if `ry` is left out."""
    steps = 32
    angles = [math.tau * step / steps for step in range(steps)]
    points = [(x + rx * math.cos(angle), y + (ry or rx) * math.sin(angle)) for angle in angles]
    return Outline(tuple(points), fill, stroke, form="oval")


def box(
    fill: str, x: float, y: float, width: float, height: float, round: float = 0, stroke: str = ""
) -> Outline:
    """Return a rectangle from its upper left corner, with corners of radius `round`."""
    left, top, right, bottom = x + round, y + round, x + width - round, y + height - round
    points = []
    for quarter, (cx, cy) in enumerate(
        [(right, bottom), (left, bottom), (left, top), (right, top)]
    ):
        for step in range(4 if round else 1):
            angle = (quarter + step / 3) * math.tau / 4
            points.append((cx + round * math.cos(angle), cy + round * math.sin(angle)))
    return Outline(tuple(points), fill, stroke, form="box")


def placed(shapes: Iterable[Shape], x: float, y: float, scale: float = 1) -> list[Shape]:
    """Return shapes scaled about their origin, which moves to (x, y)."""
    return [
        replace(shape, x=x + shape.x * scale, y=y + shape.y * scale, size=shape.size * scale)
        if isinstance(shape, Label)
        else replace(
            shape,
            points=tuple((x + px * scale, y + py * scale) for px, py in shape.points),
            width=shape.width * scale,
        )
        for shape in shapes
    ]
