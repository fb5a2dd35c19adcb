"""The setup of the publisher's tournament rules."""

from farmcalc.engine.setup import Setup
from farmcalc.engine.spaces import Space
from farmcalc.scoring.scorer import TOURNAMENT
from farmcalc.setups.boards import WISH
from farmcalc.setups.options import Options
from farmcalc.setups.variants import variant

_ROUND_5 = f"Basic {WISH}"


@variant(TOURNAMENT, f"{_ROUND_5} always comes in round 5, and ties are shared", order=9)
def _tournament(setup: Setup, _: Options) -> None:
    # As a stage of its own the card is no secret, so the bots know when it comes.
    stages: list[list[Space]] = []
    for stage in setup.stages:
        fixed = [space for space in stage if space.name == _ROUND_5]
        stages += filter(None, [fixed, [space for space in stage if space not in fixed]])
    setup.stages = stages
