"""Plays the games that a folder still lacks, and saves them as they finish."""

import contextlib
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from farmcalc.batch.plan import Plan, beginning_for
from farmcalc.batch.playing import Failure
from farmcalc.batch.workers import Workers, cores, workers_for
from farmcalc.errors import InputError
from farmcalc.files.text import FilePath
from farmcalc.files.values import whole_number
from farmcalc.results.folder import MANIFEST, read_manifest
from farmcalc.results.store import Store

MOST_GAMES = 10_000_000
_GAMES_PER_PART = 100  # Writing a part takes memory in proportion, and that is the batch's peak.
# A killed batch must play again what it had not saved, but small parts waste space.
_SAVE_SECONDS = (5.0, 600.0)
_SAVE_SHARE = 0.25  # of the time so far
_HOPELESS = 20  # games that fail before any succeeds


class Run:
    """A batch that is under way. Games that failed earlier are tried again."""

    def __init__(self, plan: Plan, store: Store, workers: Workers, progress: bool) -> None:
        self.plan = plan
        self.store = store
        self.workers = workers
        self.progress = progress
        self.began = self.saved = time.monotonic()
        earlier = store.manifest["details"].get("failures", [])
        self.failures = {failure["game"]: failure for failure in earlier}
        self.tried: set[int] = set()

    def play_up_to(self, games: int) -> None:
        store = self.store
        if games > store.manifest["details"].get("games", 0):
            store.note(games=games)
        missing = (n for n in range(games) if n not in store.numbers and n not in self.tried)
        console = Console(stderr=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        hidden = not (self.progress and (console.is_terminal or console.is_jupyter))
        with Progress(
            *columns, console=console, disable=hidden, transient=True, redirect_stdout=False
        ) as bar:
            done = sum(number < games for number in store.numbers)
            task = bar.add_task("Playing", total=games, completed=done)
            for number, outcome in self.workers.play(missing):
                if isinstance(outcome, Failure):
                    self._fail(outcome)
                else:
                    if self.failures.pop(number, None):
                        self._note_failures()
                    store.add(outcome, number)
                bar.advance(task)
                self._save_if_due()
        store.flush()

    def _fail(self, failure: Failure) -> None:
        self.tried.add(failure.game)
        self.failures[failure.game] = vars(failure)
        self._note_failures()
        if len(self.tried) >= _HOPELESS and not self.store.numbers:
            raise InputError(
                f"the first {_HOPELESS} games all failed, so the batch was stopped. "
                f"Game {failure.game}, with seed {failure.seed}: {failure.error}"
            )

    def _note_failures(self) -> None:
        self.store.note(failures=[self.failures[number] for number in sorted(self.failures)])

    def _save_if_due(self) -> None:
        now = time.monotonic()
        shortest, longest = _SAVE_SECONDS
        if now - self.saved > min(max(shortest, _SAVE_SHARE * (now - self.began)), longest):
            self.store.flush()
            self.saved = now


@contextlib.contextmanager
def running(
    plan: Plan, out: FilePath | None, jobs: int | None, scheduler: str | None, progress: bool
) -> Iterator[Run]:
    """Open the folder, or a temporary one, and start the workers."""
    jobs = cores() if jobs is None else whole_number(jobs, "jobs", 1, 1024)
    for number in range(len(plan.contenders) or 1):  # Refuse an impossible hand at once.
        table = plan.table(number)
        beginning_for(plan.options, table.seed, [each.hand for each in table.entrants])
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory()) if out is None else out
        workers = stack.enter_context(workers_for(plan, jobs, scheduler))
        store = stack.enter_context(Store(folder, plan.settings(), _GAMES_PER_PART))
        yield Run(plan, store, workers, progress)


def seed_for(seed: int | None, out: FilePath | None) -> int:
    """Return the seed given, or else that of the batch in the folder, or else a new one."""
    if seed is None and out is not None and (Path(out) / MANIFEST).exists():
        seed = read_manifest(Path(out)).get("settings", {}).get("seed")
    return random.randrange(10**9) if seed is None else whole_number(seed, "the seed", 0, 2**63 - 1)
