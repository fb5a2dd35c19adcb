"""The solo campaign: rising goals, with ever more permanent occupations."""

from dataclasses import dataclass, field, replace

from farmcalc.campaigns.occupations import individual_cost, occupation
from farmcalc.engine.dealing import HAND_SIZE
from farmcalc.errors import InputError
from farmcalc.files.values import whole_number
from farmcalc.rules.card import Card
from farmcalc.tournaments.names import tidy
from farmcalc.tournaments.rounds import HIGHEST, LOWEST

GOALS = (50, 55, 59, 62, 64, 65, 66, 67)
MOST_ATTEMPTS = 1000
_POINTS_PER_FOOD = 2


@dataclass
class Attempt:
    """One game that was played, and the occupation that was made permanent after it."""

    total: int
    kept: Card | None = None


@dataclass(frozen=True)
class SoloStart:
    """How a game begins. A retry has the same number as the `game` that failed."""

    game: int = 1
    carried: int = 0  # food, before individual costs
    permanent: tuple[Card, ...] = ()
    lost: tuple[Card, ...] = ()  # for want of food, at the start of this game
    retry: bool = False

    @property
    def goal(self) -> int:
        beyond = self.game - len(GOALS)
        return GOALS[-1] + beyond if beyond > 0 else GOALS[self.game - 1]

    @property
    def food(self) -> int:
        """What is left once the permanent occupations are paid for."""
        return self.carried - sum(map(individual_cost, self.permanent))

    @property
    def occupations_dealt(self) -> int:
        return HAND_SIZE - len(self.permanent)

    def earns_occupation(self, total: int) -> bool:
        return total >= self.goal and self.game < len(GOALS)

    def after(self, attempt: Attempt) -> "SoloStart":
        reached = attempt.total >= self.goal
        carried = (attempt.total - self.goal) // _POINTS_PER_FOOD if reached else 0
        pool = list(self.permanent)
        if attempt.kept and attempt.kept not in pool and self.earns_occupation(attempt.total):
            pool.append(attempt.kept)
        start = SoloStart(self.game + reached, carried, retry=not reached)
        for card in pool:
            if individual_cost(card) <= start.food:
                start = replace(start, permanent=(*start.permanent, card))
            else:
                start = replace(start, lost=(*start.lost, card))
        return start


@dataclass
class SoloCampaign:
    """A solo campaign. It is complete after the eighth goal, and may go on for ever.

    >>> campaign = SoloCampaign("Ann")
    >>> campaign.enter(57)
    >>> campaign.keep("Tutor")
    >>> start = campaign.start()
    >>> start.goal, start.food, start.occupations_dealt
    (55, 3, 6)
    """

    player: str = "Player"
    attempts: list[Attempt] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.player = tidy(self.player)

    @property
    def is_complete(self) -> bool:
        return self.start().game > len(GOALS)

    @property
    def may_keep(self) -> bool:
        """Whether the last game has earned a permanent occupation."""
        return bool(self.attempts) and self.starts()[-2].earns_occupation(self.attempts[-1].total)

    def starts(self) -> list[SoloStart]:
        """Return how each attempt began, and last how the next one begins."""
        found = [SoloStart()]
        for attempt in self.attempts:
            found.append(found[-1].after(attempt))
        return found

    def start(self) -> SoloStart:
        """Return how the next game begins."""
        return self.starts()[-1]

    def enter(self, total: int, correct: int | None = None) -> None:
        """Enter the next game's score, or change that of attempt number `correct`."""
        total = whole_number(total, "the total", LOWEST, HIGHEST)
        if correct is None:
            if len(self.attempts) == MOST_ATTEMPTS:
                raise InputError(f"a campaign holds at most {MOST_ATTEMPTS:,} games")
            self.attempts.append(Attempt(total))
        elif 1 <= correct <= len(self.attempts):
            self.attempts[correct - 1].total = total
        else:
            raise InputError(f"there is no try {correct} to correct; {len(self.attempts)} are in")

    def keep(self, card: Card | str | None) -> None:
        """Make an occupation of the last game permanent. Until the next result, it can change."""
        if not self.attempts:
            raise InputError("an occupation becomes permanent after a game; enter its result first")
        before, last = self.starts()[-2], self.attempts[-1]
        if last.total < before.goal:
            raise InputError(f"{last.total} misses the goal of {before.goal}, and earns no card")
        if not self.may_keep:
            raise InputError(f"from game {len(GOALS)} on, the permanent occupations are final")
        chosen = None if card is None else occupation(card)
        if chosen and chosen in before.permanent:
            raise InputError(f"the {chosen.name} is permanent already; choose another")
        last.kept = chosen
