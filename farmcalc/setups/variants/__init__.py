"""Variants. Each module here declares its own with `variant`, and is found by itself."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from farmcalc.engine.effect import Effect
from farmcalc.engine.setup import Setup
from farmcalc.engine.spaces import Space
from farmcalc.rules.card import RULE, Ability, Card
from farmcalc.rules.goods import some
from farmcalc.setups.options import Options

Change = Callable[[Setup, Options], None]


@dataclass(frozen=True)
class Variant:
    """A change to the setup. It raises an InputError, with the reason, where it cannot work."""

    name: str
    summary: str
    player_counts: tuple[int, ...]
    change: Change
    order: int  # higher ones apply later, and negative ones before the deal is settled
    needs: Mapping[str, int]  # the least that it needs of other settings, as in {"moor": 1}
    excludes: Mapping[str, str]  # other variants, each with the reason


_DECLARED: dict[str, Variant] = {}


def variant(
    name: str,
    summary: str,
    players: tuple[int, ...] = (1, 2, 3, 4, 5, 6),
    order: int = 0,
    *,
    needs: Mapping[str, int] | None = None,
    excludes: Mapping[str, str] | None = None,
) -> Callable[[Change], Change]:
    def declare(change: Change) -> Change:
        _DECLARED[name] = Variant(
            name, summary, players, change, order, needs or {}, excludes or {}
        )
        return change

    return declare


@cache
def variants() -> dict[str, Variant]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return dict(sorted(_DECLARED.items()))


def add_rule(setup: Setup, name: str, *abilities: Ability) -> None:
    """Give every player these abilities. Moves do not name the rule."""
    setup.rules = [*setup.rules, Card(name, "", RULE, abilities)]


def like(space: Space, action: Effect | None) -> Space:
    """Return a new space like this one, with this action. Spaces are shared between setups."""
    return Space(
        space.name,
        action,
        accumulates=some(space.good, space.rate),
        gives=space.gives,
        kind=space.kind,
        links=space.links,
        from_round=space.from_round,
        roomy=space.roomy,
        open_to=space.open_to,
    )
