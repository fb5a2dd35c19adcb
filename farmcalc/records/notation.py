"""The plain-text notation: a heading, then a line a turn."""

from __future__ import annotations

import csv
import difflib
import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from farmcalc.errors import InputError
from farmcalc.files.text import parse_json, printable
from farmcalc.files.values import (
    LONGEST_TEXT,
    at,
    check_version,
    items,
    one_of,
    shown,
    whole_number,
)
from farmcalc.move_texts import plain
from farmcalc.records.document import FORMAT, FORMAT_VERSION, MOST_CARDS, from_heading, heading
from farmcalc.records.lines import as_written, tidy_lines
from farmcalc.records.record import Record, Step, check_length
from farmcalc.rules.card import Card
from farmcalc.rules.farm import MOST_PLAYERS, ROUNDS
from farmcalc.rules.goods import good_named, name_of
from farmcalc.setups.build import check_name, table_for
from farmcalc.wording import counted

PAUSED = "..."
MOST_REPEATS = 99
LONGEST_LINE = 20_000

_VALUES = ("cards", "deal", "moor", "seed", "first_round")
_LISTS = ("variants", "own_cards", "extra_cards", "banned", "round_cards", "start_cards")
_BY_SEAT = {"hand": "hands", "kept": "kept", "farm": "farms", "extra food": "extra_food"}
_KEYS = ("players", "starting_player", "label", "date", *_VALUES, *_LISTS)
_SYNONYMS = {"variant": "variants", "ban": "banned", "start": "starting_player"}
_VERSION = re.compile(rf"{FORMAT}\s+(\S+)", re.I)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_ROUND = re.compile(r"round\s*(\d{1,9})\s*(?::(.*))?|(?:setup|draft):?", re.I)
_OF = re.compile(r"(hand|kept|farm|extra food|deck) of (.+)", re.I)
_SEAT = re.compile(r"(?:p|player ?)?([1-9])")
_SAFE_NAME = re.compile(r"(?!(?i:round|harvest|setup|draft|p\d))[^\W\d][\w .'-]*")
_REPEATED = re.compile(r"(.+) [x×] ?(\d{1,9})")
_COUNTED = re.compile(r"(cook|eat|release) (\d{1,9}) ([a-z ]+)", re.I)
_SPACES = re.compile(r"(.*\b(?:room|stable|on)) ([a-z]\d(?:[ ,]+[a-z]\d)+)", re.I)


def to_text(record: Record) -> str:
    """Return a record in the notation, without the moves that go without saying."""
    entries = heading(record)
    names = [printable(name) for name in entries.get("names", ())]
    count = record.options.players
    distinct = len(set(map(plain, names))) == count and all(map(_SAFE_NAME.fullmatch, names))
    numbers = [_SEAT.fullmatch(plain(name)) for name in names]
    distinct &= all(not n or int(n[1]) == seat for seat, n in enumerate(numbers, 1))
    seats = names if distinct else [f"P{seat + 1}" for seat in range(count)]
    cards = entries.get("round_cards", [])
    lines = tidy_lines(record) or as_written(record)
    begun = {line[0].round for line in lines}
    if begun.issuperset(range(1, len(cards) + 1)):
        entries.pop("round_cards", None)  # Each has its own round's line.
    text = [f"{FORMAT} {FORMAT_VERSION}", *_heading_lines(entries, names, seats)]
    round, late = -1, False
    for line in lines:
        first = line[0]
        if first.round != round:
            round, late = first.round, False
            card = cards[round - 1] if 0 < round <= len(cards) else ""
            text += ["", f"Round {round}: {card}".removesuffix(": ") if round else "Setup"]
        if first.late and not late:
            late = True
            text.append("Harvest")
        text.append(f"{seats[first.seat]}: {_joined([step.text for step in line])}")
    return "\n".join([*text, *([PAUSED] if record.paused else []), ""])


