"""The network's inputs about the time, the board and the other players."""

from __future__ import annotations

from typing import Final

from farmcalc.bots.rows import byte, steps
from farmcalc.engine.player import Player
from farmcalc.engine.spaces import Space
from farmcalc.engine.special_actions import NOBODY, SPECIAL_ACTIONS, cards_left, pile
from farmcalc.engine.state import State
from farmcalc.rules.farm import MAX_PEOPLE, ROUNDS
from farmcalc.rules.goods import HORSES

# The spaces whose being open, or free, changes plans.
_WATCHED: Final = [
    "Farm Expansion", "Farmland", "Meeting Place", "Day Laborer", "Lessons", "Major Improvement",
    "Fencing", "Grain Utilization", "Sheep Market", "Basic Wish for Children",
    "House Redevelopment", "Western Quarry", "Vegetable Seeds", "Pig Market", "Cattle Market",
    "Urgent Wish for Children", "Cultivation", "Farm Redevelopment", "Modest Wish for Children",
]  # fmt: skip
_SLOTS: Final = {name: slot for slot, name in enumerate(_WATCHED)}
_STACKS: Final = 12
_SPECIAL: Final = {name: index for index, name in enumerate(sorted(SPECIAL_ACTIONS))}
_NO_SPECIAL_ACTIONS: Final = bytes(3 * len(_SPECIAL) + 1)
_TIMES: Final[dict[int, bytes]] = {}


def time_row(state: State, player: Player, harvest: int, harvests: int) -> bytes:
    seats = len(state.players)
    wait = harvest - state.round if harvest else 0
    at_home = player.at_home if state.working else 0
    after = (player.seat - state.starting_player) % seats
    kind = int(bool(state.setup.decks)) << 2 | int(state.setup.moor) << 1 | int(state.working)
    key = state.round | seats << 4 | wait << 8 | at_home << 12 | after << 16 | harvests << 20
    key |= player.people << 24 | kind << 28
    known = _TIMES.get(key)
    if known is None:
        row = [kind >> 2, kind >> 1 & 1, kind & 1]
        row += [state.rounds_left, harvests, int(wait > 0), int(wait > 1), int(wait > 2)]
        row += [at_home, int(at_home > 0), int(at_home > 1), at_home + wait * player.people]
        row += [int(after == 0), int(after == 1), after, at_home if state.round == ROUNDS else 0]
        known = _TIMES[key] = steps(state.round, ROUNDS) + steps(seats - 1, 5) + bytes(row)
    return known


class Board:
    """Knows where on one list of spaces the piles and the watched spaces are."""

    def __init__(self, spaces: list[Space]) -> None:
        self.spaces = spaces
        self._piles: list[int] = []
        self._flags = [0] * len(spaces)  # by space, the place of the flag that says it is free
        self._resting = [0] * (HORSES + 2 * len(_WATCHED) + _STACKS)
        self._acting = self._resting.copy()
        for index, space in enumerate(spaces):
            if 0 <= space.good < HORSES:
                self._piles.append(index)
            if space.name in _SLOTS:
                place = HORSES + 2 * _SLOTS[space.name]
                self._resting[place] = self._acting[place] = self._acting[place + 1] = 1
                self._flags[index] = place + 1

    def row(self, state: State, player: Player) -> bytes:
        """Return the best pile of each good, the watched spaces and the stacks."""
        if state.working and player.at_home:
            row = self._acting.copy()
            closed = state.closed
            for place in self._flags:
                if closed & 1 and place:
                    row[place] = 0
                closed >>= 1
        else:
            row = self._resting.copy()
        for index in self._piles:
            stock, good = state.stock[index], self.spaces[index].good
            if stock > row[good]:
                row[good] = stock if stock < 12 else 12
        place = len(row) - _STACKS
        for stack in state.stacks[:_STACKS]:
            row[place] = len(stack)
            place += 1
        return bytes(row)


def rivals_row(state: State, player: Player) -> bytes:
    waiting = people = growing = growing_first = 0
    seats = len(state.players)
    own_turn = (player.seat - state.starting_player) % seats
    for other in state.players:
        if other is not player:
            waiting += other.at_home if state.working else 0
            people += other.people - 2
            if other.people < MAX_PEOPLE and other.people < other.rooms:
                growing += 1
                growing_first += int((other.seat - state.starting_player) % seats < own_turn)
    return bytes([waiting, byte(people), growing, growing_first, int(growing_first > 0)])


def special_actions_row(state: State, player: Player) -> bytes:
    """Return, for each special action, whether it is free or dear now, or next in the solo pile."""
    if not state.setup.moor:
        return _NO_SPECIAL_ACTIONS
    row = [0] * len(_NO_SPECIAL_ACTIONS)
    acting = state.working and player.unplaced > 0
    if acting or state.setup.solo:
        for laid in cards_left(state, player.seat):
            for action in laid.card.actions:
                row[3 * _SPECIAL[action.name] + int(laid.holder != NOBODY)] = 1
    draw_pile = pile(state)
    row[-1] = len(draw_pile)
    if draw_pile.top is not None:
        for action in draw_pile.top.actions:
            row[3 * _SPECIAL[action.name] + 2] = 1
    return bytes(row)
