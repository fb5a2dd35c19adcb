"""The result of scoring a farm or a game."""

from dataclasses import dataclass, field
from typing import Any

from farmcalc.rules.farm import Position


@dataclass(frozen=True)
class Problem:
    """A fault: an impossible farm, a wrong claim or an illegal move."""

    code: str
    message: str


@dataclass(frozen=True)
class CardBonus:
    """The bonus points from one card, and how they came about."""

    card: str
    points: int
    how: str = ""


@dataclass(frozen=True)
class TeamScore:
    """The joint score of two partners."""

    players: tuple[str, str]
    total: int
    rank: int


@dataclass
class Score:
    """One player's points, with what is wrong (`problems`) and what was assumed (`notes`)."""

    name: str
    categories: dict[str, int]
    rank: int = 1
    tie_break: int = 0
    bonuses: list[CardBonus] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    team: TeamScore | None = None  # in team play, where `rank` is the team's too

    @property
    def total(self) -> int:
        return sum(self.categories.values())

    def to_dict(self) -> dict[str, Any]:
        """Return the score as `farmcalc score --json` prints it."""
        return {
            "name": self.name,
            "total": self.total,
            "rank": self.rank,
            "tie_break": self.tie_break,
            "categories": dict(self.categories),
            "bonuses": [vars(bonus) for bonus in self.bonuses],
            "problems": [vars(problem) for problem in self.problems],
            "notes": list(self.notes),
            **({"team": vars(self.team)} if self.team else {}),
        }


@dataclass
class ScoredGame:
    """The scores of one game. `position` is there when the farms themselves are known."""

    players: list[Score]
    label: str = ""
    position: Position | None = None
    date: str | None = None  # as in 2024-03-31
