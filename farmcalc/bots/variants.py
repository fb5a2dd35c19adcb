"""Rules of thumb for what happens only in variants, which the networks have never seen."""

from __future__ import annotations

import numpy as np

from farmcalc.bots.judge import Judge
from farmcalc.bots.lookahead import Line
from farmcalc.bots.network import Floats
from farmcalc.scoring.teams import TEAMS, TEAMS_PRODUCT
from farmcalc.setups.variants.partners import partner_of
from farmcalc.vocabulary.people import LEAVING

_PERSON_PER_ROUND = 1.0  # points
_PERSON = 3.0
_UNEVENNESS = 0.3  # Both ways of scoring a team favour two like farms.


def with_variants(values: Floats, options: list[Line], seat: int, judge: Judge) -> Floats:
    """Return the values of some lines, corrected for people given up and for a partner."""
    states = [line.state for line in options]
    first = states[0]
    leaving = np.array([state.players[seat].times_used(LEAVING) for state in states], np.float32)
    values = values - leaving * (_PERSON + _PERSON_PER_ROUND * first.rounds_left)
    if TEAMS in first.setup.variants or TEAMS_PRODUCT in first.setup.variants:
        partners = judge.values(states, partner_of(first, first.players[seat]).seat)
        values = values + partners - _UNEVENNESS * np.abs(values - partners)
    return values
