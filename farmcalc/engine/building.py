"""Rooms, renovation, stables and family growth."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.effect import FARM, NO, YES, Effect, Move
from farmcalc.engine.events import GROWTH, RENOVATION, ROOMS, STABLES, Cause, Event
from farmcalc.engine.flow import Repeated
from farmcalc.engine.permits import NO_RENOVATION, STRAIGHT_TO_STONE, applies
from farmcalc.engine.player import Player
from farmcalc.engine.prices import (
    FREE,
    GROWING,
    RENOVATING,
    ROOM,
    STABLE,
    Prices,
    affordable,
    can_afford,
)
from farmcalc.engine.sites import placements, reshape, sites
from farmcalc.engine.state import State
from farmcalc.engine.transfers import pay
from farmcalc.engine.triggers import fire
from farmcalc.engine.widening import wider_moves, wider_outlook
from farmcalc.rules.card import Ability
from farmcalc.rules.farm import MAX_PEOPLE
from farmcalc.rules.goods import (
    BUILDING_MASK,
    CLAY,
    NAMES,
    REED,
    STONE,
    WOOD,
    Goods,
    phrase,
    plus,
    some,
)
from farmcalc.rules.housing import living_space

ROOM_PRICES: Final[dict[int, Prices]] = {
    material: (plus(some(material, 5), some(REED, 2)),) for material in (WOOD, CLAY, STONE)
}
STABLE_PRICE: Final[Goods] = ((WOOD, 2),)
MATERIALS: Final = BUILDING_MASK | FARM
PEOPLE_AWAY: Final = "people away"  # counts those that a card has taken from the supply


def _amount(limit: int, piece: str) -> str:
    return {0: f"{piece}s", 1: f"1 {piece}"}.get(limit, f"up to {limit} {piece}s")


class BuildRooms(Repeated):
    def __init__(self, limit: int = 0, price: Goods | None = None) -> None:
        cost = "" if price is None else f" for {phrase(price)}"
        super().__init__(f"build {_amount(limit, 'room')}{cost}", ROOMS, MATERIALS, limit)
        self.listed: Prices | None = None if price is None else (price,)

    def prices(self, state: State, player: Player) -> Prices:
        return player.pricing.prices(state, player, ROOM, self.listed or ROOM_PRICES[player.house])

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        able = can_afford(player, self.prices(state, player))
        return YES if able and sites(player, ROOM) else wider_outlook(self, state, player, cause)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return wider_moves(self, state, player, cause) or self.steps(state, player, cause, self)

    def steps(self, state: State, player: Player, cause: Cause, by: Effect) -> list[Move]:
        return placements(by, player, cause, "room", ROOM, self.prices(state, player))

    def take_step(self, state: State, player: Player, move: Move) -> None:
        pay(state, player, move.paid, move.cause)
        reshape(state, player, player.farmyard.changed(rooms=player.farmyard.rooms | move.where))


class BuildStables(Repeated):
    def __init__(self, limit: int = 0, price: Goods = STABLE_PRICE) -> None:
        cost = "" if price == STABLE_PRICE else f" for {phrase(price)}"
        super().__init__(f"build {_amount(limit, 'stable')}{cost}", STABLES, MATERIALS, limit)
        self.listed: Prices = (price,)

    def prices(self, state: State, player: Player) -> Prices:
        return player.pricing.prices(state, player, STABLE, self.listed)

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        able = can_afford(player, self.prices(state, player))
        return YES if able and sites(player, STABLE) else wider_outlook(self, state, player, cause)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return wider_moves(self, state, player, cause) or self.steps(state, player, cause, self)

    def steps(self, state: State, player: Player, cause: Cause, by: Effect) -> list[Move]:
        return placements(by, player, cause, "stable", STABLE, self.prices(state, player))

    def take_step(self, state: State, player: Player, move: Move) -> None:
        pay(state, player, move.paid, move.cause)
        yard = player.farmyard
        reshape(state, player, yard.changed(stables=yard.stables | move.where))


class InsteadOfRenovating(Ability):
    """Something that the owner may do wherever they could renovate."""

    def __init__(self, effect: Effect) -> None:
        super().__init__(f"instead of renovating, you may {effect.text}")
        self.effect = effect


class Renovate(Effect):
    def __init__(self, price: Goods | None = None) -> None:
        cost = "" if price is None else f" for {phrase(price)}"
        super().__init__(f"renovate{cost}", fallible=True, wants=MATERIALS)
        self.price = price

    def materials(self, player: Player) -> list[int]:
        if player.house == STONE or applies(player, NO_RENOVATION):
            return []
        if player.house == CLAY:
            return [STONE]
        return [CLAY, STONE] if applies(player, STRAIGHT_TO_STONE) else [CLAY]

    def prices(self, state: State, player: Player, material: int) -> Prices:
        price = self.price
        if price is None:
            walls, roof = (material, player.rooms), (REED, 1)
            price = (walls, roof) if material < REED else (roof, walls)
        return player.pricing.prices(state, player, RENOVATING, (price,), None, material)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for material in self.materials(player):
            for price in affordable(player, self.prices(state, player, material)):
                move = Move(self, cause, "renovate to", NAMES[material], price)
                move.good = material
                found.append(move)
        for other in player.abilities.of(InsteadOfRenovating):
            found.extend(other.effect.moves(state, player, cause))
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        pay(state, player, move.paid, move.cause)
        event = Event(RENOVATION, player.seat, move.cause.space, move.paid, amount=player.house)
        player.house = move.good
        fire(state, event)


def people_in_supply(player: Player) -> int:
    return MAX_PEOPLE - player.people - player.counter(PEOPLE_AWAY)


class GrowFamily(Effect):
    def __init__(self, needs_room: bool = True) -> None:
        room = "if there is room" if needs_room else "even without room"
        super().__init__(f"grow your family, {room}", fallible=True, wants=FARM)
        self.needs_room = needs_room

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        crowded = self.needs_room and living_space(player) <= player.people
        if crowded or people_in_supply(player) <= 0:
            return NO
        return (
            YES if can_afford(player, player.pricing.prices(state, player, GROWING, FREE)) else NO
        )

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        if self.outlook(state, player, cause) == NO:
            return []
        prices = affordable(player, player.pricing.prices(state, player, GROWING, FREE))
        return [Move(self, cause, "grow", "", price) for price in prices]

    def perform(self, state: State, player: Player, move: Move) -> None:
        pay(state, player, move.paid, move.cause)
        self.run(state, player, move.cause)

    def run(self, state: State, player: Player, cause: Cause) -> None:
        player.people += 1
        player.newborns += 1
        fire(state, Event(GROWTH, player.seat, cause.space, amount=int(self.needs_room)))
