"""A row of the network's inputs is bytes. These put numbers into that form."""

from typing import Final

_MOST_STEPS: Final = 14
_STEPS: Final = [
    [bytes([int(number > step) for step in range(count)]) for number in range(count + 1)]
    for count in range(_MOST_STEPS + 1)
]


def byte(number: int) -> int:
    return 0 if number < 0 else 255 if number > 255 else number


def steps(number: int, count: int) -> bytes:
    """Return a number as so many flags, so that each step can have its own worth."""
    return _STEPS[count][0 if number < 0 else count if number > count else number]
