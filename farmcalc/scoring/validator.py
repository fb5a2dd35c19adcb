"""Why a farm cannot exist."""

from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.housing import animals_fit
from farmcalc.scoring.score import Problem


def problems(farm: FarmState, position: Position) -> list[Problem]:
    """Return every reason why this farm cannot exist in this game."""
    return [] if animals_fit(farm) else [Problem("animals", "the animals do not fit")]
