"""The network's inputs about the time, the board and the other players."""

from __future__ import annotations

from typing import Final

from farmcalc.bots.card_features import byte
from farmcalc.engine.player import Player
from farmcalc.engine.spaces import Space
from farmcalc.engine.special_actions import NOBODY, SPECIAL_CARDS, cards_left, pile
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
_SLOTS: Final[dict[Space, int]] = {}
_STACKS: Final = 12
_SPECIAL: Final = {
    name: index
    for index, name in enumerate(sorted({a.name for card in SPECIAL_CARDS for a in card.actions}))
}


def time_row(state: State, player: Player, harvest: int, harvests: int) -> list[int]:
    seats = len(state.players)
    row = [int(state.round > number) for number in range(ROUNDS)]
    for count in range(1, 6):
        row.append(int(seats > count))
    wait = harvest - state.round if harvest else 0
    at_home = player.at_home if state.working else 0
    after = (player.seat - state.starting_player) % seats
    row += [int(bool(state.setup.decks)), int(state.setup.moor), int(state.working)]
    row += [state.rounds_left, harvests, int(wait > 0), int(wait > 1), int(wait > 2)]
    row += [at_home, int(at_home > 0), int(at_home > 1), at_home + wait * player.people]
    row += [int(after == 0), int(after == 1), after, at_home if state.round == ROUNDS else 0]
    return row


def table_row(state: State, player: Player, row: list[int]) -> None:
    """Add the best pile of each good, the watched spaces, the stacks and the rivals to a row."""
    piles = len(row)
    spaces = piles + HORSES
    row += [0] * (HORSES + 2 * len(_WATCHED))
    acting = state.working and player.at_home > 0
    for index, space in enumerate(state.spaces):
        if 0 <= space.good < HORSES:
            row[piles + space.good] = max(row[piles + space.good], min(state.stock[index], 12))
        slot = _SLOTS.get(space)
        if slot is None:
            slot = _SLOTS[space] = _WATCHED.index(space.name) if space.name in _WATCHED else -1
        if slot >= 0:
            row[spaces + 2 * slot] = 1
            row[spaces + 2 * slot + 1] = int(acting and not state.closed >> index & 1)
    for index in range(_STACKS):
        row.append(len(state.stacks[index]) if index < len(state.stacks) else 0)
    waiting = people = growing = growing_first = 0
    seats = len(state.players)
    own_turn = (player.seat - state.starting_player) % seats
    for other in state.players:
        if other is not player:
            waiting += other.at_home if state.working else 0
            people += other.people - 2
            if other.people < min(MAX_PEOPLE, other.rooms):
                growing += 1
                growing_first += int((other.seat - state.starting_player) % seats < own_turn)
    row += [byte(waiting), byte(people), growing, growing_first, int(growing_first > 0)]


def special_actions(state: State, player: Player, row: list[int]) -> None:
    """Add, for each special action, whether it is free or dear now, or next in the solo pile."""
    start = len(row)
    row += [0] * (3 * len(_SPECIAL) + 1)
    if not state.setup.moor:
        return
    acting = state.working and player.at_home + player.people_in_bed > 0
    if acting or state.setup.solo:
        for laid in cards_left(state, player.seat):
            for action in laid.card.actions:
                row[start + 3 * _SPECIAL[action.name] + int(laid.holder != NOBODY)] = 1
    draw_pile = pile(state)
    row[-1] = len(draw_pile)
    if draw_pile.top is not None:
        for action in draw_pile.top.actions:
            row[start + 3 * _SPECIAL[action.name] + 2] = 1
