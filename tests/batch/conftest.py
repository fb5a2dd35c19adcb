from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def own_bots(monkeypatch):
    folder = str(Path(__file__).parent)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", folder)
