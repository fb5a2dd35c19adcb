"""`simulate`: many games between the same bots."""

import warnings
from collections.abc import Sequence

from farmcalc.batch.entrants import BotChoice, seated
from farmcalc.batch.plan import Plan
from farmcalc.batch.running import MOST_GAMES, Run, running, seed_for
from farmcalc.files.text import FilePath
from farmcalc.files.values import whole_number
from farmcalc.game import options_for
from farmcalc.results.frames import Results, in_memory
from farmcalc.rules.card import Card


class FailedGamesWarning(UserWarning):
    """Some games of a batch raised an error. `Results.failures` lists them."""


def simulate(
    players: int = 4,
    bots: BotChoice | Sequence[BotChoice] = "quick",
    games: int = 100,
    *,
    cards: str = "base",
    deal: str = "",
    moor: int = 0,
    variants: Sequence[str] = (),
    extra_cards: Sequence[Card | str] = (),
    banned: Sequence[Card | str] = (),
    seed: int | None = None,
    rotate: bool = False,
    rounds: bool = False,
    out: FilePath | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> Results:
    """Let bots play, and return the games as tidy tables.

    `bots` go by seat, and one stands for all. Each is a bot's name or class, or a strategy's name
    or file. `rotate` moves them on by a seat each game, and `rounds` also keeps the farms after
    each round. With `out`, the games are saved there, and the same call resumes the batch.

    >>> results = simulate(players=2, bots="random", games=3, seed=1, jobs=1)
    >>> len(results), len(results.players)
    (3, 6)
    """
    games = whole_number(games, "the number of games", 1, MOST_GAMES)
    options = options_for(players, cards, deal, moor, variants, extra_cards, banned)
    plan = Plan(options, seated(bots, players), seed_for(seed, out), rotate, rounds=rounds)
    with running(plan, out, jobs, scheduler, progress) as run:
        run.play_up_to(games)
        return results_of_run(run, keep=out is not None)


def results_of_run(run: Run, keep: bool) -> Results:
    results = Results(run.store.folder)
    if run.failures:
        first = run.failures[min(run.failures)]
        warnings.warn(
            f"{len(run.failures)} games failed, and `failures` lists them. "
            f"Game {first['game']}, with seed {first['seed']}: {first['error']}",
            FailedGamesWarning,
            stacklevel=3,
        )
    return results if keep else in_memory(results)
