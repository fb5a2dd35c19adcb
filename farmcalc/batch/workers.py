"""Where games are played: in this process, on this computer's cores, or on a Dask cluster."""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import cloudpickle
from threadpoolctl import threadpool_limits

from farmcalc.batch.entrants import installation
from farmcalc.batch.plan import Plan, options_from, own_cards
from farmcalc.batch.playing import Failure, play_games
from farmcalc.errors import FarmcalcError, InputError
from farmcalc.results.rows import GameRows
from farmcalc.setups.options import Options

_TASKS_AHEAD = 4  # per worker; this bounds the memory
_TASK_SECONDS = 0.25  # enough to outweigh the cost of sending a task
_LARGEST_TASK = 16
_COLLECT_AFTER = 100_000  # new objects; the bots make millions, and hardly any are in cycles
_CONNECT_SECONDS = 10
_WAIT_FOR_WORKERS = 120  # seconds
# A forked worker inherits the user's own cards and classes, which may not survive pickling.
_FORKS = sys.platform == "linux"

_plan: Plan | None = None  # in a local worker


@dataclass
class Workers:
    """`submit` starts games by their numbers, and `wait` returns what became of them."""

    submit: Callable[[list[int]], Any]
    wait: Callable[[Any], list[GameRows | Failure]]
    count: Callable[[], int]

    def play(self, numbers: Iterable[int]) -> Iterator[tuple[int, GameRows | Failure]]:
        """Yield the games in the order given, whichever ends first."""
        left = iter(numbers)
        running: deque[tuple[list[int], Any]] = deque()
        began, done = time.monotonic(), 0
        while True:
            count = self.count()
            pace = done / max(count, 1) / max(time.monotonic() - began, 1e-3)
            size = max(1, min(int(pace * _TASK_SECONDS), _LARGEST_TASK))
            while len(running) <= _TASKS_AHEAD * count and (task := list(islice(left, size))):
                running.append((task, self.submit(task)))
            if not running:
                return
            task, future = running.popleft()
            yield from zip(task, self.wait(future), strict=True)
            done += len(task)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def workers_for(
    plan: Plan, jobs: int, scheduler: str | None
) -> contextlib.AbstractContextManager[Workers]:
    if scheduler:
        return _cluster(plan, scheduler)
    if jobs == 1 or (own_cards(plan.options) and not _FORKS):
        return _here(plan)
    return _local(plan, jobs)


@contextlib.contextmanager
def _here(plan: Plan) -> Iterator[Workers]:
    with _one_thread():
        yield Workers(lambda task: task, lambda task: _play(plan, task), lambda: 0)


@contextlib.contextmanager
def _local(plan: Plan, jobs: int) -> Iterator[Workers]:
    context = multiprocessing.get_context("fork" if _FORKS else "spawn")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, context, _settle_in, (plan if _FORKS else _packed(plan),))
    try:
        with warnings.catch_warnings():  # Idle library threads are no danger to these workers.
            warnings.simplefilter("ignore", DeprecationWarning)
            pool.submit(int)  # Fork now, before a progress bar has a thread.
        yield Workers(lambda task: pool.submit(_play_local, task), Future.result, lambda: jobs)
    except BaseException as error:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        if isinstance(error, BrokenProcessPool):
            raise FarmcalcError(
                "a worker process died, perhaps for lack of memory; the finished games are "
                "saved, so run the same command again to go on"
            ) from None
        raise
    finally:
        pool.shutdown()


def _settle_in(plan: Plan | bytes) -> None:
    global _plan
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _plan = plan if isinstance(plan, Plan) else _unpacked(plan)
    _one_thread()
    gc.freeze()  # What is loaded by now stays, so no collection need look at it.


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _one_thread() -> Any:
    """The bots' matrices are too small for threads, and sums must not depend on their number."""
    import numpy  # noqa: F401 - only a library that is loaded can be limited

    return threadpool_limits(1)


def _play(plan: Plan, numbers: list[int]) -> list[GameRows | Failure]:
    thresholds = gc.get_threshold()
    gc.set_threshold(_COLLECT_AFTER)
    try:
        return play_games(plan, numbers)
    finally:  # This may be the user's own process.
        gc.set_threshold(*thresholds)


def _play_local(numbers: list[int]) -> list[GameRows | Failure]:
    assert _plan is not None
    return _play(_plan, numbers)


def _packed(plan: Plan) -> bytes:
    """Return the plan for one of our own workers. Cards travel as their ids."""
    return bytes(cloudpickle.dumps((replace(plan, options=Options()), plan.settings())))


def _unpacked(packed: bytes) -> Plan:
    plan, settings = cloudpickle.loads(packed)
    return replace(plan, options=options_from(settings))


def _play_remote(packed: bytes, version: str, numbers: list[int]) -> list[GameRows | Failure]:
    if installation() != version:
        raise InputError(f"a worker has farmcalc {installation()}, not {version}")
    _one_thread()
    return _play(_unpacked(packed), numbers)


@contextlib.contextmanager
def _cluster(plan: Plan, address: str) -> Iterator[Workers]:
    if own_cards(plan.options):
        raise InputError("cards of your own cannot be sent to a cluster; leave out the scheduler")
    try:
        from distributed import Client
    except ImportError:
        raise InputError("a scheduler needs Dask: pip install 'farmcalc[cluster]'") from None
    client = Client.__new__(Client)  # One that fails to connect must be closed, or exit hangs.
    try:
        client.__init__(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        client.close()
        raise InputError(f"no Dask scheduler answers at {address}: {error}") from None
    job = _packed(plan), installation()
    known = [0.0, 1]  # until when the count of threads holds, and the count

    def count() -> int:
        if time.monotonic() > known[0]:
            known[:] = time.monotonic() + 1, sum(client.nthreads().values())
        return int(known[1])

    def wait(future: Any) -> list[GameRows | Failure]:
        deserted = 0
        while deserted < _WAIT_FOR_WORKERS:
            try:
                return list(future.result(timeout=1))
            except TimeoutError:
                deserted = 0 if count() else deserted + 1
        raise TimeoutError(f"it has had no worker for {_WAIT_FOR_WORKERS} seconds")

    def guarded(call: Callable[..., Any]) -> Callable[..., Any]:
        def attempt(*arguments: Any) -> Any:
            try:
                return call(*arguments)
            except Exception as error:
                raise FarmcalcError(
                    f"the cluster at {address} failed ({type(error).__name__}: {error}); each "
                    "worker needs the same farmcalc and bots. The finished games are saved"
                ) from None

        return attempt

    with client:
        submit = guarded(lambda task: client.submit(_play_remote, *job, task, pure=False))
        yield Workers(submit, guarded(wait), guarded(count))
