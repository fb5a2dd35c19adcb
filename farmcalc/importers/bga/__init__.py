"""Replays from Board Game Arena (BGA): the saved page, or the JSON inside it.

`files` finds the events, `rounds` divides them into rounds, `table` follows the pieces through
them, and `scores` checks BGA's figures against the final farms.
"""

from farmcalc.files.text import FilePath
from farmcalc.importers.bga.files import is_replay
from farmcalc.importers.bga.replay import read_replay
from farmcalc.scoring.score import ScoredGame

__all__ = ["is_replay", "read_replay", "score_replay"]


def score_replay(path: FilePath) -> list[ScoredGame]:
    """Score the final farms of a replay, and check BGA's figures as claims."""
    game = read_replay(path)
    game.scores[0].notes += game.notes
    return [game.scored()]
