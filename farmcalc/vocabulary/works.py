"""Words for building work on other terms than an action space gives."""

from __future__ import annotations

from farmcalc.engine.building import MATERIALS, Renovate
from farmcalc.engine.conversions import AnyTime
from farmcalc.engine.effect import NO, Effect, Move
from farmcalc.engine.events import THE_RULES, Cause
from farmcalc.engine.pastures import BuildFences, MoreFences, billed, finish_fencing
from farmcalc.engine.player import Player
from farmcalc.engine.prices import FENCING, Prices, affordable, can_afford
from farmcalc.engine.state import State
from farmcalc.engine.transfers import pay
from farmcalc.rules.goods import NAMES, WOOD, some

_FENCING_ACTION = BuildFences()


class RenovateWithoutReed(Effect):
    def __init__(self, material: int) -> None:
        text = f"renovate to {NAMES[material]} without reed"
        super().__init__(text, fallible=True, wants=MATERIALS)
        self.material = material

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        moves = Renovate(some(self.material, player.rooms)).moves(state, player, cause)
        return [move for move in moves if move.good == self.material]


class _OnePasture(Effect):
    """Its price rules see the card that grants it, which tells them that it is no action."""

    def __init__(self) -> None:
        super().__init__("fence one pasture", fallible=True, wants=MATERIALS)

    def _prices(self, state: State, player: Player, cause: Cause, shape: Move) -> Prices:
        fences = billed(player, player.farmyard.grid, shape.amount & ~player.farmyard.fences)
        listed = (some(WOOD, fences),)
        return player.pricing.prices(state, player, FENCING, listed, cause.card, fences)

    def possible(self, state: State, player: Player, cause: Cause) -> bool:
        if _FENCING_ACTION.outlook(state, player, THE_RULES) == NO:
            return False
        return FENCING not in player.pricing.rules or any(
            can_afford(player, self._prices(state, player, cause, shape))
            for shape in _FENCING_ACTION.moves(state, player, THE_RULES)
        )

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for shape in _FENCING_ACTION.moves(state, player, THE_RULES):
            for price in affordable(player, self._prices(state, player, cause, shape)):
                move = Move(self, cause, shape.verb, shape.what, price)
                move.where, move.amount = shape.where, shape.amount
                found.append(move)
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        before = player.farmyard
        pay(state, player, move.paid, move.cause)
        player.farmyard = before.changed(fences=before.fences | move.amount)
        finish_fencing(state, player, move.cause, before)


_ONE_PASTURE = _OnePasture()


class _BeginFencing(Effect):
    """One move stands for the hundreds of pastures, until the player asks for them."""

    def __init__(self) -> None:
        super().__init__("build fences", fallible=True)
        self.opens = 0  # Whatever a pasture opens, the player can fence it before choosing.

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        if _amid_fencing(state) or not _ONE_PASTURE.possible(state, player, cause):
            return []
        return [Move(self, cause, self.text).followed_by(_ONE_PASTURE)]

    def run(self, state: State, player: Player, cause: Cause) -> None:
        pass


def _amid_fencing(state: State) -> bool:
    frame = state.stack
    while frame is not None and not frame.effect.boundary:
        if isinstance(frame.effect, MoreFences | _OnePasture):
            return True
        frame = frame.below
    return False


def fences_at_any_time() -> AnyTime:
    return AnyTime(_BeginFencing(), 0)
