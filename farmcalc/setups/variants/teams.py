"""Winterhalter's team play. The scorer finds the teams' scores by the variant's name."""

from farmcalc.engine.building import BuildRooms, BuildStables
from farmcalc.engine.effect import Effect
from farmcalc.engine.farming import Plow
from farmcalc.engine.flow import Either, May, Sequence
from farmcalc.engine.setup import Setup
from farmcalc.engine.spaces import Space
from farmcalc.scoring.teams import TEAM_TABLES, TEAMS, TEAMS_PRODUCT
from farmcalc.setups.options import Options
from farmcalc.setups.variants import variant
from farmcalc.setups.variants.fencing import AFTER_NEW_SPACES, widen_fencing
from farmcalc.setups.variants.partners import BuildForPartner, PlowForPartner, Trading
from farmcalc.setups.variants.rewiring import rewire


def _also_for_the_partner(own: Effect) -> Effect | None:
    if isinstance(own, Plow):
        return Either(own, PlowForPartner(own))
    if isinstance(own, BuildRooms | BuildStables):
        theirs = BuildForPartner(own)
        return Either(own if own.limit else Sequence(own, May(theirs)), theirs)
    return None


@variant(
    TEAMS,
    "partners sit opposite, trade on the Marketplace and build for each other; "
    "the lower of their two values counts in each category",
    TEAM_TABLES,
    AFTER_NEW_SPACES,
)
def _teams(setup: Setup, _: Options) -> None:
    setup.spaces = [*setup.spaces, Space("Marketplace", Trading())]
    rewire(setup, _also_for_the_partner)
    widen_fencing(setup, partner=True)


@variant(
    TEAMS_PRODUCT,
    "team play in which the partners' totals are multiplied",
    TEAM_TABLES,
    AFTER_NEW_SPACES,
)
def _teams_product(setup: Setup, options: Options) -> None:
    if TEAMS not in options.variants:
        _teams(setup, options)
