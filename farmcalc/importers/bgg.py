"""Plays as BoardGameGeek's XML API lists them."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException, ElementTree

from farmcalc.errors import InputError
from farmcalc.files.editions import edition_of, moor_edition_of
from farmcalc.files.text import FilePath, read_text
from farmcalc.importers import plays
from farmcalc.importers.plays import Entry, Play, place
from farmcalc.importers.report import LeftOut
from farmcalc.results.rows import GameRows, clean, fingerprint

SOURCE = "BoardGameGeek"

# A browser puts a sentence of its own above the XML that is copied from it.
_XML = re.compile(r"\s*(This XML file[^<]*)?<(\?xml|!DOCTYPE plays|!--|(\w+:)?plays\b)")
_DECLARATION = re.compile(r"<\?xml\s[^<>]*\?>")


def is_plays(start: str) -> bool:
    """Say whether a file is XML. A web page is not."""
    return bool(_XML.match(start)) and not re.search("<(html|script)", start, re.IGNORECASE)


def read_plays(path: FilePath) -> Iterator[GameRows | LeftOut]:
    pages = _parse(path)
    if pages.find("{*}plays") is None:
        raise InputError(f"{path}: this XML has no <plays>; download the plays from BGG again")
    listed = pages.findall("{*}plays/{*}play")
    games = [_play(play) for play in listed]
    # Apps post an expansion as a play of its own, beside that of the game.
    with_moor = {_sitting(play) for play in games if play and play.moor}
    without = {_sitting(play) for play in games if play and not play.moor}
    for play in games:
        if play is None:
            yield LeftOut(plays.OTHER_GAME)
        elif len(play.entries) > plays.MOST_ENTRIES:
            yield LeftOut(plays.CROWDED)
        elif play.moor and _sitting(play) in without:
            yield LeftOut("play of the Moor, which is counted with its play of Agricola")
        else:
            play.moor = _sitting(play) in with_moor
            yield play.rows()
    stated = [page.get("total", "") for page in pages.findall("{*}plays")]
    total = max((int(n) for n in stated if re.fullmatch("[0-9]{1,9}", n)), default=0)
    if total > len(listed):
        yield LeftOut("play on a further page, which is not in the file", total - len(listed))


def _parse(path: FilePath) -> Element:
    """Parse one page, or several pasted together, keeping the line numbers."""
    text = read_text(path)
    if re.search("<!(DOCTYPE|ENTITY)", text):
        raise InputError(f"{path}: XML with a DOCTYPE or entities is refused; BGG sends neither")
    try:
        return ElementTree.fromstring(f"<pages>{_DECLARATION.sub('', text)}</pages>", True)
    except (ElementTree.ParseError, DefusedXmlException) as error:
        raise InputError(f"{path}: damaged or cut short ({error}); download it again") from None


def _play(play: Element) -> Play | None:
    item = play.find("{*}item")
    known_as = ("", "") if item is None else (item.get("objectid"), item.get("name"))
    moor = moor_edition_of(*known_as)
    edition = edition_of(*known_as) or moor
    if edition is None:
        return None
    entries = [_entry(player) for player in play.findall("{*}players/{*}player")]
    date = plays.iso_date(play.get("date"))
    content = fingerprint("bgg", date, [(entry.name, entry.total) for entry in entries])
    mark = plays.bgg_fingerprint(play.get("id"), date) if play.get("id") else content
    times = place(play.get("quantity")) or 1
    notes = [f"logged as {times} plays with one result, and counted once"] if times > 1 else []
    notes += plays.date_notes(play.get("date"))
    complete = play.get("incomplete") != "1"
    return Play(SOURCE, [mark], date, edition, entries, bool(moor), complete, notes)


def _entry(player: Element) -> Entry:
    return Entry(
        clean(player.get("name") or player.get("username")),
        player.get("score"),
        won=player.get("win") == "1",
        start_position=place(player.get("startposition")),
    )


def _sitting(play: Play) -> tuple[object, ...]:
    return play.date, *sorted(entry.name for entry in play.entries)
