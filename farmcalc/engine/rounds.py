"""The course of a round, and the end of the game."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.effect import ANYTHING, Effect, Move
from farmcalc.engine.events import (
    EVERYONE,
    GAME_END,
    RETURN_HOME,
    REVEAL,
    ROUND_END,
    ROUND_START,
    THE_RULES,
    WORK_END,
    Cause,
    Event,
)
from farmcalc.engine.flow import EachPlayer
from farmcalc.engine.player import UNUSED, Player
from farmcalc.engine.state import State
from farmcalc.engine.triggers import Reaction, push_reactions, reactions
from farmcalc.engine.turns import Announce, WorkPhase
from farmcalc.rules.farm import ROUNDS
from farmcalc.rules.goods import FOOD, FUEL


class NextRound(Effect):
    def __init__(self) -> None:
        super().__init__("", automatic=True)
        self.boundary = True

    def run(self, state: State, player: Player, cause: Cause) -> None:
        if state.round and state.observer is not None:
            state.observer.round_ended(state)
        if state.round == ROUNDS:
            state.push_all(state.setup.ending, state.starting_player)
        else:
            state.round += 1
            state.push(self, 0, THE_RULES)
            state.push_all(state.setup.round, state.starting_player)


NEXT_ROUND: Final = NextRound()
_ROUND_START: Final = Event(ROUND_START)


class Preparation(Effect):
    """A round card is turned up, spaces fill, and players get what cards have promised."""

    def run(self, state: State, player: Player, cause: Cause) -> None:
        state.open_space(state.round_cards[0])
        state.round_cards = state.round_cards[1:]
        for index, space in enumerate(state.spaces):
            if space.rate:
                state.stock[index] += space.rate
        due: list[Reaction] = []
        for each in state.players:
            each.newborns = 0
            each.at_home = each.people - each.people_in_bed
            each.passed = False
            each.gathered = 0
            each.used = UNUSED
            if each.promises:
                for promise in each.promises:
                    if promise.round == state.round:
                        due.append(Reaction(each.seat, promise.effect, promise.cause))
                each.promises = tuple([p for p in each.promises if p.round > state.round])
        if REVEAL in state.listeners:
            due += reactions(state, Event(REVEAL, space=state.spaces[-1]))
        push_reactions(state, due + reactions(state, _ROUND_START), EVERYONE)


class ReturningHome(Effect):
    """Cards that react to this phase still see where the people stand."""

    def run(self, state: State, player: Player, cause: Cause) -> None:
        ending, state.working = state.working, False
        if ending and WORK_END in state.listeners:
            state.push(self, player.seat, cause)
            push_reactions(state, reactions(state, Event(WORK_END)), EVERYONE)
        elif RETURN_HOME in state.listeners:
            state.push(_CLEAR_BOARD, player.seat, cause)
            push_reactions(state, reactions(state, Event(RETURN_HOME)), EVERYONE)
        else:
            _CLEAR_BOARD.run(state, player, cause)


class _ClearBoard(Effect):
    def run(self, state: State, player: Player, cause: Cause) -> None:
        state.closed = 0
        state.placed = ()


_CLEAR_BOARD: Final = _ClearBoard("", automatic=True)


class Harvest(Effect):
    def run(self, state: State, player: Player, cause: Cause) -> None:
        if state.round in state.setup.harvest_rounds:
            state.harvesting = True
            state.push(_END_HARVEST, player.seat, cause)
            state.push_all(state.setup.harvest, state.starting_player)


class _EndHarvest(Effect):
    def run(self, state: State, player: Player, cause: Cause) -> None:
        state.harvesting = False


_END_HARVEST: Final = _EndHarvest("", automatic=True)


class Pause(Effect):
    """A moment for any-time moves, for a player who has some that give what is in `wants`."""

    def __init__(self, text: str, wants: int) -> None:
        super().__init__(text, wants=wants)
        self.patient = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return [Move(self, cause, "continue")] if self.wants & player.conversions.yields else []

    def run(self, state: State, player: Player, cause: Cause) -> None:
        pass


PREPARATION: Final = Preparation("preparation phase", automatic=True)
WORK: Final = WorkPhase()
RETURNING_HOME: Final = ReturningHome("returning home phase", automatic=True)
HARVEST: Final = Harvest("harvest", automatic=True)
ROUND: Final[list[Effect]] = [
    PREPARATION,
    WORK,
    RETURNING_HOME,
    HARVEST,
    Announce(Event(ROUND_END)),
]

# Food scores nothing, and the scorer itself turns wood into fuel where that pays.
_SCORES: Final = ANYTHING & ~(1 << FOOD | 1 << FUEL)
ENDING: Final[list[Effect]] = [
    Announce(Event(GAME_END)),
    EachPlayer(Pause("make your last exchanges before scoring", _SCORES)),
]
