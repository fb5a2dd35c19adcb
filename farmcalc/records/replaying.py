"""Playing a record again, and finding its first illegal move.

Each player's moves of a round wait in a queue. At every decision the next one is tried; where it
does not fit, the routine answer is given if there is one. Written moves that the engine made by
itself are ticked off. So a record does not depend on which trivial decisions are asked.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from farmcalc.engine.effect import DONE, SKIP, Move
from farmcalc.engine.events import THE_RULES, Cause
from farmcalc.engine.setup import Setup
from farmcalc.engine.spaces import CardSpace
from farmcalc.engine.special_actions import SPECIAL_CARDS
from farmcalc.engine.state import Entry, Observer, State
from farmcalc.engine.turns import TURN
from farmcalc.errors import IllegalMoveError
from farmcalc.files.values import at
from farmcalc.game import Game, begin
from farmcalc.move_texts import matching, plain
from farmcalc.records.inference import inferred
from farmcalc.records.record import Record, Step
from farmcalc.refusals import broken_rule, is_asked_for, why_illegal
from farmcalc.rules.goods import ANIMALS, FOOD, NAMES, Goods, amount_of

ROUTINE = (SKIP.verb, DONE, "continue")
_FEEDING = re.compile(r"feed(?: (\d{1,9}))?(?:, begging for (\d{1,9}))?")


@dataclass(frozen=True)
class Fault:
    """The first illegal move. `turn` counts all players' turns in its round."""

    step: Step
    turn: int
    name: str
    reason: str

    def __str__(self) -> str:
        step = self.step
        when = "harvest" if step.late else f"turn {self.turn}"
        when = f"round {step.round}, {when}" if step.round else "before round 1"
        place = f" ({step.place})" if step.place else ""
        return f"{when}{place}: {self.name} cannot play {step.text!r}: {self.reason}"


@dataclass
class Replay:
    """How far a record got, with the position after each round and what had to be assumed."""

    game: Game
    fault: Fault | None = None
    after_round: dict[int, State] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def replay(record: Record, observer: Observer | None = None) -> Game:
    """Return the game after a record's last move. An illegal one raises an IllegalMoveError."""
    result = follow(record, observer)
    if result.fault:
        raise IllegalMoveError(f"{record.label}: {result.fault}".removeprefix(": "))
    return result.game


def follow(
    record: Record,
    observer: Observer | None = None,
    before_move: Callable[[Game, Move], None] | None = None,
) -> Replay:
    """Play a record as far as it is legal. `before_move` sees each decision with its answer."""
    follower = _Follower(record, _Witness(observer), before_move)
    try:
        follower.run()
    except _Stop as stop:
        follower.result.fault, follower.result.game = stop.args
    result = follower.result
    result.game.state.observer = observer
    if result.fault:
        last = result.fault.step.round
        result.after_round = {n: state for n, state in result.after_round.items() if n < last}
    return result


def routine_move(moves: list[Move]) -> Move | None:
    """Return what a player does who has nothing to write down, if that is clear."""
    answers = [move for move in moves if not move.any_time]
    for verb in (SKIP.verb, DONE, "breed"):
        if fitting := [move for move in answers if move.verb == verb]:
            return fitting[0] if len(fitting) == 1 else None
    if answers and all(move.verb == "heat" for move in answers):
        return max(answers, key=lambda move: move.amount)
    return answers[0] if len(answers) == 1 and answers[0].verb else None


def turn_openers(setup: Setup) -> set[str]:
    """Return the moves that begin a turn, without their price: spaces and special actions."""
    spaces = [space for group in (setup.spaces, *setup.stages) for space in group]
    spaces += [own.space for card in setup.deck_of() for own in card.of(CardSpace)]
    names = [space.name for space in spaces]
    if setup.moor:
        names += [action.name for card in SPECIAL_CARDS for action in card.actions]
        names.append("Infirmary from bed")
    return {plain(name) for name in names}


class _Stop(Exception):
    pass


class _Witness(Observer):
    """Keeps what happens without a move, and passes all on to the caller's observer."""

    def __init__(self, other: Observer | None) -> None:
        self.other = other
        self.after_round: dict[int, State] = {}
        self.fed: dict[tuple[int, int], int] = {}
        self.born: dict[tuple[int, int], list[str]] = {}

    def transfer(self, state: State, seat: int, items: Goods, sign: int, cause: Cause) -> None:
        if state.harvesting and cause is THE_RULES:
            key = state.round, seat
            if sign < 0:
                self.fed[key] = self.fed.get(key, 0) + amount_of(items, FOOD)
            else:
                self.born.setdefault(key, []).extend(NAMES[g] for g, _ in items if g in ANIMALS)
        if self.other:
            self.other.transfer(state, seat, items, sign, cause)

    def round_ended(self, state: State) -> None:
        self.after_round[state.round] = state.copy()
        if self.other:
            self.other.round_ended(state)


