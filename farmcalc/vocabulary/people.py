"""Words for people who leave the family, are placed by others, or act without being placed."""

from __future__ import annotations

from collections.abc import Callable

from farmcalc.engine.building import GrowFamily
from farmcalc.engine.effect import ANYTHING, Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Do
from farmcalc.engine.player import Player
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State
from farmcalc.engine.triggers import Listener
from farmcalc.engine.turns import Turn, use_space
from farmcalc.rules.goods import FOOD
from farmcalc.vocabulary.triggers import RETURNING_HOME, on

LEAVING = "people leaving"  # a key of `player.used`
SENT = "placed by another"  # set on a copy of the owner, for cards that bar their own placements

_PLACING = Turn(extra=True)


def growth(needs_room: bool) -> GrowFamily:
    """Return a Family Growth action for a game in which it can come to cost food."""
    action = GrowFamily(needs_room)
    action.wants |= 1 << FOOD
    return action


def lose_person(player: Player) -> None:
    """Return a person to the supply: an adult if there is one, since newborns eat less."""
    player.people = max(0, player.people - 1)
    player.newborns = min(player.newborns, player.people)
    player.people_in_bed = min(player.people_in_bed, player.people)
    player.at_home = min(player.at_home, player.people)


def _depart(_: State, player: Player, __: Cause) -> None:
    for _person in range(player.times_used(LEAVING)):
        lose_person(player)
    player.used = {**player.used, LEAVING: 0}


def _leave_later(state: State, player: Player, _: Cause) -> None:
    if state.halting:  # A lookahead ends with the turn, and must see the price too.
        lose_person(player)
    else:
        player.note_use(LEAVING)


PERSON_LEAVES = Do("return a person to your supply in this returning home phase", _leave_later)


def departures() -> Listener:
    """Return the rule that carries out PERSON_LEAVES."""
    return on(RETURNING_HOME, Do("", _depart))


class UseFreeSpace(Effect):
    """All that happens on an unoccupied space. Without a `person`, it stays unoccupied."""

    def __init__(self, person: bool = False) -> None:
        text = "move on to an unoccupied space" if person else "use an unoccupied action space"
        super().__init__(text, fallible=True, wants=ANYTHING)
        self.person = person
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        occupied = [space for _, space in state.placed]
        found = []
        for move in _placements(state, player, cause):
            assert move.space is not None
            if move.space not in occupied and not state.is_closed(move.space):
                move.effect, move.verb = self, "use"
                found.append(move)
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        assert move.space is not None
        placed, closed = state.placed, state.closed

        def vacate(later: State, _: Player, __: Cause) -> None:
            later.placed, later.closed = placed, closed

        if not self.person:
            state.push(Do("", vacate), player.seat, move.cause)
        use_space(state, player, move.space, extra=True)


def _placements(state: State, owner: Player, cause: Cause) -> list[Move]:
    twin = owner.copy()
    twin.note_use(SENT)
    return _PLACING.placements(state, twin, cause)


class _Arrive(Effect):
    """The owner goes on from here. In an imagined game their hand may not allow it after all."""

    def __init__(self, space: Space) -> None:
        super().__init__(f"use {space.name}")
        self.space = space

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = [move for move in _placements(state, player, Cause()) if move.space is self.space]
        for move in found:
            move.effect = self
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        use_space(state, player, self.space)


class PlaceForAnother(Effect):
    """The player places a person of the seat `owner(state, player)`, who gets the action.

    Only a space will do that the owner can use without exchanging anything first.
    """

    def __init__(self, owner: Callable[[State, Player], int]) -> None:
        super().__init__("place another player's person")
        self.owner = owner

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        seat = self.owner(state, player)
        found = []
        for own in _placements(state, state.players[seat], cause):
            if not own.risky and own.space is not None:
                found.append(Move(self, cause, "send", f"seat {seat + 1} to {own.space.name}"))
                found[-1].amount = state.index_of(own.space)
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        state.push(_Arrive(state.spaces[move.amount]), self.owner(state, player), Cause())
