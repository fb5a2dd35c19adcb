"""The campaign of three games for 2 to 4 players."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from farmcalc.campaigns.occupations import individual_cost, occupation
from farmcalc.errors import InputError
from farmcalc.files.values import whole_number
from farmcalc.rules.card import Card
from farmcalc.rules.points import places
from farmcalc.setups.build import table_for
from farmcalc.setups.options import Options
from farmcalc.tournaments.names import by_player, distinct, find
from farmcalc.tournaments.points import split_points
from farmcalc.tournaments.rounds import HIGHEST, LOWEST
from farmcalc.wording import listed

# By the number of players: each game's campaign points, by place.
POINTS: dict[int, list[tuple[int, ...]]] = {
    2: [(1, 0), (2, 0), (3, 0)],
    3: [(7, 5, 3), (8, 5, 2), (9, 5, 1)],
    4: [(7, 5, 4, 3), (8, 5, 3, 2), (9, 6, 3, 1)],
}
GAMES = 3
CONSOLATION = 1  # food


@dataclass
class CampaignGame:
    """A result. `resources` break ties, and `kept` is what the players take into the next game."""

    totals: dict[str, int]
    resources: dict[str, int] = field(default_factory=dict)
    kept: dict[str, Card] = field(default_factory=dict)

    def places(self) -> dict[str, int]:
        merits = [(total, self.resources.get(name, 0)) for name, total in self.totals.items()]
        return dict(zip(self.totals, places(merits), strict=True))


@dataclass(frozen=True)
class Start:
    """How a game begins. In the first game, the starting player is drawn by lot."""

    starting_player: str | None
    consoled: list[str]
    food: dict[str, int]  # with the consolation; empty until the starting player is known
    kept: dict[str, Card]


@dataclass(frozen=True)
class CampaignStanding:
    name: str
    place: int
    points: Fraction
    total: int  # the combined score, which breaks a tie


@dataclass
class Campaign:
    """Three games by the same players, who are named in clockwise order.

    >>> campaign = Campaign(["Ann", "Ben", "Cem"])
    >>> campaign.enter({"Ann": 31, "Ben": 44, "Cem": 38})
    >>> campaign.start().food
    {'Ann': 4, 'Ben': 2, 'Cem': 3}
    """

    players: list[str]
    games: list[CampaignGame] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.players = distinct(self.players)
        if len(self.players) not in POINTS:
            raise InputError(
                f"the campaign has points for 2 to 4 players, not for {len(self.players)}"
            )

    @property
    def is_over(self) -> bool:
        return len(self.games) == GAMES

    def enter(
        self,
        totals: Mapping[str, int],
        resources: Mapping[str, int] | None = None,
        correct: int | None = None,
    ) -> None:
        """Enter the next game's scores, or change some of game number `correct`.

        `resources` are the building resources left. Without them, equal scores share a place.
        """
        if correct is None and self.is_over:
            raise InputError(f"all {GAMES} games are in; --correct GAME changes one")
        if correct is not None and not 1 <= correct <= len(self.games):
            raise InputError(f"there is no game {correct} to correct; {len(self.games)} are in")
        old = CampaignGame({}) if correct is None else self.games[correct - 1]
        scores = {**old.totals, **by_player(totals, self.players)}
        left = {**old.resources, **by_player(resources or {}, self.players)}
        if missing := [name for name in self.players if name not in scores]:
            raise InputError(f"the game also needs a total for {listed(missing)}")
        game = CampaignGame(
            {n: whole_number(scores[n], f"{n}'s total", LOWEST, HIGHEST) for n in self.players},
            {name: whole_number(count, f"{name}'s resources") for name, count in left.items()},
            old.kept,
        )
        for name in left:
            for other, total in game.totals.items():
                if total == game.totals[name] and other not in left:
                    raise InputError(f"{other} is tied with {name}, so give their resources too")
        if correct is None:
            self.games.append(game)
        else:
            self.games[correct - 1] = game

    def keep(self, player: str, card: Card | str | None) -> None:
        """Have a player take an occupation of the last game into the next, or with None, none."""
        name = find(player, self.players)
        if not self.games or self.is_over:
            raise InputError("an occupation is kept after the first game and after the second")
        kept = {other: held for other, held in self.games[-1].kept.items() if other != name}
        if card is not None:
            chosen, food = occupation(card), self.start().food[name]
            if holders := [other for other, held in kept.items() if held is chosen]:
                raise InputError(f"{holders[0]} keeps the {chosen.name}, and there is only one")
            if individual_cost(chosen) > food:
                raise InputError(
                    f"the {chosen.name} costs {individual_cost(chosen)} food before round 1, "
                    f"and {name} starts with {food}"
                )
            kept[name] = chosen
        self.games[-1].kept = kept

    def start(self) -> Start:
        """Return how the next game begins."""
        if not self.games:
            return Start(None, [], {}, {})
        last = self.games[-1]
        order, so_far = last.places(), {line.name: line for line in self.standings()}
        winners = [name for name in self.players if order[name] == 1]
        first = min(winners, key=lambda name: so_far[name].points)
        consoled = [name for name in self.players if order[name] == max(order.values()) > 1]
        usual = table_for(Options(len(self.players))).setup.starting_food
        food = {
            name: usual[seat - self.players.index(first)] + CONSOLATION * (name in consoled)
            for seat, name in enumerate(self.players)
        }
        return Start(first, consoled, food, dict(last.kept))

    def points(self, game: int) -> dict[str, Fraction]:
        """Return the campaign points from one game, counting from 1."""
        order = self.games[game - 1].places()
        shares = split_points(list(order.values()), POINTS[len(self.players)][game - 1])
        return dict(zip(order, shares, strict=True))

    def standings(self) -> list[CampaignStanding]:
        earned = [self.points(number + 1) for number in range(len(self.games))]
        merits = [
            (
                sum((points[name] for points in earned), Fraction(0)),
                sum(game.totals[name] for game in self.games),
            )
            for name in self.players
        ]
        lines = zip(self.players, places(merits), merits, strict=True)
        found = [CampaignStanding(name, place, *merit) for name, place, merit in lines]
        return sorted(found, key=lambda line: line.place)
