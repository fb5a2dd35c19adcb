"""A game's scores in characters, laid out like the paper pad."""

from rich.cells import cell_len
from rich.text import Text

from farmcalc.files.text import printable
from farmcalc.rules.points import CATEGORIES, counts
from farmcalc.scoring.score import Score, ScoredGame

_LABELS = {"boar": "Wild boar", "unused": "Unused spaces", "cards": "Card points"}
_LABEL_WIDTH = 14
_LONGEST_NAME = 20
_GAP = 2


def category_label(category: str) -> str:
    return _LABELS.get(category) or category.replace("_", " ").capitalize()


def score_pad(game: ScoredGame, width: int = 80) -> Text:
    """Return a column of points for each player, with the counts behind them where known."""
    categories = [c for c in CATEGORIES if any(c in score.categories for score in game.players)]
    position = game.position
    counted = [counts(farm, position.moor) for farm in position.farms] if position else []
    columns = [
        _column(score, categories, counted[seat] if seat < len(counted) else {})
        for seat, score in enumerate(game.players)
    ]
    bands: list[list[list[Text]]] = [[]]
    for column in columns:
        used = _LABEL_WIDTH + sum(other[0].cell_len for other in [*bands[-1], column])
        if bands[-1] and used > width:
            bands.append([])
        bands[-1].append(column)
    labels = ["", *map(category_label, categories), "Total", "Rank"]
    return Text("\n\n").join(_band(labels, band) for band in bands)


def remarks(score: Score, bonuses: bool = True) -> list[Text]:
    """Return a line for each of a player's bonuses, problems and notes."""
    lines = [
        ("bonus", "", f"{bonus.card} {bonus.points:+}{f' ({bonus.how})' if bonus.how else ''}")
        for bonus in (score.bonuses if bonuses else [])
    ]
    lines += [("problem", "bold red", problem.message) for problem in score.problems]
    lines += [("note", "yellow", note) for note in score.notes]
    return [
        Text.assemble((f"{printable(score.name)}, {kind}: ", style), printable(words))
        for kind, style, words in lines
    ]


def _column(score: Score, categories: list[str], counted: dict[str, int]) -> list[Text]:
    """Return the name, the points, the total and the rank, all equally wide."""
    points = [str(score.categories.get(category, "")) for category in categories]
    digits = max(map(len, [*points, str(score.total), "00"]))
    cells = [Text(printable(score.name), style="bold")]
    cells[0].truncate(_LONGEST_NAME, overflow="ellipsis")
    for category, value in zip(categories, points, strict=True):
        count = f"({counted[category]}) " if category in counted else ""
        cells.append(Text.assemble((count, "dim"), value.rjust(digits)))
    cells += [Text(str(score.total), style="bold"), Text(str(score.rank))]
    width = max(cell_len(cell.plain) for cell in cells) + _GAP
    return [Text(" " * (width - cell.cell_len)) + cell for cell in cells]


def _band(labels: list[str], columns: list[list[Text]]) -> Text:
    lines = [
        Text().join([Text(label.ljust(_LABEL_WIDTH)), *cells])
        for label, *cells in zip(labels, *columns, strict=True)
    ]
    rule = Text("─" * lines[-1].cell_len, style="dim")
    return Text("\n").join([lines[0], rule, *lines[1:-2], rule, *lines[-2:]])
