"""Scoring any file that ends in a scored game."""

from collections.abc import Iterator

from farmcalc.files.game_file import GameFile, OnError, read_games
from farmcalc.files.text import FilePath
from farmcalc.scoring.score import Problem, ScoredGame
from farmcalc.scoring.scorer import score_position


def score_file(
    path: FilePath, values: str | None = None, on_error: OnError | None = None
) -> list[ScoredGame]:
    """Score a game file, a score sheet or a saved replay page."""
    return list(_score_game_file(path, on_error))


def score_game(game: GameFile) -> ScoredGame:
    """Score and check one game of a game file."""
    scores = score_position(game.position, game.claims)
    for score, faults in zip(scores, game.split_pastures, strict=False):
        score.problems[:0] = [Problem("split_pasture", fault) for fault in faults]
    return ScoredGame(scores, game.label, game.position)


def _score_game_file(path: FilePath, on_error: OnError | None) -> Iterator[ScoredGame]:
    return map(score_game, read_games(path, on_error))
