"""A farm as an SVG image, for notebooks and web pages."""

from html import escape
from itertools import groupby

from farmcalc.drawing.picture import farm_picture
from farmcalc.drawing.shapes import Label, Outline, Picture, Shape
from farmcalc.rules.farm import FarmState


def farm_svg(farm: FarmState, points: int | None = None) -> str:
    """Return an `<svg>` element without ids, styles or links, so that a page can hold many."""
    picture = farm_picture(farm, points)
    return _svg(picture, _markup(picture.shapes))


def icon_svg(shapes: list[Shape]) -> str:
    """Return one of the goods or pieces of `art` as a decoration."""
    return (
        '<svg viewBox="-21 -21 42 42" aria-hidden="true" stroke-linecap="round" '
        f'stroke-linejoin="round">{_markup(shapes)}</svg>'
    )


class Album:
    """Many farms for one page, which holds each part that they share only once."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}

    def farm(self, farm: FarmState, points: int | None = None) -> str:
        """Return an `<svg>` element that needs the `definitions` somewhere on its page."""
        picture = farm_picture(farm, points)
        parts = [_markup(part) for part in picture.parts if part]
        ids = [self._ids.setdefault(part, f"p{len(self._ids):x}") for part in parts]
        return _svg(picture, "".join(f'<use href="#{id}"/>' for id in ids))

    def definitions(self) -> str:
        groups = "".join(f'<g id="{id}">{part}</g>' for part, id in self._ids.items())
        return f'<svg width="0" height="0" aria-hidden="true"><defs>{groups}</defs></svg>'


def _svg(picture: Picture, content: str) -> str:
    width, height = f"{picture.width:g}", f"{picture.height:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f"<title>{escape(picture.description)}</title>{content}</svg>"
    )


def _markup(shapes: list[Shape]) -> str:
    return "".join(_run(paint, list(run)) for paint, run in groupby(shapes, _paint))


def _paint(shape: Shape) -> str:
    if isinstance(shape, Label):
        weight = ' font-weight="bold"' if shape.bold else ""
        size = _short(shape.size)
        return f'fill="{shape.colour}" font-size="{size}" text-anchor="{shape.anchor}"{weight}'
    stroke = f' stroke="{shape.stroke}" stroke-width="{_short(shape.width)}"'
    return f'fill="{shape.fill or "none"}"{stroke if shape.stroke else ""}'


def _run(paint: str, shapes: list[Shape]) -> str:
    """Return shapes that are painted alike, with the paint given once."""
    lines = [_path(shape) for shape in shapes if isinstance(shape, Outline) and not shape.fill]
    if lines:
        return f'<path {paint} d="{"".join(lines)}"/>'
    if len(shapes) == 1:
        return _element(shapes[0]).replace(" ", f" {paint} ", 1)
    return f"<g {paint}>{''.join(map(_element, shapes))}</g>"


def _element(shape: Shape) -> str:
    if isinstance(shape, Label):
        return f"<text {_numbers(x=shape.x, y=shape.y)}>{escape(shape.text)}</text>"
    xs, ys = zip(*shape.points, strict=True)
    x, y, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    if shape.form == "oval":
        rx, ry = width / 2, height / 2
        return f"<ellipse {_numbers(cx=x + rx, cy=y + ry, rx=rx, ry=ry)}/>"
    if shape.form == "box":
        corner = max(ys) - ys[0]  # The outline starts where the lower right corner does.
        return f"<rect {_numbers(x=x, y=y, width=width, height=height, rx=corner)}/>"
    return f'<path d="{_path(shape)}z"/>'


def _path(shape: Outline) -> str:
    return "M" + " ".join(f"{_short(x)} {_short(y)}" for x, y in shape.points)


def _numbers(**attributes: float) -> str:
    """Return numeric attributes without those that are zero, which SVG assumes."""
    return " ".join(f'{name}="{_short(value)}"' for name, value in attributes.items() if value)


def _short(number: float) -> str:
    return f"{round(number, 1):g}"
