"""Small pieces of English that messages, cards and reports share."""

from collections.abc import Iterable


def listed(names: Iterable[object], word: str = "and") -> str:
    """Join names as in a sentence.

    >>> listed(["Ann", "Ben", "Cem"])
    'Ann, Ben and Cem'
    """
    *others, last = [str(name) for name in names] or [""]
    return f"{', '.join(others)} {word} {last}" if others else last


def counted(number: float, thing: str) -> str:
    """Return a number with its noun, whose plural ends in s.

    >>> counted(1, "game"), counted(1200, "game"), counted(-1, "point")
    ('1 game', '1,200 games', '-1 point')
    """
    return f"{int(number):,} {thing}{'s' * (abs(int(number)) != 1)}"
