"""What a strategy wants, and how far a game gave it that."""

from collections.abc import Sequence
from dataclasses import dataclass

from farmcalc.engine.dealing import DRAFT
from farmcalc.engine.effect import Move
from farmcalc.engine.playing import PlayCard
from farmcalc.engine.special_actions import ExtraSpecialAction, TakeSpecialAction
from farmcalc.engine.state import Entry
from farmcalc.rules.farm import ROUNDS, FarmState
from farmcalc.strategies.measures import MEASURES, count


def is_special_action(move: Move) -> bool:
    return isinstance(move.effect, (TakeSpecialAction, ExtraSpecialAction))


def does(move: Move, action: str) -> bool:
    """Say whether a move takes the space or special action, or the card, of this name."""
    if move.card is not None and (move.verb == DRAFT or isinstance(move.effect, PlayCard)):
        return move.card.name == action
    if move.space is None:
        return move.what == action and is_special_action(move)
    return action in (move.space.name, move.space.kind)


def _times(action: str, moves: Sequence[Entry]) -> int:
    return sum(entry.round > 0 and does(entry.move, action) for entry in moves)


@dataclass(frozen=True)
class Goal:
    """To have so much of a measure at the end of a round. Progress earns its share of `worth`."""

    what: str
    at_least: int
    by_round: int
    worth: float

    def __str__(self) -> str:
        what = self.what.replace("_", " ")
        if self.what in MEASURES:
            one = "person" if what == "people" else what.removesuffix("s")
            what = f"{self.at_least} {one if self.at_least == 1 else what}"
        return f"{what} by round {self.by_round}"


@dataclass(frozen=True)
class Rule:
    """An action that is `forced` whenever it is possible in these rounds, or else forbidden."""

    action: str
    forced: bool
    first: int = 1
    last: int = ROUNDS

    def holds_in(self, round: int) -> bool:
        if round == 0:  # A draft seeks the cards that will be forced, and shuns the useless.
            return self.forced or (self.first, self.last) == (1, ROUNDS)
        return self.first <= round <= self.last

    def __str__(self) -> str:
        return f"{'' if self.forced else 'no '}{self.action} in rounds {self.first} to {self.last}"


@dataclass(frozen=True)
class Strategy:
    """`prefer` gives extra points for each unit of a measure, and `actions` for each use."""

    name: str
    summary: str = ""
    bot: str = "quick"
    prefer: tuple[tuple[str, float], ...] = ()
    actions: tuple[tuple[str, float], ...] = ()
    goals: tuple[Goal, ...] = ()
    rules: tuple[Rule, ...] = ()
    hand: tuple[str, ...] = ()  # card ids

    def leaning(self, farm: FarmState, moves: Sequence[Move], round: int) -> float:
        """Return the extra points for some moves and the farm that they lead to."""
        points = sum(worth * count(what, farm) for what, worth in self.prefer)
        for action, worth in self.actions:
            points += worth * any(does(move, action) for move in moves)
        for goal in self.goals:
            if round <= goal.by_round:
                points += goal.worth * min(1.0, count(goal.what, farm) / goal.at_least)
        return points

    def kept(self, farms: Sequence[FarmState], moves: Sequence[Entry]) -> dict[str, bool]:
        """Say which goals and rules a player kept, from their farm after each round and moves."""
        found = {
            str(goal): any(count(goal.what, f) >= goal.at_least for f in farms[: goal.by_round])
            for goal in self.goals
        }
        for rule in self.rules:
            during = [entry for entry in moves if rule.holds_in(entry.round)]
            found[str(rule)] = bool(_times(rule.action, during)) == rule.forced
        return found

    def amounts(self, farm: FarmState, moves: Sequence[Entry]) -> dict[str, int]:
        """Return how much a player got of each preference."""
        return {
            **{
                f"{what.replace('_', ' ')} at the end": count(what, farm) for what, _ in self.prefer
            },
            **{f"{action}, times": _times(action, moves) for action, _ in self.actions},
        }
