"""The quick bot: it tries the ways to finish its turn, and takes the one that looks best."""

from __future__ import annotations

from farmcalc.bots.judge import Judge, network_name, shipped
from farmcalc.bots.lookahead import Line, lines, openings, same_move
from farmcalc.bots.network import Floats
from farmcalc.bots.new_cards import best_draw, draws_cards
from farmcalc.bots.variants import kindling, variant_values
from farmcalc.engine.effect import Frame, Move
from farmcalc.engine.state import State
from farmcalc.game import Game

_MOST_REPLANS = 20  # at one decision


class QuickBot:
    """A subclass gets a leaning by overriding `promising`, `options` or `weigh`."""

    most_doubt = 2.5  # in log odds; a space that is less likely to be the best is not tried

    def __init__(self, judge: Judge | None = None) -> None:
        self._judge = judge
        self._plan: list[Move] = []
        self._decision: Frame | None = None
        self._replans = 0

    def choose(self, game: Game) -> Move:
        return self.decide(game.state)

    def decide(self, state: State) -> Move:
        """Return the next move of the plan, making a new one if it has run out or gone wrong."""
        frame = state.stack
        assert frame is not None
        while self._plan and not frame.effect.boundary:
            planned = self._plan.pop()
            for move in state.legal:
                if same_move(move, planned):
                    return move
            self._plan.clear()
        if state.setup.variants and (step := kindling(state, frame.seat)) is not None:
            return step
        if draws_cards(state):
            return best_draw(state, frame.seat, self.judge(state))
        self._replans = self._replans + 1 if frame is self._decision else 0
        self._decision = frame
        plain = [move for move in state.legal if not move.any_time]
        if self._replans > _MOST_REPLANS and plain:  # Some exchanges undo each other for free.
            return plain[0]
        first, *rest = self.best_line(state, frame.seat).moves
        self._plan = rest[::-1]
        return first

    def judge(self, state: State) -> Judge:
        if self._judge is None:
            self._judge = Judge(shipped(network_name(state.setup)))
        return self._judge

    def options(self, state: State) -> list[Line]:
        """Return the lines to choose from: at least one."""
        moves = openings(state)
        if len(moves) > 1:
            assert state.stack is not None
            self.judge(state).look_at(state, state.stack.seat)
            moves = self.promising(state, moves)
        return lines(state, moves)

    def promising(self, state: State, moves: list[Move]) -> list[Move]:
        """Return the openings of a turn that are worth trying."""
        doubts = self.judge(state).doubts(state.setup, moves)
        return [move for move, doubt in zip(moves, doubts, strict=True) if doubt < self.most_doubt]

    def weigh(self, options: list[Line], seat: int) -> Floats:
        """Return what each line is worth to the player, in points."""
        state = options[0].state
        if state.setup.variants:
            return variant_values(options, seat, self.judge(state))
        return self.judge(state).line_values(options, seat)

    def best_line(self, state: State, seat: int) -> Line:
        options = self.options(state)
        if len(options) == 1:
            return options[0]
        return options[int(self.weigh(options, seat).argmax())]
