"""Forests and moors: removing them, turning them into fields, and laying new ones."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.effect import FARM, NO, YES, Effect, Move
from farmcalc.engine.events import Cause, Event
from farmcalc.engine.player import Player
from farmcalc.engine.prices import FIELD
from farmcalc.engine.sites import by_the_cards, reshape, space_moves
from farmcalc.engine.state import State
from farmcalc.engine.transfers import gain
from farmcalc.engine.triggers import fire
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import Goods, phrase

FOREST: Final = "forest"
MOOR: Final = "moor"

# Events. The amount is the mask of the farmyard space.
CLEARING: Final = "clearing"  # a tile was removed
RECLAIMING: Final = "reclaiming"  # a tile became a field


def visible(yard: Farmyard, tile: str) -> int:
    """Return the spaces that show a FOREST or a MOOR."""
    return yard.forests if tile == FOREST else yard.moors


def single_forests(yard: Farmyard) -> int:
    """Return the forests that lie on no other tile."""
    return yard.forests & ~(yard.buried_forests | yard.buried_moors)


def without_tile(yard: Farmyard, space: int) -> Farmyard:
    """Return the farmyard with the top tile of a space taken off."""
    if space & yard.buried_forests:
        return yard.changed(buried_forests=yard.buried_forests & ~space)
    if space & yard.buried_moors:
        return yard.changed(
            forests=yard.forests & ~space,
            moors=yard.moors | space,
            buried_moors=yard.buried_moors & ~space,
        )
    return yard.changed(forests=yard.forests & ~space, moors=yard.moors & ~space)


class Clear(Effect):
    """Remove a forest or a moor, for a reward."""

    def __init__(self, tile: str, reward: Goods) -> None:
        super().__init__(f"remove 1 {tile} and get {phrase(reward)}", fallible=True, wants=FARM)
        self.tile = tile
        self.reward = reward
        self.verb: str = "fell" if tile == FOREST else "cut"

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        return YES if visible(player.farmyard, self.tile) else NO

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return space_moves(self, player, cause, self.verb, visible(player.farmyard, self.tile))

    def perform(self, state: State, player: Player, move: Move) -> None:
        if CLEARING in state.listeners:
            fire(state, Event(CLEARING, player.seat, move.cause.space, amount=move.where))
        reshape(state, player, without_tile(player.farmyard, move.where))
        gain(state, player, self.reward, move.cause)


class Reclaim(Effect):
    """Exchange a forest or a moor for a field tile. It is not plowing."""

    def __init__(self, tile: str) -> None:
        super().__init__(f"turn 1 {tile} into a field", fallible=True, wants=FARM)
        self.tile = tile
        self.verb: str = "burn" if tile == FOREST else "drain"

    def sites(self, player: Player) -> int:
        yard = player.farmyard
        tiles = single_forests(yard) if self.tile == FOREST else yard.moors
        return tiles & by_the_cards(player, FIELD, tiles & yard.beside_fields()) & ~yard.enclosed()

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        return YES if self.sites(player) else NO

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return space_moves(self, player, cause, self.verb, self.sites(player))

    def perform(self, state: State, player: Player, move: Move) -> None:
        if RECLAIMING in state.listeners:
            fire(state, Event(RECLAIMING, player.seat, move.cause.space, amount=move.where))
        yard = without_tile(player.farmyard, move.where)
        reshape(state, player, yard.changed(fields=yard.fields | move.where))
