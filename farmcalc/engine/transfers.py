"""Goods that enter and leave a supply, and new animals that must find a place."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from farmcalc.engine.effect import ANYTHING, Effect, Move
from farmcalc.engine.events import GAIN, THE_RULES, Cause, Event
from farmcalc.engine.triggers import fire
from farmcalc.rules.exchanges import LayingDown
from farmcalc.rules.goods import (
    ANIMAL_MASK,
    ANIMALS,
    BUILDING_MASK,
    NOTHING,
    POINTS,
    Goods,
    phrase,
    plus,
    some,
)
from farmcalc.rules.housing import animals_fit

if TYPE_CHECKING:
    from farmcalc.engine.player import Player
    from farmcalc.engine.state import State

RELEASE: Final = "release"


def gain(state: State, player: Player, items: Goods, cause: Cause) -> None:
    """Give a player goods from outside their supply."""
    if not items:
        return
    animals = False
    for good, amount in items:
        if good == POINTS:
            if cause.card_id:
                player.note_bonus(cause.card_id, amount)
            else:
                player.bonus_points += amount
            continue
        player.goods[good] += amount
        if ANIMAL_MASK >> good & 1:
            animals = True
        elif state.working and BUILDING_MASK >> good & 1:
            player.gathered += amount
    if state.observer is not None:
        state.observer.transfer(state, player.seat, items, 1, cause)
    if animals and not animals_fit(player):
        player.arrivals = plus(player.arrivals, items)
        state.push(HOUSE_ANIMALS, player.seat, THE_RULES)
    if GAIN in state.listeners:
        fire(state, Event(GAIN, player.seat, cause.space, items, cause.card))


def pay(state: State, player: Player, price: Goods, cause: Cause) -> None:
    """Take goods that a player has. A negative amount is handed out."""
    for good, amount in price:
        if ANIMAL_MASK >> good & 1:
            _give_up_lying(player, good, amount)
        player.goods[good] -= amount
    if price and state.observer is not None:
        state.observer.transfer(state, player.seat, price, -1, cause)


def _give_up_lying(player: Player, animal: int, amount: int) -> None:
    """Lying animals go first: a standing one can still be laid down."""
    for laying in player.abilities.of(LayingDown):
        if laying.animal == animal:
            player.set_counter(laying.card.id, max(0, laying.lying(player) - max(0, amount)))


def rehouse(state: State, player: Player) -> None:
    """Make the player deal with animals for which a change to the farm has left no room."""
    if not animals_fit(player):
        state.push(HOUSE_ANIMALS, player.seat, THE_RULES)


def releases(by: Effect, player: Player) -> list[Move]:
    """Return a move that lets one animal go, for each kind that the player has."""
    found = []
    for animal in ANIMALS:
        if player.goods[animal]:
            move = Move(by, THE_RULES, RELEASE, _ONE[animal])
            move.good = animal
            found.append(move)
    return found


_ONE: Final = {animal: phrase(some(animal, 1)) for animal in ANIMALS}


class HouseAnimals(Effect):
    """Animals are released, cooked or traded, one by one, until the rest fit."""

    def __init__(self) -> None:
        super().__init__("make room for your animals", wants=ANYTHING)
        self.patient = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return [] if animals_fit(player) else releases(self, player)

    def perform(self, state: State, player: Player, move: Move) -> None:
        pay(state, player, some(move.good, 1), THE_RULES)
        state.push(self, player.seat, THE_RULES)

    def skipped(self, state: State, player: Player) -> None:
        player.arrivals = NOTHING


HOUSE_ANIMALS: Final = HouseAnimals()
