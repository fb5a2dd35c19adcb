"""Scored games as a table with a row for each player."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from farmcalc.files.spreadsheets import write_table
from farmcalc.files.text import FilePath
from farmcalc.rules.points import CATEGORIES
from farmcalc.scoring.score import ScoredGame

if TYPE_CHECKING:
    import pandas as pd

FORMAT_VERSION = 1


def scores_frame(games: Sequence[ScoredGame]) -> pd.DataFrame:
    """Return a row for each game and player, with the points in every category.

    `horses` is a column only if a game has the Moor, and is null in the others.
    """
    import pandas as pd

    categories = _categories(games)
    frame = pd.DataFrame(list(_rows(games, categories)), columns=_header(categories))
    return frame.astype({"horses": "Int64"}) if "horses" in categories else frame


def export_scores(games: Sequence[ScoredGame], path: FilePath) -> None:
    """Write the table of `scores_frame` as CSV, TSV or XLSX. `score_file` reads it again."""
    categories = _categories(games)
    rows = ([*row, FORMAT_VERSION] for row in _rows(games, categories))
    write_table(Path(path), [*_header(categories), "format_version"], rows)


def _categories(games: Sequence[ScoredGame]) -> list[str]:
    moor = any("horses" in score.categories for game in games for score in game.players)
    return [category for category in CATEGORIES if moor or category != "horses"]


def _header(categories: list[str]) -> list[str]:
    ends = ["total", "rank", "tie_break", "problems", "notes"]
    return ["game", "label", "seat", "player", *categories, *ends]


def _rows(games: Sequence[ScoredGame], categories: list[str]) -> Iterator[list[object]]:
    for number, game in enumerate(games, 1):
        for seat, score in enumerate(game.players, 1):
            yield [
                *(number, game.label, seat, score.name),
                *map(score.categories.get, categories),
                *(score.total, score.rank, score.tie_break),
                " | ".join(problem.message for problem in score.problems),
                " | ".join(score.notes),
            ]
