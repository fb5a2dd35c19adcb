"""Turn records: games of the beginner's variant, as a list of placements and harvests."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from farmcalc.beginning import Beginning
from farmcalc.errors import InputError
from farmcalc.files.values import at, items, one_of, short_text, shown, table, whole_number
from farmcalc.records.record import Record, Step, check_length
from farmcalc.rules.farm import ROUNDS
from farmcalc.rules.goods import NAMES, POINTS, good_named, goods, name_of, phrase
from farmcalc.setups.options import Options

PLAYERS = 2
MOST_TURNS = 1_000
_MOST = 100  # of anything in one entry
_KINDS = (
    "plow", "sow", "bake", "room", "stable", "pasture", "renovate", "major",
    "cook", "release", "craft", "eat", "feed", "breed",
)  # fmt: skip


def from_turns(data: Mapping[str, Any], label: str = "") -> Record:
    """Read a turn record. Keys that only hold expected values are ignored."""
    steps: list[Step] = []
    with at(label):
        for number, turn in enumerate(items(data["turns"], "turns", MOST_TURNS), 1):
            with at(f"entry {number} of turns"):
                steps += _steps(turn, f"entry {number} of turns")
            check_length(steps)
        first = whole_number(data.get("start_player", 0), "start_player", 0, PLAYERS - 1)
        cards = items(data.get("round_cards", ()), "round_cards", ROUNDS)
        names = tuple(" ".join(short_text(name, "a round card").split()) for name in cards)
    beginning = Beginning(starting_player=first, round_cards=names)
    return Record(Options(PLAYERS, "none"), None, beginning, tuple(steps), label=label)


def _steps(turn: object, place: str) -> list[Step]:
    if not isinstance(turn, Mapping):
        raise InputError(f"a turn is a table with round, player and space, not {shown(turn)}")
    round = whole_number(turn.get("round"), "round", 1, ROUNDS)
    seat = whole_number(turn.get("player"), "player", 0, PLAYERS - 1)
    late = bool(turn.get("harvest"))
    texts = [] if late else [short_text(turn.get("space"), "space")]
    did = [_entry(entry) for entry in items(turn.get("did") or (), "did", _MOST)]
    pastures = [entry for kind, entry in did if kind == "pasture"]
    fences = sum(whole_number(entry.get("fences", 0), "fences", 0, _MOST) for entry in pastures)
    for kind, entry in did:
        texts += _moves(kind, entry)
        if kind == "pasture" and entry is pastures[-1] and all("fences" in e for e in pastures):
            texts.append(f"done for {fences} wood")
    return [Step(round, seat, text, late, place) for text in _cooking_first(texts)]


def _cooking_first(texts: list[str]) -> list[str]:
    """A family that is fed in full may as well cook before the meal as after it."""
    for index, text in enumerate(texts):
        if text.startswith("feed") and text.endswith("begging for 0"):
            rest = texts[index:]
            return texts[:index] + sorted(rest, key=lambda later: not later.startswith("cook"))
    return texts


def _entry(entry: object) -> tuple[str, dict[str, Any]]:
    """Return an entry's kind, and the entry with that key in its usual spelling."""
    if not isinstance(entry, Mapping) or not entry:
        raise InputError(f'each entry of did is a table like {{"plow": "B2"}}, not {shown(entry)}')
    written = next((key for key in entry if key in _KINDS), next(iter(entry)))
    kind = one_of(written, _KINDS, "a kind of entry")
    return kind, {**entry, kind: entry[written]}


def _moves(kind: str, entry: Mapping[str, Any]) -> list[str]:
    value = entry[kind]
    match kind:
        case "plow" | "room" | "stable":
            return [f"{kind} {short_text(value, kind)}"]
        case "sow":
            counts = _counts(value)
            return [f"sow {crop}" for crop in sorted(counts) for _ in range(counts[crop])]
        case "cook" | "release" | "eat":
            ones = {name_of(good_named(name)): n for name, n in _counts(value).items()}
            return [f"{kind} 1 {name}" for name, count in ones.items() for _ in range(count)]
        case "bake":
            return [f"bake {whole_number(value, kind, 0, _MOST)} grain"]
        case "pasture":
            return [f"fence {' '.join(_names(value, kind))}"]
        case "renovate":
            return [f"renovate to {short_text(value, kind)}"]
        case "major":
            return [_building(entry)]
        case "craft":
            return [f"{short_text(value, kind)}: exchange"]
        case "feed":
            begging = whole_number(entry.get("begging", 0), "begging", 0, _MOST)
            return [f"feed {whole_number(value, kind, 0, _MOST)}, begging for {begging}"]
        case _:
            born = sorted(map(good_named, _names(value, kind)))
            return [f"breed {' + '.join(NAMES[animal] for animal in born) or 'nothing'}"]


def _building(entry: Mapping[str, Any]) -> str:
    text = f"build {short_text(entry['major'], 'major')}"
    if "printed_clay" in entry:
        text += f" ({whole_number(entry['printed_clay'], 'printed_clay')} clay)"
    if "returned_fireplace" in entry:
        clay = whole_number(entry["returned_fireplace"], "returned_fireplace")
        return f"{text} by returning Fireplace ({clay} clay)"
    return f"{text} for {phrase(goods(**_counts(entry['paid'])))}" if "paid" in entry else text


def _names(value: object, what: str) -> list[str]:
    return [short_text(name, f"each entry of {what}") for name in items(value, what, _MOST)]


def _counts(value: object) -> dict[str, int]:
    amounts = table(value, NAMES[:POINTS], "a good")
    return {name: whole_number(count, name, 0, _MOST) for name, count in amounts.items()}
