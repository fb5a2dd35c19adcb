"""Variants. Each module here declares its own with `variant`, and is found by itself."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from farmcalc.engine.setup import Setup
from farmcalc.setups.options import Options

Change = Callable[[Setup, Options], None]


@dataclass(frozen=True)
class Variant:
    """A change to the setup. It raises an InputError, with the reason, where it cannot work."""

    name: str
    summary: str
    player_counts: tuple[int, ...]
    change: Change
    order: int  # higher ones apply later


_DECLARED: dict[str, Variant] = {}


def variant(
    name: str, summary: str, players: tuple[int, ...] = (1, 2, 3, 4, 5, 6), order: int = 0
) -> Callable[[Change], Change]:
    def declare(change: Change) -> Change:
        _DECLARED[name] = Variant(name, summary, players, change, order)
        return change

    return declare


@cache
def variants() -> dict[str, Variant]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return dict(sorted(_DECLARED.items()))
