"""Rules of thumb for what happens only in variants, which the networks have never seen."""

from __future__ import annotations

import numpy as np

from farmcalc.bots.judge import Judge
from farmcalc.bots.lookahead import Line
from farmcalc.bots.network import Floats
from farmcalc.engine.effect import Move
from farmcalc.engine.state import State
from farmcalc.rules.goods import FUEL, WOOD
from farmcalc.scoring.teams import TEAMS, TEAMS_PRODUCT
from farmcalc.setups.variants.moor import LIT_COOKING, light, unlit
from farmcalc.setups.variants.partners import partner_of
from farmcalc.vocabulary.people import LEAVING

_PERSON_PER_ROUND = 1.0  # points
_PERSON = 3.0
_UNEVENNESS = 0.3  # Both ways of scoring a team favour two like farms.


def variant_values(options: list[Line], seat: int, judge: Judge) -> Floats:
    """Return the values of some lines, corrected for fires to light, lost people and a partner."""
    states = [line.state for line in options]
    first = states[0]
    if LIT_COOKING in first.setup.variants:
        options = [Line(o.moves, _once_lit(o.state, seat), o.handicap) for o in options]
    values = judge.line_values(options, seat)
    leaving = np.array([state.players[seat].times_used(LEAVING) for state in states], np.float32)
    values = values - leaving * (_PERSON + _PERSON_PER_ROUND * first.rounds_left)
    if TEAMS in first.setup.variants or TEAMS_PRODUCT in first.setup.variants:
        partners = judge.values(states, partner_of(first, first.players[seat]).seat)
        values = values + partners - _UNEVENNESS * np.abs(values - partners)
    return values


def _once_lit(state: State, seat: int) -> State:
    """Return the position as it will be when `kindling` has been played."""
    twin = state.copy()
    player = twin.players[seat]
    for card in player.cards:
        good = FUEL if player.goods[FUEL] else WOOD
        if player.counter(unlit(card)) and player.goods[good]:
            player.goods[good] -= 1
            light(player, card)
    return twin


def kindling(state: State, seat: int) -> Move | None:
    """Return the next step towards lighting a new cooking improvement, if there is one."""
    player = state.players[seat]
    if not any(player.counter(unlit(card)) for card in player.cards):
        return None
    for move in state.legal:
        if move.verb == "light" or (not player.goods[FUEL] and move.what == "1 wood for 1 fuel"):
            return move
    return None
