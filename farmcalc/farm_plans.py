"""What `Farm.plan_fences` and `Farm.harvest` return: plans to print, or to show in a notebook."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from farmcalc.drawing.web import captioned, row_of

if TYPE_CHECKING:
    from farmcalc.farm import Farm


@dataclass(frozen=True)
class Layout:
    """One way to fence. `after` has the fences built and paid for, and the animals that fit."""

    after: Farm
    fences: int  # how many are new
    wood: int
    gain: int  # points, over building nothing
    capacity: int  # of all the places for animals together
    homeless: dict[str, int]
    notes: list[str]

    def _lines(self) -> list[str]:
        homeless = [f"no room for {n} of the {animal}" for animal, n in self.homeless.items()]
        points = "point" if abs(self.gain) == 1 else "points"
        title = f"{self.gain:+} {points} for {self.wood} wood"
        return [title, f"room for {self.capacity} animals", *homeless, *self.notes]

    def __str__(self) -> str:
        return f"{'; '.join(self._lines())}\n{self.after}"

    def _repr_html_(self) -> str:
        return captioned(self.after.to_svg(), self._lines())


class Layouts(list[Layout]):
    """The best layouts, best first. It is empty if no fence can be built."""

    def __str__(self) -> str:
        return "\n\n".join(map(str, self)) or "No fence can be built."

    def _repr_html_(self) -> str:
        return row_of([layout._repr_html_() for layout in self]) if self else str(self)


@dataclass(frozen=True)
class Harvest:
    """The best way through one harvest. `begging` and `people_in_bed` are what it adds."""

    round: int
    food_needed: int
    fuel_needed: int
    begging: int
    fuel_short: int
    people_in_bed: int
    steps: list[str]
    after: Farm
    notes: list[str]

    def _lines(self) -> list[str]:
        fuel = f" and {self.fuel_needed} fuel" if self.fuel_needed else ""
        return [
            f"Round {self.round} needs {self.food_needed} food{fuel}",
            *[f"{number}. {step}" for number, step in enumerate(self.steps, 1)],
            *[f"note: {note}" for note in self.notes],
        ]

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _repr_html_(self) -> str:
        return row_of(
            [captioned("", self._lines()), captioned(self.after.to_svg(), ["Afterwards"])]
        )
