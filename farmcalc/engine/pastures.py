"""Building fences: a pasture at a time, and one bill at the end."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.building import MATERIALS
from farmcalc.engine.effect import DONE, FARM, NO, YES, Effect, Move
from farmcalc.engine.events import FENCES, RESHAPING, Cause, Event
from farmcalc.engine.permits import FENCES_BY_THE_LINE, LOOSE_FENCES, SEPARATE_PASTURES, applies
from farmcalc.engine.player import Player
from farmcalc.engine.prices import FENCING, Prices, affordable, can_afford
from farmcalc.engine.sites import by_the_cards
from farmcalc.engine.state import State
from farmcalc.engine.transfers import pay, rehouse
from farmcalc.engine.triggers import fire
from farmcalc.engine.widening import wider_moves, wider_outlook
from farmcalc.rules.farmyard import MAX_FENCES, Farmyard
from farmcalc.rules.fencing import (
    can_fence,
    loose_fences,
    pasture_anchor,
    pasture_options,
    shuts_in_a_tile,
    straight_lines,
)
from farmcalc.rules.goods import WOOD, some
from farmcalc.rules.grid import Grid, size

SPENT_FENCES: Final = "spent fences"  # counts those that a card has put to another use


def fences_left(player: Player) -> int:
    return MAX_FENCES - size(player.farmyard.fences) - player.counter(SPENT_FENCES)


def bill(state: State, player: Player, fences: int) -> Prices:
    return player.pricing.prices(state, player, FENCING, (some(WOOD, fences),), None, fences)


def billed(player: Player, grid: Grid, fences: int) -> int:
    """Return how many fences go on the player's bill for building this mask of edges."""
    return straight_lines(grid, fences) if applies(player, FENCES_BY_THE_LINE) else size(fences)


def fences_affordable(state: State, player: Player) -> int:
    """Return how many fences the player can pay for in one action."""
    if FENCING not in player.pricing.rules:
        return min(MAX_FENCES, player.goods[WOOD])
    count = 0
    while count < MAX_FENCES and can_afford(player, bill(state, player, count + 1)):
        count += 1
    return count


def _anchor(player: Player) -> int:
    anchor = pasture_anchor(player.farmyard, not applies(player, SEPARATE_PASTURES))
    return by_the_cards(player, FENCING, anchor)


def _among_loose_fences(player: Player) -> bool:
    return applies(player, LOOSE_FENCES) and loose_fences(player.farmyard) != 0


def pasture_moves(
    by: Effect, player: Player, cause: Cause, most: int, spaces: int = 0
) -> list[Move]:
    found = []
    most = min(most, fences_left(player))
    loose = _among_loose_fences(player)
    for shape in pasture_options(player.farmyard, most, anchor=_anchor(player)):
        if loose and shuts_in_a_tile(player.farmyard, shape.border):
            continue
        if not spaces or size(shape.spaces) == spaces:
            move = Move(by, cause, "fence", shape.name)
            move.where = shape.spaces
            move.amount = shape.border
            found.append(move)
    return found


def _payable(by: Effect, state: State, player: Player, cause: Cause, before: int) -> list[Move]:
    """Return the next pastures of an action that began with the fences `before`."""
    most = fences_affordable(state, player)
    yard = player.farmyard
    if not applies(player, FENCES_BY_THE_LINE):
        return pasture_moves(by, player, cause, most - size(yard.fences & ~before))
    return [
        move
        for move in pasture_moves(by, player, cause, MAX_FENCES)
        if straight_lines(yard.grid, (yard.fences | move.amount) & ~before) <= most
    ]


def _put_up(player: Player, move: Move) -> None:
    player.farmyard = player.farmyard.changed(fences=player.farmyard.fences | move.amount)


def finish_fencing(state: State, player: Player, cause: Cause, before: Farmyard) -> None:
    rehouse(state, player)  # Stables that held different animals may now share a pasture.
    if RESHAPING in state.listeners:
        fire(state, Event(RESHAPING, player.seat, before=before))
    if FENCES in state.listeners:
        built = size(player.farmyard.fences & ~before.fences)
        fire(state, Event(FENCES, player.seat, cause.space, amount=built, before=before))


class BuildFences(Effect):
    def __init__(self) -> None:
        super().__init__("build fences", fallible=True, wants=MATERIALS)

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        if applies(player, FENCES_BY_THE_LINE) or _among_loose_fences(player):
            able = len(_payable(self, state, player, cause, player.farmyard.fences)) > 0
        else:
            most = min(fences_affordable(state, player), fences_left(player))
            able = most > 0 and can_fence(player.farmyard, most, anchor=_anchor(player))
        return YES if able else wider_outlook(self, state, player, cause)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        wider = wider_moves(self, state, player, cause)
        return wider or _payable(self, state, player, cause, player.farmyard.fences)

    def perform(self, state: State, player: Player, move: Move) -> None:
        state.push(MoreFences(player.farmyard), player.seat, move.cause)
        _put_up(player, move)


class MoreFences(Effect):
    """The rest of a fencing action that began on the farmyard `before`."""

    def __init__(self, before: Farmyard) -> None:
        super().__init__("build more fences, or pay", fallible=True, wants=MATERIALS)
        self.before = before

    def _built(self, player: Player) -> int:
        yard = player.farmyard
        return billed(player, yard.grid, yard.fences & ~self.before.fences)

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        return YES if can_afford(player, bill(state, player, self._built(player))) else NO

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = _payable(self, state, player, cause, self.before.fences)
        for price in affordable(player, bill(state, player, self._built(player))):
            found.append(Move(self, cause, DONE, "", price))
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        if move.verb == DONE:
            pay(state, player, move.paid, move.cause)
            finish_fencing(state, player, move.cause, self.before)
        else:
            state.push(self, player.seat, move.cause)
            _put_up(player, move)


class FreePasture(Effect):
    """One pasture of so many spaces, without wood. It is no Build Fences action to a price."""

    def __init__(self, spaces: int = 1) -> None:
        text = f"fence a pasture of {spaces} {'space' if spaces == 1 else 'spaces'} for free"
        super().__init__(text, fallible=True, wants=FARM)
        self.spaces = spaces

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        yard = player.farmyard
        found = pasture_moves(self, player, cause, 2 + 2 * self.spaces, self.spaces)
        return found + self._other_halves(player, cause) if yard.pastured else found

    def _other_halves(self, player: Player, cause: Cause) -> list[Move]:
        """A division is listed under one of its parts, which need not be the one of this size."""
        found = []
        yard = player.farmyard
        for move in pasture_moves(self, player, cause, 2 + 2 * self.spaces):
            for pasture in yard.pastures:
                rest = pasture & ~move.where
                if move.where & pasture and size(rest) == self.spaces != size(move.where):
                    move.where, move.what = rest, yard.grid.phrase(rest)
                    found.append(move)
                    break
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        before = player.farmyard
        _put_up(player, move)
        finish_fencing(state, player, move.cause, before)
