"""A game's moves in about a character each, as the `record` column holds them.

The text is "1:CHECK:CHOICES". A choice is the move's place among the legal moves in alphabetical
order. CHECK sums up the moves' words, so that other rules cannot replay it as another game.
"""

import zlib

from farmcalc.engine.effect import Move
from farmcalc.errors import InputError
from farmcalc.game import Game

_VERSION = "1"
_DIGITS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_CARRY = "_"  # adds len(_DIGITS) to the next digit


def choice_text(game: Game, move: Move) -> str:
    """Return the characters for a legal move that is about to be made."""
    words = str(move)
    carries, digit = divmod(sum(str(other) < words for other in game.state.legal), len(_DIGITS))
    return _CARRY * carries + _DIGITS[digit]


def pack(game: Game, choices: list[str]) -> str:
    return f"{_VERSION}:{_check(game)}:{''.join(choices)}"


def unpack(game: Game, text: str) -> Game:
    """Play a new game to its end."""
    version, check, choices = [*text.split(":", 2), "", ""][:3]
    if version != _VERSION:
        raise InputError("its moves are in a format that this farmcalc does not know; upgrade it")
    place = 0
    for letter in choices:
        if letter == _CARRY:
            place += len(_DIGITS)
            continue
        place += _DIGITS.find(letter)
        if not 0 <= place < len(game.state.legal):
            break
        game.play(sorted(game.state.legal, key=str)[place])
        place = 0
    if not game.is_over or _check(game) != check:
        raise InputError(
            "its moves do not fit the rules as they are now; "
            "use the version of farmcalc that the manifest names"
        )
    return game


def _check(game: Game) -> str:
    words = ";".join(str(entry.move) for entry in game.history() if not entry.forced)
    return f"{zlib.crc32(words.encode()):08x}"
