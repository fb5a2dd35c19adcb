"""Fencing actions that go further: loose fences, and fences on a partner's farmyard.

The player's own pastures come first, as in any game. The rest is paid step by step, each with
what it adds to the bill, so that a discount counts once in the whole action.
"""

from collections.abc import Iterator
from functools import cache, partial

from farmcalc.engine.building import MATERIALS
from farmcalc.engine.effect import DONE, NO, YES, Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.pastures import (
    bill,
    billed,
    fences_affordable,
    fences_left,
    finish_fencing,
    pasture_moves,
)
from farmcalc.engine.permits import FENCES_BY_THE_LINE, applies
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.engine.transfers import pay
from farmcalc.rules.farmyard import MAX_FENCES, Farmyard
from farmcalc.rules.goods import NOTHING, WOOD, Goods, covers, plus, some
from farmcalc.rules.grid import members, size
from farmcalc.setups.variants.partners import FOR_PARTNER, partner_of, stand_in

_FENCE = "fence"
_LOOSE = "loose fence"
_SIDES = ("top", "left", "right", "bottom")


def _loose_fences(yard: Farmyard) -> Iterator[tuple[str, int, int]]:
    """Yield the name, the space and the edge of each single fence that would close nothing."""
    grid, seen = yard.grid, yard.fences
    for index in members(grid.everywhere & ~yard.tiles):
        for edge in members(grid.sides[index] & ~seen):
            seen |= 1 << edge
            first, second = grid.edges[edge]
            upright = first[1] == second[1]
            side = int(upright) if second == grid.cells[index] else 3 - upright
            if grid.enclosures(yard.fences | 1 << edge) == grid.enclosures(yard.fences):
                yield f"{grid.names[index]} {_SIDES[side]}", 1 << index, 1 << edge


def _put_up(player: Player, fences: int) -> None:
    player.farmyard = player.farmyard.changed(fences=player.farmyard.fences | fences)


def _surcharge(fences: int) -> int:
    """Return the extra wood for so many of a partner's fences: 1 for 1-3, 2 for 4-6..."""
    return (fences + 2) // 3


class WiderFencing(Effect):
    def __init__(self, own: Effect, partner: bool, loose: bool) -> None:
        super().__init__(own.text, fallible=True, wants=own.wants)
        self.own = own
        self.partner = partner
        self.loose = loose

    def _further(self, state: State, player: Player, announced: bool) -> "_FurtherFences":
        theirs = partner_of(state, player).farmyard if self.partner else None
        return _FurtherFences(self.loose, player.farmyard, theirs, announced)

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        if self.own.outlook(state, player, cause) == YES:
            return YES
        return (
            YES
            if next(self._further(state, player, False).steps(state, player, cause), None)
            else NO
        )

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        afterwards = self._further(state, player, True)
        own = [move.followed_by(afterwards) for move in self.own.moves(state, player, cause)]
        return [*own, *self._further(state, player, False).steps(state, player, cause)]

    def parts(self) -> list[Effect]:
        return [self.own]


class _FurtherFences(Effect):
    """The rest of an action that began on the farmyards `mine` and, in team play, `theirs`."""

    def __init__(
        self, loose: bool, mine: Farmyard, theirs: Farmyard | None, announced: bool
    ) -> None:
        kinds = ["loose fences"] * loose + ["fences for your partner"] * (theirs is not None)
        super().__init__(f"you may build {' and '.join(kinds)}", wants=MATERIALS)
        self.loose = loose
        self.mine = mine
        self.theirs = theirs
        self.announced = announced  # the player's cards have reacted to this action
        self.boundary = True

    def _billed(
        self, state: State, player: Player, mine: int = 0, theirs: int = 0
    ) -> tuple[int, int]:
        """Return the fences on the bill and the partner's new ones, with these edges added."""
        yard = player.farmyard
        count = billed(player, yard.grid, (yard.fences | mine) & ~self.mine.fences)
        if self.theirs is None:
            return count, 0
        yard = partner_of(state, player).farmyard
        gifts = (yard.fences | theirs) & ~self.theirs.fences
        return count + billed(player, yard.grid, gifts), size(gifts)

    def _prices(self, state: State, player: Player, after: tuple[int, int]) -> list[Goods]:
        """Return what it adds to the bill to get to `after`, where the player can pay it."""
        built, gifts = self._billed(state, player)
        extra = some(WOOD, _surcharge(after[1]) - _surcharge(gifts))
        differences = dict.fromkeys(
            plus(total, paid, -1)
            for total in bill(state, player, max(built, after[0]))
            for paid in (bill(state, player, built) if built else (NOTHING,))
        )
        prices = [plus(price, extra) for price in differences if all(n > 0 for _, n in price)]
        return [price for price in prices if covers(player.goods, price)]

    def steps(self, state: State, player: Player, cause: Cause) -> Iterator[Move]:
        if self.loose:
            yield from self._loose_steps(state, player, cause, theirs=False)
        if self.theirs is None:
            return
        twin = stand_in(state, player)
        prices = cache(partial(self._prices, state, player))
        most = (
            MAX_FENCES if applies(player, FENCES_BY_THE_LINE) else fences_affordable(state, player)
        )
        for pasture in pasture_moves(self, twin, cause, most):
            for price in prices(self._billed(state, player, theirs=pasture.amount)):
                move = Move(self, cause, f"{FOR_PARTNER} {_FENCE}", pasture.what, price)
                move.where, move.amount = pasture.where, pasture.amount
                yield move
        if self.loose:
            yield from self._loose_steps(state, player, cause, theirs=True)

    def _loose_steps(
        self, state: State, player: Player, cause: Cause, theirs: bool
    ) -> Iterator[Move]:
        owner = partner_of(state, player) if theirs else player
        if fences_left(owner) <= 0:
            return
        verb = f"{FOR_PARTNER} {_LOOSE}" if theirs else _LOOSE
        prices = cache(partial(self._prices, state, player))
        for name, space, edge in _loose_fences(owner.farmyard):
            for price in prices(self._billed(state, player, edge * (not theirs), edge * theirs)):
                move = Move(self, cause, verb, name, price)
                move.where, move.amount = space, edge
                yield move

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return [*self.steps(state, player, cause), Move(self, cause, DONE)]

    def perform(self, state: State, player: Player, move: Move) -> None:
        partner = partner_of(state, player)
        if move.verb != DONE:
            state.push(self, player.seat, move.cause)
            pay(state, player, move.paid, move.cause)
            _put_up(partner if move.verb.startswith(FOR_PARTNER) else player, move.amount)
            return
        if self.theirs is not None and partner.farmyard.fences != self.theirs.fences:
            finish_fencing(state, partner, move.cause, self.theirs)
        if not self.announced and player.farmyard.fences != self.mine.fences:
            finish_fencing(state, player, move.cause, self.mine)
