"""Heating the house, and the people who fall ill. The arithmetic is in `rules.upkeep`."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.effect import ANYTHING, Effect, Move
from farmcalc.engine.events import THE_RULES, Cause
from farmcalc.engine.flow import Do, EachPlayer
from farmcalc.engine.player import Player
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State
from farmcalc.engine.turns import Turn, use_space
from farmcalc.rules.goods import FUEL, goods, some
from farmcalc.rules.upkeep import fuel_needed, heat, sent_to_bed

INFIRMARY: Final = Space("Infirmary", gives=goods(food=1), roomy=True)

_FUEL_DUE: Final = "fuel due"  # keys of `player.used`
_LAST_FROM_BED: Final = "last from bed"


def _note_fuel_due(state: State, player: Player, cause: Cause) -> None:
    for each in state.players:
        each.used = {**each.used, _FUEL_DUE: fuel_needed(each)}


def fuel_due(player: Player) -> int:
    """Return the fuel that the house takes. Once a field phase is over, that is settled."""
    return player.used[_FUEL_DUE] if _FUEL_DUE in player.used else fuel_needed(player)


class Heat(Effect):
    """The player may burn less than they could, and accept that people fall ill."""

    def __init__(self) -> None:
        super().__init__("heat your house", wants=ANYTHING)
        self.patient = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        due = fuel_due(player)
        for fuel in range(min(due, player.goods[FUEL]), -1, -1):
            ill = sent_to_bed(player.people, due, fuel)
            if due and (ill < player.people or not fuel):
                move = Move(self, cause, "heat", f"with {fuel} fuel")
                move.amount = fuel
                move.gloss = f", sending {ill} to bed" if ill else ""
                found.append(move)
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        heat(player, move.amount, fuel_due(player))
        if move.amount and state.observer is not None:
            state.observer.transfer(state, player.seat, some(FUEL, move.amount), -1, move.cause)


class LeaveBed(Effect):
    def __init__(self) -> None:
        super().__init__("take a person from the bed to the Infirmary")

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        move = Move(self, THE_RULES, "", "Infirmary from bed")
        move.space = INFIRMARY
        frame = state.stack
        if frame is not None and isinstance(frame.effect, Turn):
            move.amount = int(frame.effect.extra)
        return [move]

    def perform(self, state: State, player: Player, move: Move) -> None:
        player.people_in_bed -= 1
        player.used = {**player.used, _LAST_FROM_BED: len(state.placed) + 1}
        use_space(state, player, INFIRMARY, move.amount == 1)


def came_from_bed(state: State, player: Player) -> bool:
    """Say whether the person who was placed last is this player's, and was ill."""
    return player.times_used(_LAST_FROM_BED) == len(state.placed)


SETTLE_FUEL_DUE: Final = Do("", _note_fuel_due)
HEAT: Final = Heat()
HEATING: Final = EachPlayer(HEAT)
LEAVE_BED: Final = LeaveBed()
