import pytest
from threadpoolctl import threadpool_limits


@pytest.fixture(autouse=True)
def one_thread():
    """On a busy machine, the threads of small matrix products only wait for each other."""
    with threadpool_limits(1):
        yield
