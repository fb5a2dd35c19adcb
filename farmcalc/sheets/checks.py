"""Scoring one player's entry, and finding what is wrong with it."""

import re

from farmcalc.files.values import shown
from farmcalc.rules.points import CATEGORIES, STEPS, points_for
from farmcalc.scoring.score import CardBonus, Problem, Score
from farmcalc.sheets.entry import (
    CARD_CATEGORIES,
    COUNTS,
    EITHER,
    ITEMS,
    POINTS,
    Entry,
    number_in,
    why_no_number,
)
from farmcalc.sheets.possible import objection
from farmcalc.sheets.values import (
    ANY,
    LOST_IN_BED,
    counts_giving,
    people_points,
    possible_points,
)

_PENALTIES = ("unused", "begging")
_ROOMS = ("wood_rooms", "clay_rooms", "stone_rooms")
_HOUSES = dict(zip(_ROOMS, ["wood|holz", "clay|lehm", "stone|stein"], strict=True))
_ITEM = re.compile(r"([^=;]{1,100})=([^=;]{1,20})")


def check_entry(entry: Entry, values: str, moor: bool) -> Score:
    """Return the player's score, with every fault. `values` is what unmarked cells hold."""
    check = _Check(entry, values, moor)
    if check.score.problems and check.has_unsigned_penalties and check.claimed is not None:
        subtracting = _Check(entry, values, moor, unsigned=True)
        if subtracting.score.total == check.claimed:
            return subtracting.score
    return check.score


