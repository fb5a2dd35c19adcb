"""Effects that combine other effects."""

from __future__ import annotations

from collections.abc import Callable

from mypy_extensions import mypyc_attr

from farmcalc.engine.effect import DONE, FARM, MAYBE, NO, SKIP, YES, Effect, Move
from farmcalc.engine.events import Cause, Event
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.engine.triggers import fire
from farmcalc.rules.farmyard import Farmyard


class Condition:
    """Something that is true or not of a player, with its words."""

    def __init__(self, text: str, test: Callable[[State, Player], bool]) -> None:
        self.text = text
        self.test = test


@mypyc_attr(allow_interpreted_subclasses=True)
class Wrapper(Effect):
    """An effect that offers the moves of another."""

    def __init__(self, text: str, inner: Effect) -> None:
        super().__init__(text, inner.automatic, inner.fallible, inner.wants)
        self.inner = inner
        self.boundary = inner.boundary

    def run(self, state: State, player: Player, cause: Cause) -> None:
        self.inner.run(state, player, cause)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return self.inner.moves(state, player, cause)

    def parts(self) -> list[Effect]:
        return [self.inner]


class May(Wrapper):
    """The player may do it, or not."""

    def __init__(self, inner: Effect) -> None:
        super().__init__(f"you may {inner.text}", inner)
        self.automatic = False
        self.fallible = False

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        moves = self.inner.moves(state, player, cause)
        return moves if moves and moves[-1] is SKIP else [*moves, SKIP]


class IfAble(Wrapper):
    """The player must do it if they can."""

    def __init__(self, inner: Effect) -> None:
        super().__init__(inner.text, inner)
        self.fallible = False


def unfailing(effect: Effect) -> Effect:
    return IfAble(effect) if effect.fallible else effect


class If(Wrapper):
    """The effect, where a condition holds when its turn comes. Otherwise nothing."""

    def __init__(self, condition: Condition, inner: Effect) -> None:
        super().__init__(f"if {condition.text}, {inner.text}", inner)
        self.condition = condition
        self.fallible = False

    def run(self, state: State, player: Player, cause: Cause) -> None:
        if self.condition.test(state, player):
            self.inner.run(state, player, cause)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return self.inner.moves(state, player, cause) if self.condition.test(state, player) else []


class OnlyIf(If):
    """An effect that is impossible unless a condition holds."""

    def __init__(self, condition: Condition, inner: Effect) -> None:
        super().__init__(condition, inner)
        self.text = f"{inner.text} (if {condition.text})"
        self.automatic = False
        self.fallible = True


class Limited(Wrapper):
    """An effect that its card grants only so many times in the game, or in each round."""

    def __init__(self, times: int, inner: Effect, each_round: bool = False) -> None:
        count = {1: "once", 2: "twice"}.get(times, f"{times} times")
        super().__init__(f"{inner.text} ({count} a {'round' if each_round else 'game'})", inner)
        self.times = times
        self.each_round = each_round
        self.fallible = not inner.automatic
        self._count = Do("", self._count_use)

    def uses_left(self, player: Player, cause: Cause) -> int:
        key = f"{cause.card_id} used"
        return self.times - (player.times_used(key) if self.each_round else player.counter(key))

    def _count_use(self, state: State, player: Player, cause: Cause) -> None:
        key = f"{cause.card_id} used"
        if self.each_round:
            player.note_use(key)
        else:
            player.set_counter(key, player.counter(key) + 1)

    def run(self, state: State, player: Player, cause: Cause) -> None:
        if self.uses_left(player, cause) > 0:
            self._count_use(state, player, cause)
            self.inner.run(state, player, cause)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        if self.uses_left(player, cause) <= 0:
            return []
        moves = self.inner.moves(state, player, cause)
        return [move if move is SKIP else move.followed_by(self._count) for move in moves]


class Sequence(Effect):
    """Effects one after another."""

    def __init__(self, *steps: Effect) -> None:
        texts = [step.text for step in steps if step.text]
        super().__init__(", then ".join(texts))
        self.steps = list(steps)
        self.fallible = any(step.fallible for step in steps)
        self.automatic = steps[0].automatic and not self.fallible
        self._fails_later: bool = any(step.fallible for step in steps[1:])
        for step in steps:
            if step.fallible or step is steps[0]:
                self.wants |= step.wants

    def run(self, state: State, player: Player, cause: Cause) -> None:
        state.push_all(self.steps, player.seat, cause)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        first = self.steps[0]
        if first.fallible or first.automatic:
            moves = first.moves(state, player, cause)
        else:
            moves = [Move(_Begin(first), cause, first.text)]
        for step in self.steps[1:]:
            moves = [move.followed_by(step) for move in moves]
        return moves

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        first = self.steps[0].outlook(state, player, cause)
        return min(first, MAYBE) if self._fails_later else first

    def parts(self) -> list[Effect]:
        return self.steps


