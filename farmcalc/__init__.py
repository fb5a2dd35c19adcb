"""Score, analyse and simulate games of Agricola."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from farmcalc.engine.effect import Move as Move
    from farmcalc.errors import FarmcalcError as FarmcalcError
    from farmcalc.errors import IllegalMoveError as IllegalMoveError
    from farmcalc.errors import InputError as InputError
    from farmcalc.farm import Farm as Farm
    from farmcalc.game import Game as Game
    from farmcalc.scoring.score import Score as Score

__version__ = "0.1.0"

# Each name loads with its first use, so that scoring a farm never waits for pandas.
_HOMES = {
    "Farm": "farm",
    "FarmcalcError": "errors",
    "Game": "game",
    "IllegalMoveError": "errors",
    "InputError": "errors",
    "Move": "engine.effect",
    "Score": "scoring.score",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'farmcalc' has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(f"farmcalc.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
