"""The farmyard spaces where a player may put a room, a stable or a field."""

from __future__ import annotations

from collections.abc import Callable

from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import RESHAPING, Cause, Event
from farmcalc.engine.player import Player
from farmcalc.engine.prices import FIELD, ROOM, Prices
from farmcalc.engine.state import State
from farmcalc.engine.transfers import rehouse
from farmcalc.engine.triggers import fire
from farmcalc.rules.card import Ability
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import covers
from farmcalc.rules.grid import members
from farmcalc.rules.housing import AnimalRoom


class SiteRule(Ability):
    """Changes where a ROOM, a STABLE or a FIELD may go: `change(player, mask of spaces)`.

    For FENCING, the mask holds the spaces of which a new pasture must cover at least one.
    """

    def __init__(self, text: str, what: str, change: Callable[[Player, int], int]) -> None:
        super().__init__(text)
        self.what = what
        self.change = change


def by_the_cards(player: Player, what: str, spaces: int) -> int:
    for rule in player.abilities.of(SiteRule):
        if rule.what == what:
            spaces = rule.change(player, spaces)
    return spaces


def sites(player: Player, what: str) -> int:
    yard = player.farmyard
    if what == FIELD:
        return by_the_cards(player, what, yard.field_sites())
    return by_the_cards(player, what, yard.room_sites() if what == ROOM else yard.stable_sites())


def placements(
    by: Effect, player: Player, cause: Cause, verb: str, what: str, prices: Prices
) -> list[Move]:
    """Return a move for each site and each price that the player can pay."""
    found = []
    names = player.farmyard.grid.names
    for price in prices:
        if covers(player.goods, price):
            for index in members(sites(player, what)):
                move = Move(by, cause, verb, names[index], price)
                move.where = 1 << index
                found.append(move)
    return found


def space_moves(by: Effect, player: Player, cause: Cause, verb: str, spaces: int) -> list[Move]:
    """Return a move without a price for each of these farmyard spaces."""
    found = []
    names = player.farmyard.grid.names
    for index in members(spaces):
        move = Move(by, cause, verb, names[index])
        move.where = 1 << index
        found.append(move)
    return found


def reshape(state: State, player: Player, yard: Farmyard) -> None:
    """Change a player's farmyard. Cards may react, or have less room for animals."""
    before = player.farmyard
    player.farmyard = yard
    if player.abilities.of(AnimalRoom):
        rehouse(state, player)
    if RESHAPING in state.listeners:
        fire(state, Event(RESHAPING, player.seat, before=before))
