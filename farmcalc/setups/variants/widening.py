"""Building for a partner and loose fences: on the board's spaces, and in cards' actions."""

from farmcalc.engine.building import BuildRooms, BuildStables
from farmcalc.engine.effect import Effect
from farmcalc.engine.farming import Plow
from farmcalc.engine.flow import Either, May, Sequence
from farmcalc.engine.pastures import BuildFences
from farmcalc.engine.setup import Setup
from farmcalc.engine.widening import Widening
from farmcalc.scoring.layout import INCOMPLETE_PASTURES
from farmcalc.scoring.teams import in_teams
from farmcalc.setups.variants import add_rule
from farmcalc.setups.variants.fencing import WiderFencing
from farmcalc.setups.variants.partners import BuildForPartner, PlowForPartner
from farmcalc.setups.variants.rewiring import rewire

AFTER_NEW_SPACES = 50  # the order of variants that change the actions of all spaces


def _widened(own: Effect, partner: bool, loose: bool) -> Effect | None:
    if isinstance(own, BuildFences):
        return WiderFencing(own, partner, loose)
    if partner and isinstance(own, Plow):
        return Either(own, PlowForPartner(own))
    if partner and isinstance(own, BuildRooms | BuildStables):
        theirs = BuildForPartner(own)
        return Either(own if own.limit else Sequence(own, May(theirs)), theirs)
    return None


def widen(setup: Setup) -> None:
    """Widen the actions for all the game's variants at once, unless that has been done."""
    if any(rule.of(Widening) for rule in setup.rules):
        return
    partner = in_teams(setup.variants)
    loose = INCOMPLETE_PASTURES in setup.variants
    on_the_board = set()  # A card that borrows a space's action gets it widened already.

    def for_a_space(own: Effect) -> Effect | None:
        on_the_board.add(own)
        return _widened(own, partner, loose)

    def for_a_card(own: Effect) -> Effect | None:
        return None if own in on_the_board else _widened(own, partner, loose)

    rewire(setup, for_a_space)
    add_rule(setup, "wider actions", Widening("", for_a_card))
