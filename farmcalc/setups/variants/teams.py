"""Winterhalter's team play. The scorer finds the teams' scores by the variant's name."""

from farmcalc.engine.setup import Setup
from farmcalc.engine.spaces import Space
from farmcalc.scoring.teams import TEAM_TABLES, TEAMS, TEAMS_PRODUCT
from farmcalc.setups.options import Options
from farmcalc.setups.variants import variant
from farmcalc.setups.variants.partners import Trading
from farmcalc.setups.variants.widening import AFTER_NEW_SPACES, widen


@variant(
    TEAMS,
    "partners sit opposite, trade on the Marketplace and build for each other; "
    "the lower of their two values counts in each category",
    TEAM_TABLES,
    AFTER_NEW_SPACES,
)
def _teams(setup: Setup, _: Options) -> None:
    setup.spaces = [*setup.spaces, Space("Marketplace", Trading())]
    widen(setup)


@variant(
    TEAMS_PRODUCT,
    "team play in which the partners' totals are multiplied",
    TEAM_TABLES,
    AFTER_NEW_SPACES,
)
def _teams_product(setup: Setup, options: Options) -> None:
    if TEAMS not in options.variants:
        _teams(setup, options)
