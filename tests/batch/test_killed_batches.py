"""Real processes, started here and killed here."""

import json
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

from farmcalc.batch import running
from farmcalc.batch.simulating import simulate
from farmcalc.results.frames import Results

GAMES = 30
SETTINGS = {"players": 1, "games": GAMES, "cards": "none", "seed": 5}
EAGER_SAVER = (
    "from farmcalc.batch import running; running._SAVE_SECONDS = (0, 0);"
    "from farmcalc.cli import main; main()"
)


def wait_until(condition):
    for _ in range(12_000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def saved(folder):
    return len(Results(folder)) if (folder / "manifest.json").exists() else 0


def assert_complete(folder):
    undisturbed = simulate(bots="batch_bots:Idle", jobs=1, **SETTINGS)
    assert list(pd.read_parquet(folder / "games").game) == list(range(GAMES))
    pd.testing.assert_frame_equal(pd.read_parquet(folder / "actions"), undisturbed.actions)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
def test_a_stopped_batch_resumes(tmp_path, name):
    options = [f"--{key}={value}" for key, value in SETTINGS.items()]
    options += ["--bots=batch_bots:Slow", "--jobs=2", f"--out={tmp_path}"]
    with subprocess.Popen(
        [sys.executable, "-c", EAGER_SAVER, "simulate", *options],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as batch:
        wait_until(lambda: saved(tmp_path) >= 2)
        batch.send_signal(getattr(signal, name))
        said = batch.communicate(timeout=60)[1]  # The pipe closes only when the workers end too.
    assert b"Traceback" not in said and saved(tmp_path) < GAMES
    simulate(bots="batch_bots:Slow", jobs=3, out=tmp_path, **SETTINGS)
    assert_complete(tmp_path)


def test_a_cluster_that_loses_a_worker(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(running, "_SAVE_SECONDS", (0, 0))
    address_file, out = tmp_path / "scheduler.json", tmp_path / "out"
    started = []

    def dask(*arguments):
        local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *local]
        started.append(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))

    try:
        dask("scheduler", "--port=0", f"--scheduler-file={address_file}")
        wait_until(lambda: address_file.exists() and address_file.read_text().endswith("}"))
        address = json.loads(address_file.read_text())["address"]
        for _ in range(2):
            dask("worker", address, "--nthreads=1", "--no-nanny", f"--local-directory={tmp_path}")
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        with ThreadPoolExecutor(1) as thread:
            batch = thread.submit(
                simulate, bots="batch_bots:Slow", scheduler=address, out=out, **SETTINGS
            )
            wait_until(lambda: batch.done() or saved(out) >= 2)
            started[-1].kill()
            midway = saved(out)
            assert batch.result().failures == [] and midway < GAMES
    finally:
        for process in started:
            process.kill()
            process.wait()
    assert_complete(out)
