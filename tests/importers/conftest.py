from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def logs():
    """The folder of made-up logs."""
    return Path(__file__).resolve().parents[2] / "datasets" / "logs"
