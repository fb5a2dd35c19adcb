"""Checking the values of a parsed JSON or TOML document, with messages that name the place."""

import difflib
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from farmcalc.errors import InputError

MOST = 10**12  # for any count
LONGEST_TEXT = 200


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put a place in front of the message of any `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}" if place else str(error)) from None


def shown(value: object) -> str:
    """Return a value in a few words, for a message."""
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and abs(value) > 10**30:
        return "a huge number"
    text = "nothing" if value is None else repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def one_of(value: object, known: Collection[str], what: str, also: Mapping[str, str] = {}) -> str:
    """Return the known word that a value spells, in any letter case. `also` holds synonyms."""
    word = re.sub(r"[\s-]+", "_", value.strip().lower()) if isinstance(value, str) else ""
    word = also.get(word, word)
    if word in known:
        return word
    close = difflib.get_close_matches(word[:LONGEST_TEXT], known, n=1)
    advice = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(known)}"
    raise InputError(f"{shown(value)} is not {what}; {advice}")


def table(
    value: object, keys: Collection[str], what: str, also: Mapping[str, str] = {}
) -> dict[str, Any]:
    """Return a table that has only known keys. A null counts as left out."""
    if not isinstance(value, Mapping):
        raise InputError(f"expected a table of keys and values, not {shown(value)}")
    found = {}
    for written, item in value.items():
        key = written if written in keys else one_of(written, keys, what, also)
        if key in found:
            raise InputError(f"{key!r} is given twice; keep one")
        if item is not None:
            found[key] = item
    return found


def whole_number(value: object, name: str, least: int = 0, most: int = MOST) -> int:
    """Return a whole number, which may be written as 3, 3.0 or "3"."""
    match value:
        case str() if re.fullmatch(r"[+-]?[0-9]{1,30}", value.strip(" ")):
            value = int(value)
        case float() if value.is_integer():
            value = int(value)
        case _ if not isinstance(value, int) and hasattr(value, "__index__"):  # as numpy's
            value = value.__index__()
    if not isinstance(value, int) or isinstance(value, bool):
        raise InputError(f"{name} must be a whole number, not {shown(value)}")
    if not least <= value <= most:
        bound = f"at least {least:,}" if value < least else f"at most {most:,}"
        raise InputError(f"{name} must be {bound}, not {shown(value)}")
    return value


def check_version(version: object, newest: int) -> None:
    """Refuse a file of a later format than the `newest` that can be read."""
    if (number := whole_number(version, "the format version", 1)) > newest:
        raise InputError(f"format version {number} needs a newer farmcalc; upgrade it")


def short_text(value: object, name: str) -> str:
    """Return a name or a label. A number will do for one."""
    if type(value) is int and abs(value) <= MOST:
        return str(value)
    if not isinstance(value, str):
        raise InputError(f"{name} must be text in quotes, not {shown(value)}")
    if len(value) > LONGEST_TEXT:
        raise InputError(f"{name} is longer than {LONGEST_TEXT} characters")
    return value.strip().encode("utf-8", "replace").decode()


def items(value: object, name: str, most: int) -> list[Any]:
    """Return a list of limited length."""
    if not isinstance(value, list | tuple):
        raise InputError(f"{name} must be a list in [square brackets], not {shown(value)}")
    if len(value) > most:
        raise InputError(f"{name} has {len(value):,} entries, and the limit is {most:,}")
    return list(value)
