"""Farms drawn with matplotlib. Importing this module loads it."""

import io
import math
import warnings
from collections.abc import Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path as Curve
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from farmcalc.drawing.picture import farm_picture
from farmcalc.drawing.shapes import Label, Picture, Shape, placed
from farmcalc.errors import InputError
from farmcalc.files.text import FilePath, write_atomically
from farmcalc.rules.farm import FarmState
from farmcalc.scoring.score import ScoredGame

FORMATS = ("png", "svg", "pdf", "jpg", "jpeg")
MOST_FARMS = 24

_UNITS_PER_INCH = 100
_GAP = 12


def plot_farm(farm: FarmState, ax: Axes | None = None, points: int | None = None) -> Axes:
    """Draw a farm, into a new figure unless `ax` is given, and return the axes."""
    picture = farm_picture(farm, points)
    if ax is None:
        from matplotlib import pyplot  # Only here, so that saving a file opens no window.

        ax = pyplot.figure(figsize=_inches(picture)).add_axes((0, 0, 1, 1))
    _draw(picture, ax)
    return ax


def picture_format(path: FilePath) -> str:
    """Return the image format that a file's name asks for."""
    suffix = Path(path).suffix.lower().removeprefix(".")
    if suffix not in FORMATS:
        raise InputError(f"{path}: the name of a picture must end in .png, .jpg, .svg or .pdf")
    return suffix


def save_farms(games: Sequence[ScoredGame], path: FilePath) -> None:
    """Save one picture of all the games' farms, with their totals."""
    farms = [
        pair
        for game in games
        if game.position
        for pair in zip(game.position.farms, game.players, strict=False)
    ]
    if not farms:
        raise InputError(f"{path}: there is no farm to draw; a score sheet holds only numbers")
    if len(farms) > MOST_FARMS:
        raise InputError(f"{path}: one picture holds {MOST_FARMS} farms, not {len(farms):,}")
    picture = _tiled([farm_picture(farm, score.total) for farm, score in farms])
    figure = Figure(figsize=_inches(picture))
    _draw(picture, figure.add_axes((0, 0, 1, 1)))
    image = io.BytesIO()
    figure.savefig(image, format=picture_format(path), dpi=150)
    write_atomically(path, image.getvalue())


def _tiled(pictures: list[Picture]) -> Picture:
    abreast = math.ceil(math.sqrt(len(pictures)))
    width = max(picture.width for picture in pictures) + _GAP
    shapes: list[Shape] = []
    y: float = _GAP
    for start in range(0, len(pictures), abreast):
        band = pictures[start : start + abreast]
        for column, picture in enumerate(band):
            shapes += placed(picture.shapes, _GAP + column * width, y)
        y += max(picture.height for picture in band) + _GAP
    description = "\n".join(picture.description for picture in pictures)
    return Picture(_GAP + abreast * width, y, [shapes], description)


def _inches(picture: Picture) -> tuple[float, float]:
    return picture.width / _UNITS_PER_INCH, picture.height / _UNITS_PER_INCH


def _draw(picture: Picture, ax: Axes) -> None:
    ax.set(xlim=(0, picture.width), ylim=(picture.height, 0), aspect="equal")
    ax.set_axis_off()
    ax.set_label(picture.description)
    # Line widths are in points, whatever the size of the axes.
    pixels = min(ax.bbox.width / picture.width, ax.bbox.height / picture.height)
    points_per_unit = pixels * 72 / ax.figure.dpi
    curves, fills, strokes, widths = zip(*map(_styled, picture.shapes), strict=True)
    shapes = PathCollection(
        curves,
        facecolors=fills,
        edgecolors=strokes,
        linewidths=[width * points_per_unit for width in widths],
        capstyle="round",
        joinstyle="round",
    )
    ax.add_collection(shapes, autolim=False)


def _styled(shape: Shape) -> tuple[Curve, str, str, float]:
    if isinstance(shape, Label):
        return _lettering(shape), shape.colour, "none", 0
    points = [*shape.points, shape.points[0]] if shape.fill else shape.points
    curve = Curve(points, closed=bool(shape.fill))
    return curve, shape.fill or "none", shape.stroke or "none", shape.width


def _lettering(label: Label) -> Curve:
    """Return the outlines of a text, which grow and shrink with the picture."""
    font = FontProperties(weight="bold" if label.bold else "normal")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        # Between dollar signs, matplotlib would read a name as a formula.
        letters = TextPath((0, 0), label.text.replace("$", r"\$"), label.size, font, usetex=False)
    right = max((x for x, _ in letters.vertices.tolist()), default=0)  # type: ignore[union-attr]
    shift = {"start": 0, "middle": right / 2, "end": right}[label.anchor]
    return letters.transformed(Affine2D().scale(1, -1).translate(label.x - shift, label.y))
