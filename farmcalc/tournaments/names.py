"""Players' names as an organiser types them."""

import difflib
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from farmcalc.errors import InputError
from farmcalc.files.text import printable
from farmcalc.files.values import short_text
from farmcalc.wording import listed

T = TypeVar("T")


def tidy(name: object, what: str = "a name") -> str:
    text = unicodedata.normalize("NFC", " ".join(printable(short_text(name, what)).split()))
    if not text:
        raise InputError(f"{what} cannot be empty")
    return text


def distinct(names: Iterable[object]) -> list[str]:
    """Return the names tidied, or refuse if two differ in letter case at most."""
    seen: dict[str, str] = {}
    for name in map(tidy, names):
        if name.casefold() in seen:
            raise InputError(f"there are two players named {name!r}; add an initial to one")
        seen[name.casefold()] = name
    return list(seen.values())


def find(typed: str, names: Collection[str]) -> str:
    """Return the one name that is typed in full, or by the beginnings of its words.

    Letter case and accents are free. A misspelt name is never guessed.
    """
    typed = tidy(typed)
    if typed in names:
        return typed
    wanted = _plain(typed)
    words = set(wanted.split())
    found = (
        [name for name in names if name.casefold() == typed.casefold()]
        or [name for name in names if _plain(name) == wanted]
        or [name for name in names if words and words <= set(_plain(name).split())]
        or [name for name in names if f" {wanted}" in f" {_plain(name)}"]
    )
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(f"{typed!r} could be {listed(found[:6], 'or')}; type more of the name")
    spellings = {word: name for name in names for word in [*_plain(name).split(), _plain(name)]}
    close = difflib.get_close_matches(wanted, spellings, 1)
    hint = f"; did you mean {spellings[close[0]]!r}?" if close else ""
    raise InputError(f"there is no player {typed!r}{hint}")


def by_player(typed: Mapping[str, T], names: Collection[str]) -> dict[str, T]:
    """Return the values under the names that `find` gives for their keys."""
    found: dict[str, T] = {}
    for key, value in typed.items():
        name = find(key, names)
        if name in found:
            raise InputError(f"{name} is given twice")
        found[name] = value
    return found


def tables_named(numbers: Sequence[int]) -> str:
    return f"table{'s' * (len(numbers) > 1)} {listed(numbers)}"


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("’", "'").replace(",", " "))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
