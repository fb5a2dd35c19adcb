"""`compare`: the same deals for each of several bots or strategies."""

import math
from collections.abc import Sequence

from farmcalc.batch.entrants import BotChoice, entrant, seated
from farmcalc.batch.plan import Plan
from farmcalc.batch.running import MOST_GAMES, running, seed_for
from farmcalc.batch.simulating import results_of_run
from farmcalc.errors import InputError
from farmcalc.files.text import FilePath
from farmcalc.files.values import whole_number
from farmcalc.game import options_for
from farmcalc.results.frames import Results
from farmcalc.rules.card import Card
from farmcalc.stats.comparison import Comparison, comparison_of

USUAL_DEALS = 100
MOST_DEALS_FOR_PRECISION = 10_000
_FIRST_LOOK = 40  # deals; fewer say too little about the spread
_MOST_CONTENDERS = 20


def compare(
    *contenders: BotChoice,
    against: BotChoice | Sequence[BotChoice] = "quick",
    players: int = 4,
    deals: int | None = None,
    precision: float | None = None,
    cards: str = "base",
    deal: str = "",
    moor: int = 0,
    variants: Sequence[str] = (),
    extra_cards: Sequence[Card | str] = (),
    banned: Sequence[Card | str] = (),
    seed: int | None = None,
    out: FilePath | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> Comparison:
    """Let each contender play the same deals against the same opponents, a seat further each deal.

    With `precision`, deals are added until every difference is known to within so many points;
    `deals` is then the limit. The other arguments are those of `simulate`.
    """
    if not 2 <= len(contenders) <= _MOST_CONTENDERS:
        raise InputError(f"name 2 to {_MOST_CONTENDERS} bots or strategies to compare")
    if precision is not None and not 0 < precision < math.inf:
        raise InputError(f"the precision must be more than 0 points, not {precision}")
    if deals is None:
        deals = MOST_DEALS_FOR_PRECISION if precision else USUAL_DEALS
    most = whole_number(deals, "the number of deals", 1, MOST_GAMES // len(contenders))
    options = options_for(players, cards, deal, moor, variants, extra_cards, banned)
    entered = tuple(entrant(contender) for contender in contenders)
    plan = Plan(options, seated(against, players - 1), seed_for(seed, out), True, entered)
    deals = min(most, _whole_laps(_FIRST_LOOK, players)) if precision else most
    with running(plan, out, jobs, scheduler, progress) as run:
        run.play_up_to(deals * len(entered))
        # Only the width decides when to stop, never the difference, so the intervals stay honest.
        while precision and deals < most:
            margin = comparison_of(Results(run.store.folder), deals).margin
            if margin <= precision:
                break
            growth = min(4, max(1.1, margin / precision * margin / precision))
            deals = min(most, _whole_laps(deals * growth, players))
            run.play_up_to(deals * len(entered))
        return comparison_of(results_of_run(run, keep=out is not None), deals)


def _whole_laps(deals: float, players: int) -> int:
    return math.ceil(deals / players) * players
