"""A farm as an SVG image, for notebooks and web pages."""

from html import escape

from farmcalc.drawing.picture import farm_picture
from farmcalc.drawing.shapes import Label, Shape
from farmcalc.rules.farm import FarmState


def farm_svg(farm: FarmState, points: int | None = None) -> str:
    """Return an `<svg>` element without ids, styles or links, so that a page can hold many."""
    picture = farm_picture(farm, points)
    width, height = f"{picture.width:g}", f"{picture.height:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f"<title>{escape(picture.description)}</title>"
        f"{''.join(map(_element, picture.shapes))}</svg>"
    )


def _element(shape: Shape) -> str:
    if isinstance(shape, Label):
        weight = ' font-weight="bold"' if shape.bold else ""
        return (
            f'<text x="{_short(shape.x)}" y="{_short(shape.y)}" font-size="{_short(shape.size)}" '
            f'fill="{shape.colour}" text-anchor="{shape.anchor}"{weight}>'
            f"{escape(shape.text)}</text>"
        )
    points = " ".join(f"{_short(x)},{_short(y)}" for x, y in shape.points)
    stroke = (
        f' stroke="{shape.stroke}" stroke-width="{_short(shape.width)}"' if shape.stroke else ""
    )
    tag = "polygon" if shape.fill else "polyline"
    return f'<{tag} points="{points}" fill="{shape.fill or "none"}"{stroke}/>'


def _short(number: float) -> str:
    return f"{round(number, 1):g}"
