"""Telling Agricola from other games in the logs of apps."""

import re

# By BoardGameGeek's id.
_EDITIONS = {"31260": "original", "200680": "revised"}
_MOOR_EDITIONS = {"43018": "original", "257344": "revised"}
_NAME = re.compile(r"agricola\W*(revised( edition)?)?\W*", re.I)
_MOOR_NAME = re.compile(r"farmers of the moor|moorbauern", re.I)
UNKNOWN_EDITION = "unknown"


def id_text(value: object) -> str:
    """Return an id as text, whether it came as 7, 7.0 or "7"."""
    return str(value).strip().removesuffix(".0")


def edition_of(bgg_id: object, name: object) -> str | None:
    """Return the edition of Agricola that a game is, or None. A name counts only without an id."""
    if id_text(bgg_id or 0) != "0":
        return _EDITIONS.get(id_text(bgg_id))
    match = _NAME.fullmatch(str(name).strip())
    return None if match is None else "revised" if match[1] else UNKNOWN_EDITION


def moor_edition_of(bgg_id: object, name: object) -> str | None:
    """Return the edition of Farmers of the Moor that a game is, or None."""
    by_name = UNKNOWN_EDITION if _MOOR_NAME.search(str(name)) else None
    return _MOOR_EDITIONS.get(id_text(bgg_id), by_name)
