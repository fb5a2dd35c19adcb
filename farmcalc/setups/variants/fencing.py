"""Fencing actions that go further: loose fences, and fences on a partner's farmyard.

The player's own pastures come first, as in any game. The rest is paid step by step, each with
what it adds to the bill, so that a discount counts once in the whole action.
"""

from collections.abc import Iterator

from farmcalc.engine.building import MATERIALS
from farmcalc.engine.effect import DONE, NO, YES, Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.pastures import BuildFences, MoreFences, bill, fences_left, finish_fencing
from farmcalc.engine.player import Player
from farmcalc.engine.setup import Setup
from farmcalc.engine.state import State
from farmcalc.engine.transfers import pay
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import NOTHING, WOOD, Goods, covers, plus, some
from farmcalc.rules.grid import members, size
from farmcalc.setups.variants.partners import FOR_PARTNER, partner_of, stand_in
from farmcalc.setups.variants.rewiring import rewire

AFTER_NEW_SPACES = 50  # the order of variants that change the actions of all spaces

_FENCE = "fence"
_LOOSE = "loose fence"
_SIDES = ("top", "left", "right", "bottom")
_PASTURES = BuildFences()


def widen_fencing(setup: Setup, partner: bool = False, loose: bool = False) -> None:
    def change(effect: Effect) -> Effect | None:
        if isinstance(effect, _Fencing):
            return _Fencing(effect.own, partner or effect.partner, loose or effect.loose)
        return _Fencing(effect, partner, loose) if isinstance(effect, BuildFences) else None

    rewire(setup, change)


def _has_loose_fences(yard: Farmyard) -> bool:
    loose = yard.fences
    for region in yard.grid.enclosures(yard.fences):
        loose &= ~yard.grid.border(region)
    return bool(loose)


def _shuts_in_a_tile(yard: Farmyard, fences: int) -> bool:
    """Say whether new fences would join up with loose ones around a room or a field."""
    enclosed = sum(yard.grid.enclosures(yard.fences | fences))
    return bool(enclosed & yard.tiles & ~yard.enclosed())


def _sound(moves: list[Move], yard: Farmyard) -> list[Move]:
    if not _has_loose_fences(yard):
        return moves
    return [m for m in moves if m.verb != _FENCE or not _shuts_in_a_tile(yard, m.amount)]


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


class _AmongLooseFences(Effect):
    """The player's own pastures, where loose fences can make some of the usual ones illegal."""

    def __init__(self, usual: Effect, before: Farmyard) -> None:
        super().__init__(usual.text, fallible=True, wants=usual.wants)
        self.usual = usual
        self.before = before

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        moves = _sound(self.usual.moves(state, player, cause), player.farmyard)
        for move in moves:
            if move.verb == _FENCE:
                move.effect = self
        return moves

    def perform(self, state: State, player: Player, move: Move) -> None:
        state.push(_AmongLooseFences(MoreFences(self.before), self.before), player.seat, move.cause)
        _put_up(player, move.amount)


class _Fencing(Effect):
    def __init__(self, own: Effect, partner: bool, loose: bool) -> None:
        super().__init__(own.text, fallible=True, wants=own.wants)
        self.own = own
        self.partner = partner
        self.loose = loose

    def _further(self, state: State, player: Player, announced: bool) -> "_FurtherFences":
        theirs = partner_of(state, player).farmyard if self.partner else None
        return _FurtherFences(self.loose, player.farmyard, theirs, announced)

    def _own_moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        yard = player.farmyard
        own = _AmongLooseFences(self.own, yard) if _has_loose_fences(yard) else self.own
        return own.moves(state, player, cause)

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        if not self.loose and self.own.outlook(state, player, cause) == YES:
            return YES
        if next(self._further(state, player, False).steps(state, player, cause), None):
            return YES
        return YES if self.loose and self._own_moves(state, player, cause) else NO

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        afterwards = self._further(state, player, True)
        own = [move.followed_by(afterwards) for move in self._own_moves(state, player, cause)]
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

    def _prices(self, state: State, player: Player, count: int, theirs: bool) -> list[Goods]:
        """Return what so many more fences add to the bill, where the player can pay it."""
        gifts = 0
        if self.theirs is not None:
            gifts = size(partner_of(state, player).farmyard.fences & ~self.theirs.fences)
        built = gifts + size(player.farmyard.fences & ~self.mine.fences)
        extra = some(WOOD, _surcharge(gifts + count) - _surcharge(gifts) if theirs else 0)
        differences = dict.fromkeys(
            plus(total, paid, -1)
            for total in bill(state, player, built + count)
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
        prices: dict[int, list[Goods]] = {}
        for pasture in _sound(_PASTURES.moves(state, twin, cause), twin.farmyard):
            count = size(pasture.amount & ~twin.farmyard.fences)
            if count not in prices:
                prices[count] = self._prices(state, player, count, theirs=True)
            for price in prices[count]:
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
        for price in self._prices(state, player, 1, theirs):
            for name, space, edge in _loose_fences(owner.farmyard):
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