def _heading_lines(entries: dict[str, Any], names: list[str], seats: list[str]) -> list[str]:
    numeric = len(names) == 1 and names[0].isdigit()
    named = len(names) == len(seats) and not numeric and all(names)
    lines = [f"Players: {_listed(names) if named else len(seats)}"]
    if names and not named:
        lines.append(f"Names: {_listed(names)}")
    if "starting_player" in entries:
        lines.append(f"Starting player: {seats[entries['starting_player']]}")
    for key in (*_VALUES, *_LISTS):
        if key in entries:
            value = _listed([*map(str, entries[key])]) if key in _LISTS else entries[key]
            lines.append(f"{key.replace('_', ' ').capitalize()}: {value}")
    for word, key in _BY_SEAT.items():
        for seat, value in zip(seats, entries.get(key, ()), strict=False):
            if value is not None:
                value = _listed(value) if isinstance(value, list) else json.dumps(value)
                lines.append(f"{word.capitalize()} of {seat}: {value}".rstrip())
    decks = entries.get("decks", {})
    return lines + [f"Deck of {deck}: {_listed(cards)}" for deck, cards in decks.items()]


def _listed(names: Sequence[str]) -> str:
    quoted = ['"' + n.replace('"', '""') + '"' if re.search('[,"#]|^$', n) else n for n in names]
    return ", ".join(quoted)


def _joined(texts: list[str]) -> str:
    runs: list[tuple[str, int]] = []
    for text in texts:
        again = runs and runs[-1][0] == text and runs[-1][1] < MOST_REPEATS
        runs.append((text, runs.pop()[1] + 1) if again else (text, 1))
    return "; ".join(text if times == 1 else f"{text} x{times}" for text, times in runs)


def from_text(text: str, cards: Sequence[Card] = (), label: str = "") -> Record:
    """Read a record in the notation. `cards` supplies those that the user has made."""
    return from_excerpt(text, 1, cards, label)


def from_excerpt(text: str, first_line: int, cards: Sequence[Card], label: str) -> Record:
    """Read a record that begins at some line of a file."""
    reader = _Reader()
    with at(label):
        for number, line in enumerate(text.split("\n"), first_line):
            line = _COLOUR.sub("", line).strip()
            if line and not line.startswith(("#", "```")):  # A forum's code block will do.
                with at(f"line {number}"):
                    reader.read(line, f"line {number}")
        record = from_heading(reader.finished_heading(), cards)
        record = replace(record, steps=tuple(reader.steps), label=reader.label or label)
        return _with_round_cards(record, reader.round_cards)


def _with_round_cards(record: Record, stated: dict[int, tuple[str, str]]) -> Record:
    stages = table_for(record.options).setup.stages
    known = {plain(space.name): space.name for stage in stages for space in stage}
    names = [known.get(plain(name), name) for name in record.beginning.round_cards]
    for round, (name, place) in stated.items():
        name = known.get(plain(name), name)
        names += [""] * (round - len(names))
        with at(place):
            check_name(name, list(known.values()), "round card")
            if names[round - 1] not in ("", name):
                raise InputError(f"the heading gives {names[round - 1]} for round {round}")
        names[round - 1] = name
    return replace(record, beginning=replace(record.beginning, round_cards=tuple(names)))


