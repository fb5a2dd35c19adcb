"""Which counts give which points, and whether a sheet holds the one or the other."""

from collections.abc import Sequence
from functools import lru_cache

from farmcalc.errors import InputError
from farmcalc.files.values import one_of
from farmcalc.rules.farm import MAX_PEOPLE
from farmcalc.rules.points import EACH, MOST_FOR_STABLES, PERSON_IN_BED, STEPS, points_for
from farmcalc.sheets.entry import COUNTS, EITHER, POINTS, Entry, number_in

ANY = range(1 << 60)
NONE = range(0)
COUNTED = frozenset([*STEPS, *EACH, "horses", "fenced_stables"])
LOST_IN_BED = EACH["people"] - PERSON_IN_BED

# A reading is beyond doubt if the other has this many times as much against it.
_CLEAR = 3


@lru_cache(maxsize=4096)
def counts_giving(category: str, points: int, moor: bool = False) -> range:
    """Return the counts that are worth these points.

    >>> counts_giving("sheep", 3), counts_giving("sheep", 0)
    (range(6, 8), range(0, 0))
    """
    if category in STEPS:
        starts = [0, *STEPS[category], ANY.stop]
        spans = map(range, starts, starts[1:])
        return next((span for span in spans if points_for(category, span[0]) == points), NONE)
    if category == "people":
        sizes = [n for n in range(1, MAX_PEOPLE + 1) if points in people_points(n, moor)]
        return range(sizes[0], sizes[-1] + 1) if sizes else NONE
    if category == "fenced_stables" and points == MOST_FOR_STABLES:
        return ANY[points:]
    count = max(0, points // EACH.get(category, 1))
    return range(count, count + 1) if points_for(category, count) == points else NONE


def people_points(people: int, moor: bool) -> range:
    """Return what a family can be worth. With the Moor, any of them may lie in bed."""
    full = points_for("people", people)
    return range(people * PERSON_IN_BED if moor else full, full + 1, LOST_IN_BED)


def possible_points(category: str, moor: bool) -> str:
    """Say which points a category can give."""
    if category in STEPS:
        return "it gives -1, 1, 2, 3 or 4"
    if category == "horses":
        return "each gives 1, and none gives -1"
    if category == "fenced_stables":
        return f"it gives 0 to {MOST_FOR_STABLES}"
    if category == "people":
        in_bed = f" ({PERSON_IN_BED} in bed)" if moor else ""
        return f"each of up to {MAX_PEOPLE} gives {EACH[category]}{in_bed}"
    return f"each gives {EACH[category]}"


def stated_values(values: str | None) -> str | None:
    """Return `POINTS`, `COUNTS` or None for what a user says that a sheet's cells hold."""
    return None if values is None else one_of(values, [POINTS, COUNTS], "what cells can hold")


def decide_values(entries: Sequence[Entry]) -> str:
    """Return `POINTS` or `COUNTS`, for the cells whose headers do not say. Doubt is an error."""
    unsure = [e for e in entries if any(kind == EITHER and s in COUNTED for s, kind in e.cells)]
    if not unsure:
        return POINTS
    against = {kind: sum(_misfits(entry, kind) for entry in unsure) for kind in (POINTS, COUNTS)}
    for entry in unsure:
        total = number_in(entry.text("total"))
        wrong = [kind for kind in against if _plain_sum(entry, kind) != total]
        if len(wrong) == 1:
            against[wrong[0]] += _CLEAR
    better, worse = sorted(against, key=against.__getitem__)
    if against[worse] and against[worse] >= _CLEAR * against[better]:
        return better
    doubt = "some cells look like points and others like counts"
    raise InputError(
        f"{unsure[0].source}: {doubt if against[worse] else 'the cells could be points or counts'}"
        "; say which with --values points or --values counts"
    )


def _misfits(entry: Entry, kind: str) -> int:
    moor = any(subject == "horses" for subject, _ in entry.cells)
    misfits = 0
    for category in COUNTED:
        value = number_in(entry.text(category))
        if value is None:
            continue
        if kind == POINTS:
            misfits += not counts_giving(category, value, moor)
        elif category == "people" and value > MAX_PEOPLE:
            # Six people may be a slip for five, but nobody counts twelve.
            misfits += 1 if value == MAX_PEOPLE + 1 else _CLEAR
        else:
            misfits += value < 0
    return misfits


def _plain_sum(entry: Entry, reading: str) -> int:
    total = 0
    for (subject, kind), cells in entry.cells.items():
        value = sum(number_in(cell.text) or 0 for cell in cells)
        kind = reading if kind == EITHER else kind
        if subject in COUNTED and kind == COUNTS:
            total += 0 if (subject, POINTS) in entry.cells else points_for(subject, value)
        elif kind == POINTS and (subject in COUNTED or subject in ("cards", "bonus", "rooms")):
            total += value
    return total
