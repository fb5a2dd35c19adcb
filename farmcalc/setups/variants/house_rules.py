"""The house rules for building, and Larkin's start. Those for animals are in `animal_rules`."""

from farmcalc.engine import permits
from farmcalc.engine.effect import Effect
from farmcalc.engine.events import THE_RULES, Cause
from farmcalc.engine.player import Player
from farmcalc.engine.prices import FENCING, FIELD, STABLE
from farmcalc.engine.setup import Setup
from farmcalc.engine.sites import SiteRule
from farmcalc.engine.state import State
from farmcalc.engine.turns import TURN, WorkPhase, has_turn
from farmcalc.scoring.layout import (
    INCOMPLETE_PASTURES,
    SEPARATE_PASTURES,
    STRICT_ADJACENCY,
    strictly_adjacent,
)
from farmcalc.setups.options import Options
from farmcalc.setups.variants import add_rule, variant
from farmcalc.setups.variants.widening import AFTER_NEW_SPACES, widen


@variant(INCOMPLETE_PASTURES, "fences need not close a pasture", order=AFTER_NEW_SPACES)
def _incomplete_pastures(setup: Setup, _: Options) -> None:
    add_rule(setup, INCOMPLETE_PASTURES, permits.RuleChange(permits.LOOSE_FENCES))
    widen(setup)


@variant(SEPARATE_PASTURES, "pastures need not adjoin")
def _separate_pastures(setup: Setup, _: Options) -> None:
    add_rule(setup, SEPARATE_PASTURES, permits.RuleChange(permits.SEPARATE_PASTURES))


def _beside_what_is_built(player: Player, spaces: int) -> int:
    return spaces & strictly_adjacent(player.farmyard)


@variant(
    STRICT_ADJACENCY,
    "every field, stable and pasture must adjoin something that is already built",
    excludes={SEPARATE_PASTURES: "strict adjacency demands that pastures adjoin"},
)
def _strict_adjacency(setup: Setup, _: Options) -> None:
    text = "all that you build must adjoin what you have built"
    rules = [SiteRule(text, what, _beside_what_is_built) for what in (FIELD, STABLE, FENCING)]
    add_rule(setup, STRICT_ADJACENCY, *rules)


class _Snake(Effect):
    """Round 1 goes once around the table and then back. `taken` counts the turns so far."""

    def __init__(self, usual: Effect, taken: int = 0) -> None:
        super().__init__("", automatic=True)
        self.usual = usual
        self.taken = taken
        self.boundary = True

    def run(self, state: State, player: Player, cause: Cause) -> None:
        """`player` is the one who began the round, whoever holds the token by now."""
        if state.round > 1:
            state.push(self.usual, player.seat, cause)
            return
        seats = len(state.players)
        for turn in range(self.taken, self.taken + 2 * seats):
            seat = (player.seat + (turn if turn < seats else -1 - turn)) % seats
            if has_turn(state, state.players[seat]):
                state.push(_Snake(self.usual, turn + 1), player.seat, cause)
                state.push(TURN, seat, THE_RULES)
                return


@variant(
    "larkin-start",
    "everybody starts with 3 food; in round 1 the second people are placed in reverse order",
    (2, 3, 4, 5, 6),
    AFTER_NEW_SPACES,
)
def _larkin_start(setup: Setup, _: Options) -> None:
    setup.starting_food = [3] * setup.players
    setup.round = [
        WorkPhase(_Snake(phase.turns)) if isinstance(phase, WorkPhase) else phase
        for phase in setup.round
    ]