class _Check:
    def __init__(self, entry: Entry, values: str, moor: bool, unsigned: bool = False) -> None:
        self.entry = entry
        self.moor = moor
        self.unsigned = unsigned
        self.score = Score(entry.name, {}, notes=list(entry.notes))
        self.counts: dict[str, range] = {}  # what the farm may have had; left out if unknown
        self.unreadable: set[str] = set()
        self.blank: list[str] = []
        self.corrected = 0  # what mending wrong points has added to the total
        self.has_unsigned_penalties = False
        self.numbers = self._read_numbers(values)
        self.claimed = self.numbers.get(("total", POINTS))
        self._sort_rooms()
        categories = [category for category in CATEGORIES if moor or category != "horses"]
        self.score.categories = dict.fromkeys(categories, 0)
        if not any(subject in CATEGORIES for subject, _ in entry.cells):
            self._fault("missing_value", "", "there are no points or counts by category to check")
            return
        for category in categories:
            if category in CARD_CATEGORIES:
                self.score.categories[category] = self._card_points(category)
            elif category in entry.columns:
                self.score.categories[category] = self._points(category)
        if self.blank:
            self._note("", f"blank, so taken as none (-1 each): {', '.join(self.blank)}")
        self._check_total()
        self._check_farm()
        self.score.tie_break = 0 if moor else number_in(entry.text("tie_break")) or 0

    def _fault(self, code: str, subject: str, message: str, kind: str = "") -> None:
        self.score.problems.append(Problem(code, f"{self.entry.where(subject, kind)}: {message}"))

    def _note(self, subject: str, message: str) -> None:
        self.score.notes.append(f"{self.entry.where(subject)}: {message}")

    def _read_numbers(self, values: str) -> dict[tuple[str, str], int]:
        numbers: dict[tuple[str, str], int] = {}
        for (subject, kind), cells in self.entry.cells.items():
            if kind == ITEMS or subject in ("house", "rank", "tie_break"):
                continue
            reading = {"total": POINTS, "in_bed": COUNTS}.get(subject, values)
            key = subject, reading if kind == EITHER else kind
            for cell in cells:
                number = number_in(cell.text)
                if number is not None:
                    numbers[key] = numbers.get(key, 0) + number
                elif subject == "total" and cell.text.startswith("="):
                    self._note(subject, f"not checked: {why_no_number(cell.text)}")
                else:
                    self.unreadable.add(subject)
                    self._fault("unreadable_value", subject, why_no_number(cell.text), kind)
        return numbers

    def _sort_rooms(self) -> None:
        """Move a single column of rooms to the category of its house."""
        count = self.numbers.get(("rooms", COUNTS))
        points = self.numbers.get(("rooms", POINTS))
        if count is None and points is None:
            return
        written = self.entry.text("house").lower()
        house = next((rooms for rooms in _ROOMS if re.match(_HOUSES[rooms], written)), None)
        if house is None and points is not None:
            stone = points == 2 * count if count else points > 5 and points % 2 == 0
            house = "wood_rooms" if not points else "stone_rooms" if stone else "clay_rooms"
            if points and not count and points % 2 == 0:
                self.unreadable.add("house")
                self._note("rooms", f"the sheet gives no house, so the points go under {house}")
        if house is None:
            self.unreadable.add("rooms")
            self._fault("missing_value", "rooms", "add a house column: wood, clay or stone")
            return
        for kind, number in ((COUNTS, count), (POINTS, points)):
            if number is not None:
                self.numbers[house, kind] = number

    def _card_points(self, category: str) -> int:
        listed = ";".join(cell.text for cell in self.entry.cells.get((category, ITEMS), ()))
        items = [_ITEM.fullmatch(item.strip()) for item in listed.split(";") if item.strip()]
        cards = [
            CardBonus(item[1].strip(), points)
            for item in items
            if item and (points := number_in(item[2].strip())) is not None
        ]
        written = self.numbers.get((category, POINTS))
        if not cards or len(cards) < len(items):
            if written is None and any(items):
                self.unreadable.add(category)
                message = f"{shown(listed)} is not a list like 'Well=4; Joinery=2'"
                self._fault("unreadable_value", category, message)
            return written or 0
        if category == "bonus":
            self.score.bonuses = cards
        total = sum(card.points for card in cards)
        if written is not None and written != total:
            message = f"the sheet says {written}, but the listed cards add up to {total}"
            self._fault("wrong_sum", category, message)
        return total if written is None else written

    def _points(self, category: str) -> int:
        count = self.numbers.get((category, COUNTS))
        points = self.numbers.get((category, POINTS))
        if category in _PENALTIES and points is not None and points > 0:
            self.has_unsigned_penalties = True
            if self.unsigned:
                self._note(category, f"{points} is read as {-points}, as the total shows")
                points = -points
        if count is not None and count < 0:
            self.unreadable.add(category)
            self._fault("impossible_value", category, f"a count cannot be {count}", COUNTS)
            count = None
        if count is not None:
            return self._from_count(category, count, points)
        if points is not None:
            if counts := counts_giving(category, points, self.moor):
                self.counts[category] = counts
            else:
                hint = possible_points(category, self.moor)
                self._fault("impossible_value", category, f"no count gives {points}; {hint}")
            return points
        if category in self.unreadable:
            return 0
        if category == "people":
            self.unreadable.add(category)
            self._fault("missing_value", category, "this is blank, but every farm has people")
            return 0
        if category in STEPS or category == "horses":
            self.blank.append(category)
        return self._from_count(category, 0, None)

    def _from_count(self, category: str, count: int, written: int | None) -> int:
        self.counts[category] = range(count, count + 1)
        right = points_for(category, count)
        if category == "people" and self.moor:
            in_bed = self.numbers.get(("in_bed", COUNTS))
            if in_bed is not None and not 0 <= in_bed <= count:
                self._fault("impossible_value", "in_bed", f"{in_bed} of {count} cannot lie in bed")
            elif in_bed is not None:
                right -= in_bed * LOST_IN_BED
            elif written is not None and written in people_points(count, True):
                return written
        if written is not None and written != right:
            self.corrected += right - written
            message = f"a count of {count} gives {right}, not {written}"
            self._fault("wrong_points", category, message)
        return right

    def _check_total(self) -> None:
        right = self.score.total
        if self.claimed is None or self.claimed == right or self.unreadable - {"house"}:
            return
        if self.claimed == right - self.corrected:
            message = f"with the right points it is {right}, not {self.claimed}"
            self._fault("wrong_total", "total", message)
            return
        message = f"the sheet says {self.claimed}, but the points add up to {right}"
        if self.claimed == right + len(self.blank):
            message += f"; having no {' and no '.join(self.blank)} loses a point"
        elif in_bed := self._beds_behind(right - self.claimed):
            message += f"; if {in_bed} lay in bed, say so in a column 'in bed'"
        self._fault("wrong_sum", "total", message)

    def _beds_behind(self, lost: int) -> int:
        """Return how many people in bed, whom a count does not show, would cost these points."""
        count = self.numbers.get(("people", COUNTS))
        if count is None or ("people", POINTS) in self.numbers or "in_bed" in self.entry.columns:
            return 0
        fits = points_for("people", count) - lost in people_points(count, self.moor)
        return lost // LOST_IN_BED if fits else 0

    def _check_farm(self) -> None:
        counts = dict(self.counts)
        wood = self.numbers.get(("wood_rooms", COUNTS), 0)
        if wood > 0:
            counts["wood_rooms"] = range(wood, wood + 1)
        houses = [rooms for rooms in _ROOMS if counts.get(rooms, ANY)[0]]
        if len(houses) > 1:
            kinds = " and ".join(rooms.removesuffix("_rooms") for rooms in houses)
            message = f"there are {kinds} rooms, but a house is all of one material"
            self._fault("impossible_farm", houses[-1], message)
        elif houses and "house" not in self.unreadable:
            counts["rooms"] = counts[houses[0]]
        found = objection(counts, self.moor)
        if found and found.cards_could_explain:
            self._note(found.category, found.message)
        elif found:
            self._fault("impossible_farm", found.category, found.message)