class _Begin(Wrapper):
    """Stands for an effect that may offer no move, so that what follows it still happens."""

    def __init__(self, inner: Effect) -> None:
        super().__init__(inner.text, inner)

    def run(self, state: State, player: Player, cause: Cause) -> None:
        state.push(self.inner, player.seat, cause)


class Either(Effect):
    """One of several effects."""

    def __init__(self, *options: Effect) -> None:
        super().__init__(" or ".join([option.text for option in options]))
        self.options = list(options)
        self.fallible = all(option.fallible for option in options)
        for option in options:
            self.wants |= option.wants

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for option in self.options:
            found.extend(option.moves(state, player, cause))
        return found

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        best = NO
        for option in self.options:
            outlook = option.outlook(state, player, cause)
            if outlook == YES:
                return YES
            best = max(best, outlook)
        return best

    def parts(self) -> list[Effect]:
        return self.options


def and_or(first: Effect, second: Effect) -> Effect:
    """Return either effect or both, in any order, one finished before the other begins."""
    both = Either(Sequence(first, May(second)), Sequence(second, May(first)))
    both.text = f"{first.text} and/or {second.text}"
    return both


class Do(Effect):
    """A plain function, for what the vocabulary has no word for. It may push further effects."""

    def __init__(self, text: str, deed: Callable[[State, Player, Cause], None]) -> None:
        super().__init__(text, automatic=True)
        self.deed = deed

    def run(self, state: State, player: Player, cause: Cause) -> None:
        self.deed(state, player, cause)


class Depending(Effect):
    """Whichever effect `pick` returns when its turn comes. None stands for nothing."""

    def __init__(
        self,
        text: str,
        pick: Callable[[State, Player, Cause], Effect | None],
        wants: int = FARM - 1,
        fallible: bool = False,
    ) -> None:
        super().__init__(text, fallible=fallible, wants=wants)
        self.pick = pick

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        effect = self.pick(state, player, cause)
        return [] if effect is None else effect.moves(state, player, cause)

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        effect = self.pick(state, player, cause) if self.fallible else None
        if effect is not None and effect.fallible:
            return effect.outlook(state, player, cause)
        return super().outlook(state, player, cause)


class EachPlayer(Effect):
    """The effect for every player, clockwise from this one; or only for the `others`."""

    def __init__(self, inner: Effect, others: bool = False) -> None:
        who = "each other player" if others else "each player"
        super().__init__(f"for {who}: {inner.text}", automatic=True)
        self.inner = unfailing(inner)
        self.others = others

    def run(self, state: State, player: Player, cause: Cause) -> None:
        seats = len(state.players)
        for step in range(seats - 1, 0 if self.others else -1, -1):
            state.push(self.inner, (player.seat + step) % seats, cause)

    def parts(self) -> list[Effect]:
        return [self.inner]


@mypyc_attr(allow_interpreted_subclasses=True)
class Repeated(Effect):
    """An action of one or more like steps, at most `limit` if that is set. It ends in an event."""

    def __init__(self, text: str, event: str, wants: int, limit: int) -> None:
        super().__init__(text, fallible=True, wants=wants)
        self.event = event
        self.limit = limit

    def steps(self, state: State, player: Player, cause: Cause, by: Effect) -> list[Move]:
        """Return the possible next steps, as moves that `by` performs."""
        raise NotImplementedError

    def take_step(self, state: State, player: Player, move: Move) -> None:
        raise NotImplementedError

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return self.steps(state, player, cause, self)

    def perform(self, state: State, player: Player, move: Move) -> None:
        state.push(_Further(self, 1, player.farmyard), player.seat, move.cause)
        self.take_step(state, player, move)


class _Further(Effect):
    def __init__(self, action: Repeated, count: int, before: Farmyard) -> None:
        super().__init__(action.text, count == action.limit, False, action.wants)
        self.action = action
        self.count = count
        self.before = before

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        moves = self.action.steps(state, player, cause, self)
        moves.append(Move(self, cause, DONE))
        return moves

    def perform(self, state: State, player: Player, move: Move) -> None:
        if move.verb == DONE:
            self.run(state, player, move.cause)
        else:
            state.push(_Further(self.action, self.count + 1, self.before), player.seat, move.cause)
            self.action.take_step(state, player, move)

    def run(self, state: State, player: Player, cause: Cause) -> None:
        kind = self.action.event
        if kind in state.listeners:
            event = Event(kind, player.seat, cause.space, amount=self.count, before=self.before)
            fire(state, event)
