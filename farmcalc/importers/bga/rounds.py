"""Where each round begins, in a log that may have lost the event that says so."""

from contextlib import suppress

from farmcalc.importers.bga.files import MALFORMED, Event
from farmcalc.importers.bga.names import number
from farmcalc.rules.farm import ROUNDS

_STATED_IN = {"startNewTurn": "round", "revealActionCard": "turn", "startHarvest": "turn"}

# Signs of a new round, the best first. Cards can bring about either in mid-round, so they only
# fill the gaps between the rounds that the log states.
_ALL_CAME_HOME, _PLACED_AGAIN = range(2)


def round_starts(events: list[Event]) -> dict[int, int]:
    """Return, by the index of its first event, the number of each round."""
    finder = _Finder()
    for index, event in enumerate(events):
        with suppress(*MALFORMED):
            finder.read(index, event)
    finder.fill_up_to(ROUNDS)
    return finder.starts


class _Finder:
    def __init__(self) -> None:
        self.starts: dict[int, int] = {}
        self.round = 0
        self.signs: list[tuple[int, int]] = []  # kind and index, since the last stated round
        self.placed: set[str] = set()
        self.home = True

    def read(self, index: int, event: Event) -> None:
        if event.type in _STATED_IN:
            stated = number(event.args[_STATED_IN[event.type]])
            if self.round <= stated <= ROUNDS:
                self._state(index, stated, in_harvest=event.type == "startHarvest")
        elif event.type == "returnHome":
            self.home |= self.placed <= {str(person["id"]) for person in event.args["farmers"]}
        elif event.type in ("placeFarmer", "collectRoundResources"):
            person = str(event.args.get("farmer", ""))
            if self.home or (person in self.placed and not event.args.get("source")):
                self.signs.append((_ALL_CAME_HOME if self.home else _PLACED_AGAIN, index))
                self.home, self.placed = False, set()
            self.placed |= {person} - {""}

    def fill_up_to(self, last: int) -> None:
        best = sorted(self.signs)[: max(last - self.round, 0)]
        for index in sorted(index for _, index in best):
            self.round += 1
            self.starts[index] = self.round
        self.signs = []

    def _state(self, index: int, stated: int, in_harvest: bool) -> None:
        self.fill_up_to(stated if in_harvest else stated - 1)
        if self.round < stated:
            self.starts[index] = self.round = stated
        self.home, self.placed = in_harvest, set()
