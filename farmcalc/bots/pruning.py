"""Which of the legal moves a bot tries. The engine offers all; most differ only in the place."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.effect import Move
from farmcalc.engine.events import USE, USED
from farmcalc.engine.player import Player
from farmcalc.engine.playing import PlayOccupation
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State
from farmcalc.engine.transfers import RELEASE
from farmcalc.engine.triggers import Listener
from farmcalc.rules.goods import FOOD, GRAIN, amount_of
from farmcalc.rules.grid import STANDARD, size

FENCE: Final = "fence"


def _ranks(*names: str) -> list[int]:
    order = [STANDARD.index(name) for name in names]
    return [order.index(i) if i in order else 20 + STANDARD.cells[i][0] for i in range(15)]


# Rooms keep to the left, fields to the middle, and the right stays free for pastures.
_ROOMS: Final = _ranks("A1", "B3", "B2", "B1", "C3")
_FIELDS: Final = _ranks("B1", "C1", "C2", "B2", "C3", "D1", "E1", "A1", "B3")
# Steps of one action are tried in this order only, since another would end the same.
_ORDER: Final = {"room": 1, "stable": 2, "plow": 1, "sow": 2, "bake": 4}


def order_of(move: Move) -> int:
    order = _ORDER.get(move.verb, 0)
    return order + 1 if move.verb == "sow" and move.good != GRAIN else order


def shortlist(player: Player, moves: list[Move], last: Move | None) -> list[Move]:
    """Return the moves worth trying, fences and any-time moves aside."""
    found: list[Move] = []
    least = 0 if last is None else order_of(last)
    for move in moves:
        if move.any_time or move.verb == FENCE:
            continue
        if least and last is not None and move.cause is last.cause and 0 < order_of(move) < least:
            continue
        if move.verb == "bake" and move.amount > 4:
            continue
        if move.verb == RELEASE and _can_cook(moves, move.good):
            continue
        if not move.where and move.verb != "harvest":
            found.append(move)
            continue
        for index, other in enumerate(found):
            if _alike(player, move, other):
                if _rank(player, move) < _rank(player, other):
                    found[index] = move
                break
        else:
            found.append(move)
    return found


def sensible_spaces(state: State, player: Player, moves: list[Move]) -> list[Move]:
    """Leave out the spaces that give less of the same than another."""
    rivals = [m.space for m in moves if m.space is not None and _has_rivals(state, m.space)]
    worse = [a for a in rivals if _outdone(state, player, a, rivals)]
    return [move for move in moves if move.space not in worse] if worse else moves


def _has_rivals(state: State, space: Space) -> bool:
    if space.action is not None:
        return isinstance(space.action, PlayOccupation)
    return space.rate > 0 and not space.gives and not state.extras.get(space)


def _outdone(state: State, player: Player, space: Space, rivals: list[Space]) -> bool:
    earlier = True
    for other in rivals:
        if other is space:
            earlier = False
        elif other.good == space.good:
            lead = _offer(state, player, other) - _offer(state, player, space)
            if (lead > 0 or (lead == 0 and earlier)) and not _favoured(player, space, other):
                return True
    return False


def _offer(state: State, player: Player, space: Space) -> int:
    lessons = space.action
    if isinstance(lessons, PlayOccupation):
        return -amount_of(lessons.fees[min(player.occupations, len(lessons.fees) - 1)][0], FOOD)
    return state.stock[state.index_of(space)]


def _favoured(player: Player, space: Space, other: Space) -> bool:
    """Say whether one of the player's cards might prefer this space."""
    for listener in player.abilities.of(Listener):
        trigger = listener.trigger
        if trigger.spaces is None:
            if trigger.kinds[0] in (USE, USED):
                return True
        elif trigger.covers(space) and not trigger.covers(other):
            return True
    return False


def _can_cook(moves: list[Move], animal: int) -> bool:
    for move in moves:  # noqa: SIM110 - a hot path
        if move.verb == "cook" and move.effect.wants >> animal & 1:
            return True
    return False


def _alike(player: Player, move: Move, other: Move) -> bool:
    if move.verb != other.verb or move.good != other.good or move.effect is not other.effect:
        return False
    if move.paid != other.paid or (move.where == 0) != (other.where == 0):
        return False
    if move.verb in _ORDER or not move.where:
        return True
    # Clearing a tile: try one beside the house, and one elsewhere.
    yard = player.farmyard
    beside = yard.grid.around(yard.rooms)
    return (move.where & beside == 0) == (other.where & beside == 0)


def _rank(player: Player, move: Move) -> int:
    """Return how little the bot likes a move's place."""
    yard = player.farmyard
    index = 0
    while move.where >> index > 1:
        index += 1
    if move.verb == "sow" or not move.where:
        return 0
    column = yard.grid.cells[index][0]
    neighbours = yard.grid.neighbours[index]
    if move.verb == "stable":
        for pasture in yard.pastures:
            if pasture & move.where:
                return 10 * size(pasture & yard.stables) - size(pasture) - 100
        return 3 * size(neighbours & yard.stables) - 4 * column + size(neighbours & yard.tiles)
    if move.verb in ("room", "plow") and not (yard.forests | yard.moors) and index < 15:
        return (_ROOMS if move.verb == "room" else _FIELDS)[index]
    open_land = size(neighbours & (yard.unused | yard.pastured | yard.stables))
    if move.verb == "room":
        return 2 * open_land + column
    if move.verb == "plow" or move.verb == "burn":
        last_site = yard.room_sites() == move.where
        return 2 * open_land - 2 * size(neighbours & yard.forests) + column + 10 * int(last_site)
    burnable = yard.forests & move.where != 0 and neighbours & yard.fields != 0
    return 6 * int(burnable) - 3 * open_land - 2 * size(neighbours & yard.pastured) - column