class _Follower:
    def __init__(
        self, record: Record, witness: _Witness, before_move: Callable[[Game, Move], None] | None
    ) -> None:
        with at(record.label):
            beginning, notes = inferred(record)
            self.game = begin(record.options, record.seed or 0, beginning, witness)
        self.result = Replay(self.game, None, witness.after_round, notes)
        self.record = record
        self.steps = record.steps
        self.witness = witness
        self.before_move = before_move
        self.texts = [plain(step.text) for step in self.steps]
        self.queues: list[deque[int]] = [deque() for _ in self.game.players]
        for index, step in enumerate(self.steps):
            self.queues[step.seat].append(index)
        openers = turn_openers(self.game.state.setup)
        self.opens_turn = [text.partition(" for ")[0] in openers for text in self.texts]
        self.turns = [index for index, opens in enumerate(self.opens_turn) if opens]
        self.refused: dict[int, list[Game]] = {}  # where a step was tried in vain
        self.instead: dict[int, Move] = {}  # the forced move that a step contradicts
        self.latest: dict[int, int] = {}  # by seat, the step that was played last
        self.seen: Entry | None = None

    def run(self) -> None:
        game = self.game
        self._tick_off()
        while not game.is_over and (any(self.queues) or not self.record.paused):
            self._check_left_over()
            if not self._decide():
                break
            self._tick_off()
        self._check_left_over()
        if any(self.queues):
            self._check_turn_finished()
            raise self._refuse(self._heads()[0])

    def _check_turn_finished(self) -> None:
        """Blame a choice that is missing or wrong on its player, not on whoever comes next."""
        game = self.game
        frame = game.state.stack
        if frame is None or frame.effect is TURN or frame.seat not in self.latest:
            return
        queue = self.queues[frame.seat]
        if queue and queue[0] in self.refused and not self.opens_turn[queue[0]]:
            raise self._refuse(queue[0])
        if self.steps[self.latest[frame.seat]].round == game.round:
            choices = "; ".join(str(move) for move in game.state.legal[:3])
            reason = (
                f"it leaves the player to {_task(game)}, and no choice follows, as in: {choices}"
            )
            raise self._stop(self.latest[frame.seat], reason, game)

    def _heads(self) -> list[int]:
        return sorted(queue[0] for queue in self.queues if queue)

    def _decide(self) -> bool:
        """Answer one decision. Return False if the record has no answer."""
        game = self.game
        queue = self.queues[game.seat]
        while queue and self._is_due(queue[0]):
            index = queue[0]
            if move := self._move_for(index):
                if self.opens_turn[index] and not move.verb:
                    self._check_earlier(index)
                self._play(move)
                self._done(index, move)
                return True
            if self.texts[index] not in ROUTINE:
                self.refused.setdefault(index, []).append(game.copy())
                break
            queue.popleft()
        move = routine_move(game.state.legal)
        if move is None:
            return False
        if move.verb in ("feed", "heat") and move.gloss:
            if not any(self.queues):
                return False
            name = game.players[game.seat].name
            self.result.notes.append(
                f"round {game.round}: '{move.verb}' is not written for {name}, "
                f"and is taken as '{move}'"
            )
        self._play(move)
        return True

    def _play(self, move: Move) -> None:
        if self.before_move:
            self.before_move(self.game, move)
        self.game.play(move)

    def _is_due(self, index: int) -> bool:
        state, step = self.game.state, self.steps[index]
        if step.round != state.round:
            return step.round < state.round
        if step.late:
            return not state.working and not state.players[step.seat].at_home
        first, last = bisect_left(self.turns, self._heads()[0]), bisect_left(self.turns, index)
        return not (state.working and any(self._waits(self.turns[n]) for n in range(first, last)))

    def _waits(self, index: int) -> bool:
        queue = self.queues[self.steps[index].seat]
        return bool(queue) and queue[0] <= index

    def _wording(self, index: int) -> str:
        return "feed" if _FEEDING.fullmatch(self.texts[index]) else self.texts[index]

    def _move_for(self, index: int) -> Move | None:
        game = self.game
        found = matching(game.state.legal, self._wording(index), game.players[game.seat].farmyard)
        if self.steps[index].round < game.round:
            found = [move for move in found if move.any_time]
        # Which of the empty fields is sown hardly matters, so it need not be written.
        if (
            len(found) > 1
            and len({(m.verb, m.good) for m in found}) == 1
            and found[0].verb == "sow"
        ):
            return min(found, key=lambda move: (not move.where, move.where))
        if len(found) > 1:
            choices = "; ".join(str(move) for move in found[:8])
            raise self._stop(index, f"it could be any of: {choices}", game)
        return found[0] if found else None

    def _done(self, index: int, move: Move) -> None:
        step = self.steps[index]
        self.latest[step.seat] = self.queues[step.seat].popleft()
        if claim := _FEEDING.fullmatch(self.texts[index]):
            paid = self.witness.fed.get((step.round, step.seat), 0)
            stated = [int(claim[1] or paid), int(claim[2] or 0)]
            if (claim[1] or claim[2]) and stated != [paid, move.amount]:
                reason = (
                    f"the family needs {paid + move.amount} food, of which {paid} is in the supply "
                    f"and {move.amount} must be begged"
                )
                raise self._stop(index, reason, self.game)

    def _tick_off(self) -> None:
        """Strike out the written moves that the engine has made by itself."""
        entries = []
        entry = self.game.state.log
        while entry is not self.seen and entry is not None:
            entries.append(entry)
            entry = entry.previous
        self.seen = self.game.state.log
        for entry in reversed(entries):
            if entry.forced:
                self._tick_off_one(entry)

    def _tick_off_one(self, entry: Entry) -> None:
        queue = self.queues[entry.seat]
        for position, index in enumerate(queue):
            if self.steps[index].round > entry.round:
                return
            if matching([entry.move], self._wording(index)) or self._same_pasture(index, entry):
                for _ in range(position):
                    queue.popleft()
                self._done(index, entry.move)
                return
            if self.texts[index].partition(" ")[0] == entry.move.verb.partition(" ")[0]:
                self.instead.setdefault(index, entry.move)
            if self.texts[index] not in ROUTINE or str(entry.move) in ROUTINE:
                return

    def _same_pasture(self, index: int, entry: Entry) -> bool:
        """Say whether a step names the other half of a pasture that a forced move divided."""
        verb, _, names = self.texts[index].partition(" ")
        yard = self.game.players[entry.seat].farmyard
        return verb == entry.move.verb == "fence" and any(
            set(yard.grid.phrase(pasture).split()) == set(names.upper().split())
            and yard.grid.around(pasture) & entry.move.where
            for pasture in yard.pastures
        )

    def _check_left_over(self) -> None:
        """Deal with the steps of past rounds that no decision has used."""
        game = self.game
        for queue in self.queues:
            while queue and (game.is_over or self.steps[queue[0]].round < game.round):
                if self.texts[queue[0]].startswith("breed"):
                    self._check_births(queue[0])
                elif self.texts[queue[0]] not in ROUTINE:
                    break
                queue.popleft()
        for index in self._heads():
            if self.steps[index].round < game.round and not self._is_any_time(index):
                raise self._refuse(index)

    def _check_births(self, index: int) -> None:
        step = self.steps[index]
        born = self.witness.born.get((step.round, step.seat), [])
        named = set(re.findall(r"\w+", self.texts[index])[1:])
        if named and named - {"nothing", "and"} != set(born):
            reason = (
                "a kind breeds if there are 2 of it and room for the newborn; "
                f"here: {' + '.join(born) or 'nothing'}"
            )
            raise self._stop(index, reason, self.game)

    def _check_earlier(self, index: int) -> None:
        """A turn begins, so all that is written before it must be done, or able to wait."""
        for queue in self.queues:
            while queue and queue[0] < index and self.texts[queue[0]] in ROUTINE:
                queue.popleft()
        for earlier in self._heads():
            if earlier < index and not self._is_any_time(earlier):
                raise self._refuse(earlier)

    def _is_any_time(self, index: int) -> bool:
        state = self.game.state
        player = state.players[self.steps[index].seat]
        return bool(matching(player.conversions.moves(state, player), self.texts[index]))

    def _refuse(self, index: int) -> _Stop:
        step, game = self.steps[index], self.game
        tried = self.refused.get(index, [])
        for then in tried:
            if then.round == step.round and is_asked_for(then.state, step.text):
                return self._stop(index, why_illegal(then.state, step.text), then)
        if index in self.instead:
            rule = broken_rule(game.state, step.seat, step.text, sites_only=True)
            return self._stop(index, rule or f"the only legal move is {self.instead[index]}", game)
        then = tried[0] if tried else game
        return self._stop(index, self._out_of_place(index, then), then)

    def _out_of_place(self, index: int, then: Game) -> str:
        step, game = self.steps[index], self.game
        placing = self.opens_turn[index]
        if not game.is_over and (step.round > game.round or (step.late and game.state.working)):
            name = game.players[game.seat].name
            return f"round {game.round} is not over: {name} is still to {_task(game)}"
        if step.late and step.round not in game.state.setup.harvest_rounds:
            return f"round {step.round} has no harvest"
        if placing and (game.is_over or step.round < game.round):
            return f"all of the player's people are placed, and round {step.round} is over"
        if not placing and (rule := broken_rule(then.state, step.seat, step.text)):
            return rule
        if not game.is_over and game.seat == step.seat and step.round == game.round:
            return why_illegal(game.state, step.text)
        if placing:
            return f"it is out of turn: {game.players[game.seat].name} is to {_task(game)}"
        return "no action space or card allows it at this point"

    def _stop(self, index: int, reason: str, game: Game) -> _Stop:
        step = self.steps[index]
        turn = max(1, sum(i <= index and self.steps[i].round == step.round for i in self.turns))
        return _Stop(Fault(step, turn, game.players[step.seat].name, reason), game)


def _task(game: Game) -> str:
    assert game.decision is not None
    return game.decision.question.removeprefix("you may ").replace("your ", "their ")
