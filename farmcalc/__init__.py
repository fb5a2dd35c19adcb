"""Score, analyse and simulate games of Agricola."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from farmcalc.batch.comparing import compare as compare
    from farmcalc.batch.simulating import simulate as simulate
    from farmcalc.engine.effect import Move as Move
    from farmcalc.errors import FarmcalcError as FarmcalcError
    from farmcalc.errors import IllegalMoveError as IllegalMoveError
    from farmcalc.errors import InputError as InputError
    from farmcalc.farm import Farm as Farm
    from farmcalc.game import Game as Game
    from farmcalc.importers.loading import load as load
    from farmcalc.importers.score_files import score_file as score_file
    from farmcalc.results.frames import Results as Results
    from farmcalc.review import review_game as review_game
    from farmcalc.scoring.score import Score as Score
    from farmcalc.stats.cards import card_stats as card_stats

__version__ = "0.1.0"

# Each name loads with its first use, so that scoring a farm never waits for pandas.
_HOMES = {
    "Farm": "farm",
    "FarmcalcError": "errors",
    "Game": "game",
    "IllegalMoveError": "errors",
    "InputError": "errors",
    "Move": "engine.effect",
    "Results": "results.frames",
    "Score": "scoring.score",
    "card_stats": "stats.cards",
    "compare": "batch.comparing",
    "load": "importers.loading",
    "review_game": "review",
    "score_file": "importers.score_files",
    "simulate": "batch.simulating",
}
_MODULES = ["campaigns", "plots", "records", "tournaments", "vocabulary", "widgets"]
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return importlib.import_module(f"farmcalc.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'farmcalc' has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(f"farmcalc.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, *_MODULES, "__version__"]
