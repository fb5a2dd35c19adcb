"""A bound on searches, so that no farm keeps the scorer busy for long."""

MOST_STEPS = 50_000


class Effort:
    """Counts the steps of the searches for one farm."""

    def __init__(self, steps: int = MOST_STEPS) -> None:
        self.left = steps

    @property
    def spent(self) -> bool:
        return self.left < 0
