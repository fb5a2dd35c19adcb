"""Score, analyse and simulate games of Agricola. docs/api.md lists what is public."""

import importlib
from typing import TYPE_CHECKING, Any

from farmcalc import lazy

if TYPE_CHECKING:
    from farmcalc.batch.comparing import compare as compare
    from farmcalc.batch.replaying import replay_game as replay_game
    from farmcalc.batch.simulating import simulate as simulate
    from farmcalc.engine.effect import Move as Move
    from farmcalc.errors import FarmcalcError as FarmcalcError
    from farmcalc.errors import IllegalMoveError as IllegalMoveError
    from farmcalc.errors import InputError as InputError
    from farmcalc.farm import Farm as Farm
    from farmcalc.game import Game as Game
    from farmcalc.importers.loading import load as load
    from farmcalc.importers.score_files import score_file as score_file
    from farmcalc.reporting.report import write_report as write_report
    from farmcalc.results.frames import Results as Results
    from farmcalc.review import review_game as review_game
    from farmcalc.scoring.score import Score as Score
    from farmcalc.sheets.export import export_scores as export_scores
    from farmcalc.sheets.export import scores_frame as scores_frame
    from farmcalc.stats.cards import card_stats as card_stats
    from farmcalc.stats.players import Players as Players

__version__ = "0.1.0"

_HOMES = {
    "Farm": "farm",
    "FarmcalcError": "errors",
    "Game": "game",
    "IllegalMoveError": "errors",
    "InputError": "errors",
    "Move": "engine.effect",
    "Players": "stats.players",
    "Results": "results.frames",
    "Score": "scoring.score",
    "card_stats": "stats.cards",
    "compare": "batch.comparing",
    "export_scores": "sheets.export",
    "load": "importers.loading",
    "replay_game": "batch.replaying",
    "review_game": "review",
    "score_file": "importers.score_files",
    "scores_frame": "sheets.export",
    "simulate": "batch.simulating",
    "write_report": "reporting.report",
}
_MODULES = ["campaigns", "plots", "records", "stats", "tournaments", "vocabulary", "widgets"]
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return importlib.import_module(f"farmcalc.{name}")
    return lazy.fetch(__name__, name, _HOMES)


def __dir__() -> list[str]:
    return [*__all__, *_MODULES, "__version__"]
