"""What the headers of a score sheet mean, as people spell them in English and German."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from farmcalc.rules.points import CATEGORIES
from farmcalc.sheets.entry import CARD_CATEGORIES, COUNTS, EITHER, POINTS

_LONGEST = 80  # characters

# Plurals, letter case, spaces and umlauts need no entry. Earlier lines of `;` outrank later ones,
# so that "Total" is the total even beside a league's "Points".
_SPELLINGS = {
    "fields": "field, field tile, plowed field, ploughed field, acker, ackerplättchen, "
    "feld, felder",
    "pastures": "pasture, weide",
    "grain": "grain, wheat, corn, getreide, korn",
    "vegetables": "vegetable, veg, veggie, vege, gemüse",
    "sheep": "sheep, schaf",
    "boar": "boar, wild boar, pig, wild pig, wildschwein, schwein",
    "cattle": "cattle, cow, rind, rinder, kuh",
    "horses": "horse, pferd",
    "unused": "unused, unused space, unused farmyard space, unused farmyard, unused farm space, "
    "unused land, unused field, unused tile, unused square, empty, empty space, empty square, "
    "empty farmyard space, ungenutzt, ungenutzte hoffelder, ungenutzte felder, ungenutzte fläche, "
    "ungenutzte hofplanfelder, ungenutztes hoffeld, unbenutzt, unbenutzte felder, "
    "unbenutzte hoffelder, leer, leere felder, leere hoffelder, freie felder, freie hoffelder",
    "fenced_stables": "fenced stable, fenced in stable, stable in pasture, eingezäunte ställe, "
    "eingezäunter stall, umzäunte ställe; stable, stall",
    "clay_rooms": "clay room, clay hut room, clay house room, room clay, clay hut, clay house, "
    "lehmraum, lehmhüttenraum, lehmhausraum, lehmhütte, lehmhaus, lehmzimmer, raum lehm, "
    "räume lehm, wohnraum lehm, wohnräume lehm, rooms clay, lehmwohnraum",
    "stone_rooms": "stone room, stone house room, stone hut room, room stone, stone house, "
    "steinraum, steinhausraum, steinhaus, steinzimmer, raum stein, räume stein, wohnraum stein, "
    "wohnräume stein, steinwohnraum, rooms stone",
    "wood_rooms": "wood room, wooden room, wooden hut room, wood house room, wooden house room, "
    "room wood, wooden hut, holzraum, holzhüttenraum, holzhausraum, holzhütte, holzzimmer, "
    "rooms wood, rooms wooden, räume holz",
    "rooms": "room, raum, wohnraum, zimmer",
    "house": "house, house type, house material, room type, material, haus, haustyp, hausart",
    "people": "people, person, family member, familienmitglied, familienmitglieder; "
    "family, family size, farmer, worker, familie",
    "in_bed": "in bed, people in bed, sick, im bett, personen im bett, bettlägerig, kranke",
    "cards": "card, card value, printed, printed card, karte, kartenwert; improvement, "
    "anschaffung, major improvement, minor improvement, major, minor, große anschaffung, "
    "kleine anschaffung",
    "bonus": "bonus, bonuses, card bonus, cards bonus, bonus card, sonder, kartenbonus, "
    "boni; extra",
    "begging": "begging, beggar, begging card, begging marker, begging token, beggar card, "
    "bettel, bettelkarte, bettelmarke, bettelmarker, bettelplättchen, bettler",
    "total": "total, total score, grand total, final score, sum, summe, gesamt, gesamtsumme, "
    "gesamtpunktzahl, endstand, insgesamt; score, final, result, ergebnis, endergebnis, claimed",
    "player": "player, player name, spieler, spielerin, spielername, teilnehmer; name, who",
    "game": "game, game id, game no, game nr, game number, spiel, spiel nr, spiel id, "
    "spielnummer, partie, partie nr; match, match id, play, play id",
    "event": "event, tournament, turnier",
    "round": "round, runde",
    "table": "table, table id, table no, table number, tisch, tisch nr",
    "date": "date, played on, datum",
    "tie_break": "tie break, tiebreaker, building resource, baustoff, restbaustoff",
    "rank": "rank, rang, platzierung; place, platz",
}
SCORED = frozenset([*CATEGORIES, "rooms", "wood_rooms"])

_MARKS = {
    COUNTS: "count|counts|number|amount|quantity|qty|num|no|nr|n|anzahl|anz|zahl|menge",
    POINTS: "points|point|pts|pt|vp|vps|score|siegpunkte|punktzahl|punkte|pkt|sp|p",
}
_MARK = {kind: re.compile(rf"\b(?:{words})\b") for kind, words in _MARKS.items()}
_FILLER = re.compile(r"\b(?:for|of|from|the|victory|fur|fuer|der|durch)\b")
_ASIDE = re.compile(r"\(.*\)|\[.*\]")
_SUMMARY = re.compile(
    r"(?:grand|sub)? ?totals?|sum|average|avg|mean|median|(?:gesamt|zwischen)?summe|gesamt"
    r"|(?:durch)?schnitt|mittel(?:wert)?|ø|notes?|remarks?|comments?|bemerkung(?:en)?|kommentare?"
)


class Header(NamedTuple):
    subject: str
    kind: str = EITHER
    weak: bool = False  # it gives way to a better spelling of the same subject


@lru_cache(maxsize=4096)
def read_header(text: str) -> Header | None:
    """Return what a header names, or None if it is nothing that a score sheet needs.

    >>> read_header("Äcker (Anzahl)")
    Header(subject='fields', kind='counts', weak=False)
    """
    if len(text) > _LONGEST:
        return None
    words = _words(text)
    if found := _KNOWN.get(_stem(words)):
        return (
            Header(found.subject, POINTS, found.weak) if found.subject in CARD_CATEGORIES else found
        )
    kind, rest = _split(words)
    if not rest:
        return Header("total", EITHER, True) if kind == POINTS else None
    if found := _KNOWN.get(_stem(rest)):
        return _marked(found, kind)
    # As in "Sheep (1/4/6/8)" and "Sheep / Schafe".
    shorter = {_ASIDE.sub("", text), *text.split("/"), *text.split("\n")} - {text}
    meanings = {header for part in shorter if (header := read_header(part))}
    scored = [header for header in sorted(meanings) if header.subject in SCORED | {"total"}]
    return scored[0] if len({header.subject for header in scored}) == 1 else None


def misspelt_header(text: str, subjects: Collection[str]) -> Header | None:
    """Return the one of these subjects that a header is a slip of the pen away from."""
    kind, rest = _split(_words(text[:_LONGEST]))
    stems = [stem for stem, header in _KNOWN.items() if header.subject in subjects]
    close = difflib.get_close_matches(_stem(rest), stems, n=1, cutoff=0.8)
    return _marked(_KNOWN[close[0]], kind) if close else None


@lru_cache(maxsize=4096)
def kind_named(text: str) -> str:
    """Return `COUNTS` or `POINTS` for a cell that says only that, and otherwise ""."""
    kind, rest = _split(_words(text[:_LONGEST]))
    return "" if rest or kind == EITHER else kind


def is_summary(text: str) -> bool:
    """Say whether a line with this name sums up the others, or comments on them."""
    return bool(_SUMMARY.fullmatch(text.lower().rstrip(":. ")))


def _marked(header: Header, kind: str) -> Header | None:
    if header.subject in CARD_CATEGORIES:  # how many cards were played is no part of the score
        return None if kind == COUNTS else header._replace(kind=POINTS)
    if header.subject in SCORED:
        return header._replace(kind=kind)
    fitting = {"total": POINTS, "game": COUNTS, "table": COUNTS, "round": COUNTS, "in_bed": COUNTS}
    return header if kind in (EITHER, fitting.get(header.subject)) else None


def _words(text: str) -> str:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).replace("#", " count ")
    letters = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W\d_]+|(?<=[^\W_])\d+|(?<=[^\W_][ _])\d+$", plain))


def _split(words: str) -> tuple[str, str]:
    """Separate the words for "count" or "points" from the rest."""
    words = _FILLER.sub("", re.sub(r"(?<!sieg)(punkte|anzahl|points)\b", r" \1", words))
    for kind in (COUNTS, POINTS):
        rest, found = _MARK[kind].subn("", words)
        if found:
            return kind, rest.strip()
    return EITHER, words.strip()


def _stem(words: str) -> str:
    plain = re.sub("(?<=[aou])e", "", words.replace(" ", ""))
    return re.sub("(?:es|en|e|s)$", "", plain)


_KNOWN = {
    _stem(_words(spelling)): Header(subject, EITHER, bool(tier))
    for subject, tiers in _SPELLINGS.items()
    for tier, spellings in enumerate(tiers.split(";"))
    for spelling in spellings.split(",")
}