class _Reader:
    def __init__(self) -> None:
        self.entries: dict[str, Any] = {}
        self.steps: list[Step] = []
        self.round_cards: dict[int, tuple[str, str]] = {}
        self.round = -1
        self.late = False
        self.label = ""

    def finished_heading(self) -> dict[str, Any]:
        if "players" not in self.entries:
            raise InputError("a record begins with its players, as in 'Players: Ann, Ben'")
        return self.entries

    def read(self, line: str, place: str) -> None:
        if len(line) > LONGEST_LINE:
            raise InputError(f"a line has at most {LONGEST_LINE:,} characters")
        if self.round >= 0 or '"' not in line:
            line = line.partition("#")[0]
        line = printable(line).strip()
        if version := _VERSION.fullmatch(line):
            check_version(version[1], FORMAT_VERSION)
        elif line in (PAUSED, "…"):
            self.entries["paused"] = True
        elif begun := _ROUND.fullmatch(line):
            number = whole_number(begun[1] or 0, "the next round", self.round + 1, ROUNDS)
            self.round, self.late = number, False
            if number and (begun[2] or "").strip():
                self.round_cards[number] = begun[2].strip(), place
        elif line.rstrip(":").lower() == "harvest":
            self.late = True
        elif ":" not in line:
            like = "Players: Ann, Ben" if self.round < 0 else "P1: Farmland; plow B2"
            raise InputError(f"{shown(line)} is not understood; a line here is like {like!r}")
        else:
            key, _, value = (part.strip() for part in line.partition(":"))
            if self.round < 0:
                self._heading(key, value)
            else:
                self._turn(self._seat(key), value, place)

    def _turn(self, seat: int, moves: str, place: str) -> None:
        for written in filter(None, (" ".join(part.split()) for part in moves.split(";"))):
            if len(written) > LONGEST_TEXT:
                raise InputError(f"a move has at most {LONGEST_TEXT} characters")
            self.steps += [Step(self.round, seat, t, self.late, place) for t in expanded(written)]
            check_length(self.steps)

    def _heading(self, key: str, value: str) -> None:
        if owned := _OF.fullmatch(key):
            self._possession(owned[1].lower(), owned[2], value)
            return
        if plain(key) in map(plain, self.entries.get("names", ())) or _SEAT.fullmatch(plain(key)):
            raise InputError("a turn needs its round; put 'Round 1' on a line before it")
        key = one_of(key, (*_KEYS, "names"), "a heading", _SYNONYMS)
        if key in self.entries:
            raise InputError(f"{key.replace('_', ' ')} is given twice; keep one")
        if key == "players" and not value.isdigit():
            self.entries["names"] = _split(value)
            self.entries[key] = whole_number(len(_split(value)), "players", 1, MOST_PLAYERS)
        elif key == "players":
            self.entries[key] = whole_number(value, "players", 1, MOST_PLAYERS)
        elif key == "names":
            self.entries[key] = items(_split(value), key, MOST_PLAYERS)
        elif key == "starting_player":
            self.entries[key] = self._seat(value)
        elif key == "label":
            self.label = value[:LONGEST_TEXT]
        elif key == "seed" and re.fullmatch("[0-9]{1,100}", value):
            self.entries[key] = int(value)
        else:
            self.entries[key] = _split(value) if key in _LISTS else value

    def _possession(self, word: str, owner: str, value: str) -> None:
        if word == "deck":
            self.entries.setdefault("decks", {})[owner] = _split(value)
            return
        seat = self._seat(owner)
        by_seat = self.entries.setdefault(_BY_SEAT[word], [])
        nothing = {"kept": (), "extra food": 0}.get(word)
        by_seat += [nothing] * (seat + 1 - len(by_seat))
        if word == "farm":
            by_seat[seat] = parse_json(value, "the farm")
        elif word == "extra food":
            by_seat[seat] = value
        else:
            by_seat[seat] = items([*(by_seat[seat] or ()), *_split(value)], word, MOST_CARDS)

    def _seat(self, name: str) -> int:
        count = self.finished_heading()["players"]
        names = [plain(each) for each in self.entries.get("names", ())]
        if len(names) > count:
            raise InputError(f"there are {len(names)} names for {counted(count, 'player')}")
        numbered = _SEAT.fullmatch(plain(name))
        if numbered and int(numbered[1]) <= count:
            return int(numbered[1]) - 1
        if names.count(plain(name)) == 1:
            return names.index(plain(name))
        known = self.entries.get("names") or [f"P{seat + 1}" for seat in range(count)]
        close = difflib.get_close_matches(name[:LONGEST_TEXT], known, 1)
        advice = f"did you mean {close[0]!r}?" if close else f"there are {', '.join(known)}"
        raise InputError(f"{shown(name)} names no one player; {advice}")


def _split(value: str) -> list[str]:
    return [name.strip() for name in next(csv.reader([value], skipinitialspace=True), [])]


def expanded(written: str) -> list[str]:
    """Return the moves that a shorthand such as "cook 3 sheep" or "room B2 B3" stands for."""
    if repeated := _REPEATED.fullmatch(written):
        return [repeated[1]] * whole_number(repeated[2], "a repeat", 1, MOST_REPEATS)
    if several := _COUNTED.fullmatch(written):
        one = f"{several[1]} 1 {name_of(good_named(several[3]))}"
        return [one] * whole_number(several[2], "a number of goods", 1, MOST_REPEATS)
    if spaces := _SPACES.fullmatch(written):
        return [f"{spaces[1]} {name}" for name in spaces[2].replace(",", " ").split()]
    return [written]
