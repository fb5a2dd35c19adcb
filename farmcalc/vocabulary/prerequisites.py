"""Reads a printed prerequisite, such as "at most 3 occupations"."""

from __future__ import annotations

import re
from collections.abc import Callable

from farmcalc.engine.flow import Condition
from farmcalc.engine.player import Player
from farmcalc.rules.bonuses import ANY_NUMBER, cards_counting_as
from farmcalc.rules.card import MAJOR, MINOR
from farmcalc.rules.crops import FieldCard, fields_of
from farmcalc.rules.goods import ANIMALS, GRAIN, NAMES, POINTS, VEGETABLES, name_of
from farmcalc.rules.grid import size
from farmcalc.vocabulary.conditions import RENOVATED, STONE_HOUSE


def _supply(good: int) -> Callable[[Player], int]:
    return lambda player: player.goods[good]


_COUNTS: dict[str, Callable[[Player], int]] = {
    "occupation": lambda player: player.occupations,
    "improvement": lambda player: player.improvements,
    "major improvement": lambda player: len(cards_counting_as(player, MAJOR)),
    "improvements in hand": lambda player: sum(card.kind == MINOR for card in player.hand),
    "room": lambda player: player.rooms,
    "field": lambda player: size(player.farmyard.fields) + len(player.abilities.of(FieldCard)),
    "grain field": lambda player: fields_of(player, GRAIN),
    "vegetable field": lambda player: fields_of(player, VEGETABLES),
    "pasture": lambda player: len(player.farmyard.pastures),
    "stable": lambda player: size(player.farmyard.stables),
    "forest": lambda player: size(player.farmyard.forests),
    "moor": lambda player: size(player.farmyard.moors),
    "unused farmyard space": lambda player: size(player.farmyard.unused),
    "animal": lambda player: sum(player.goods[animal] for animal in ANIMALS),
    **{name_of(good): _supply(good) for good in range(POINTS)},
    **{f"{NAMES[good]} in your supply": _supply(good) for good in range(POINTS)},
}
_PHRASES = {
    "all farmyard spaces used": Condition(
        "you have no unused farmyard space", lambda _, player: not player.farmyard.unused
    ),
    # A prerequisite is a minimum, so a stone house will do for a clay one.
    "clay house": RENOVATED,
    "clay or stone house": RENOVATED,
    "stone house": STONE_HOUSE,
}
_COUNT = re.compile(r"(?:(at least|at most|exactly) )?(\d+|no) (.+)")
_ROUND = re.compile(r"play in round (\d+) or (before|later)")


def prerequisite(text: str) -> Condition | None:
    """Return the condition that a prerequisite states, or None if it is of no common form."""
    if text in _PHRASES:
        return _PHRASES[text]
    if timing := _ROUND.fullmatch(text):
        limit, sign = int(timing[1]), 1 if timing[2] == "later" else -1
        return Condition(
            f"it is round {limit} or {timing[2]}",
            lambda state, _: (state.round - limit) * sign >= 0,
        )
    tests = [_count(part) for part in re.split(r", | or | and ", text)]
    parts = [test for test in tests if test is not None]
    if len(parts) < len(tests):
        return None
    if len(parts) == 1:
        return Condition(f"you have {text}", lambda _, player: parts[0](player))
    join = any if " or " in text else all
    return Condition(f"you have {text}", lambda _, player: join(part(player) for part in parts))


def _count(text: str) -> Callable[[Player], bool] | None:
    match = _COUNT.fullmatch(text)
    count = match and (_COUNTS.get(match[3]) or _COUNTS.get(match[3].removesuffix("s")))
    if not match or not count:
        return None
    number = 0 if match[2] == "no" else int(match[2])
    least = 0 if match[1] == "at most" else number
    most = number if match[1] in ("at most", "exactly") or match[2] == "no" else ANY_NUMBER
    return lambda player: least <= count(player) <= most
