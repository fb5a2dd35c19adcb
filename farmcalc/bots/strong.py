"""The strong bot: it plays its best few turns out to the end of the round."""

from __future__ import annotations

from farmcalc.bots.lookahead import Line
from farmcalc.bots.network import Floats
from farmcalc.bots.quick import QuickBot
from farmcalc.engine.legality import advance, play
from farmcalc.engine.state import State
from farmcalc.engine.turns import has_turn
from farmcalc.rules.farm import ROUNDS

_WIDTH = 4  # turns that are played out
_SOLO_WIDTH = 6
_MARGIN = 1.5  # points; a turn that looks worse than this by itself is dropped
_FIRST_LOOK = 0.3  # its share in the verdict, which damps the errors of one playout


def best_of_each(options: list[Line], values: Floats) -> list[int]:
    """Return the index of the best line for each first move, best first."""
    firsts: dict[int, int] = {}
    for index in (-values).argsort(kind="stable").tolist():
        firsts.setdefault(id(options[index].moves[0]), index)
    return list(firsts.values())


class StrongBot(QuickBot):
    most_doubt = 5.0

    def best_line(self, state: State, seat: int) -> Line:
        if not state.working:
            return super().best_line(state, seat)
        return self.ranked(state, seat)[0][0]

    def ranked(self, state: State, seat: int, at_least: int = 1) -> list[tuple[Line, float]]:
        """Return the best lines with different first moves and their values, best first."""
        options = self.options(state)
        values = self.weigh(options, seat)
        order = best_of_each(options, values)
        width = _SOLO_WIDTH if state.setup.solo else _WIDTH
        close = [i for i in order[:width] if values[i] >= values[order[0]] - _MARGIN]
        close = order[: max(len(close), at_least)]
        found = []
        for index in close:
            line, value = options[index], float(values[index])
            if len(close) > 1 and state.working:
                value = _FIRST_LOOK * value + (1 - _FIRST_LOOK) * self._play_on(line, seat, value)
            found.append((line, value))
        return sorted(found, key=lambda pair: -pair[1])

    def _play_on(self, line: Line, seat: int, value: float) -> float:
        """Let quick bots go on until the player's last turn of the round; alone, of the next."""
        state = line.state.copy()
        last_round = min(ROUNDS, state.round + state.setup.solo)
        judge = self.judge(state)
        bots = [QuickBot(judge) for _ in state.players]
        while state.round < last_round or (
            state.working and state.round == last_round and has_turn(state, state.players[seat])
        ):
            state.halting = False
            advance(state)
            while state.stack is not None and state.stack.seat != seat:
                play(state, bots[state.stack.seat].decide(state))
            if state.stack is None or state.round > last_round:
                break
            options = self.options(state)
            values = self.weigh(options, seat)
            best = int(values.argmax())
            state, value = options[best].state, float(values[best])
        return value
