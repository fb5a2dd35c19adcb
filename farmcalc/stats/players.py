"""How people fare over many games: results, trend, rating, rivals, and where they trail.

Only finished games count. They are taken in order of date, and those without one come last.
"""

import difflib
import math

import pandas as pd
from openskill.models import PlackettLuce

from farmcalc.errors import InputError
from farmcalc.files.values import shown
from farmcalc.results.frames import Results
from farmcalc.rules.card import MAJOR, MINOR, OCCUPATION
from farmcalc.rules.farm import ROUNDS
from farmcalc.rules.points import CATEGORIES
from farmcalc.stats import intervals
from farmcalc.stats.intervals import SMALL_SAMPLE, Estimate, Z, with_bounds
from farmcalc.stats.multiple import holm
from farmcalc.stats.sources import player_names

_MIDGAME = 8
_CARD_HABITS = {
    OCCUPATION: "occupations played",
    MINOR: "minor improvements played",
    MAJOR: "major improvements built",
}


class Players:
    """The players of some results. A bot counts as a player, by its name."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._seats = _seats(results)
        self._seats[with_bounds("rating")] = _ratings(self._seats)

    def find(self, name: str) -> str:
        """Return a player's name as the results spell it."""
        names = list(self._seats.player.dropna().unique())
        alike = [known for known in names if known.casefold() == name.strip().casefold()]
        if name in names or len(alike) == 1:
            return name if name in names else alike[0]
        close = difflib.get_close_matches(name[:200], names, n=3, cutoff=0.5) or names[:10]
        advice = f"there are {', '.join(map(shown, close))}" if close else "no player is named"
        raise InputError(f"no finished game has a player {shown(name)}; {advice}")

    def standings(self) -> pd.DataFrame:
        """Return a row per player, the best rated first.

        `win_rate` is over the `contests`: games against others whose winner is known. A shared
        first place is a win. `mean` is over the `scored` games.
        """
        rows = []
        for player, games in self._seats.groupby("player"):
            wins = intervals.rate(int(games.won.sum()), games.won.count())
            points = intervals.mean(games.total)
            rows.append(
                {
                    "player": player,
                    "games": len(games),
                    "contests": wins.n,
                    "wins": int(games.won.sum()),
                    **wins.columns("win_rate"),
                    "scored": points.n,
                    **points.columns("mean"),
                    "best": games.total.max(),
                    **games[with_bounds("rating")].iloc[-1],
                    "small_sample": max(wins.n, points.n) < SMALL_SAMPLE,
                }
            )
        columns = ["player", "games", "contests", "wins", *with_bounds("win_rate"), "scored"]
        columns += [*with_bounds("mean"), "best", *with_bounds("rating"), "small_sample"]
        table = pd.DataFrame(rows, columns=columns)
        return table.sort_values(["rating", "mean"], ascending=False, ignore_index=True)

    def history(self, name: str) -> pd.DataFrame:
        """Return a player's games in order, each with the rating after it."""
        columns = ["game", "date", "label", "player_count", "rank", "total"]
        return self._own(name)[columns + with_bounds("rating")].reset_index(drop=True)

    def trend(self, name: str) -> Estimate:
        """Return the points that a player gains from one scored game to the next."""
        return intervals.slope(self._own(name).total)

    def head_to_head(self, name: str) -> pd.DataFrame:
        """Return a row per opponent: who finished ahead how often, and the margin in points.

        `ahead_rate` leaves out the games in which they were level.
        """
        own = self._own(name)
        others = self._seats[self._seats.player != self.find(name)]
        pairs = own.merge(others, on="game", suffixes=("", "_other"))
        rows = []
        for opponent, games in pairs.groupby("player_other"):
            lead = games["rank_other"] - games["rank"]
            ahead, behind = int((lead > 0).sum()), int((lead < 0).sum())
            margin = intervals.mean(games.total - games.total_other)
            rows.append(
                {
                    "opponent": opponent,
                    "games": len(games),
                    "ahead": ahead,
                    "level": int((lead == 0).sum()),
                    "behind": behind,
                    **intervals.rate(ahead, ahead + behind).columns("ahead_rate"),
                    "scored": margin.n,
                    **margin.columns("margin"),
                    "small_sample": max(ahead + behind, margin.n) < SMALL_SAMPLE,
                }
            )
        columns = ["opponent", "games", "ahead", "level", "behind", *with_bounds("ahead_rate")]
        columns += ["scored", *with_bounds("margin"), "small_sample"]
        table = pd.DataFrame(rows, columns=columns)
        return table.sort_values("games", ascending=False, kind="stable", ignore_index=True)

    def category_gaps(self, name: str) -> pd.DataFrame:
        """Return, by category, a player's points less the winner's, in the games that they lost.

        The widest gap comes first. `clear` says that it is not zero, by a test that allows for
        the number of rows (Holm's).
        """
        points = self._seats[["game", "seat", *CATEGORIES]]
        return self._gaps(name, points, "category").sort_values("gap", ignore_index=True)

    def habit_gaps(self, name: str) -> pd.DataFrame:
        """Return the same as `category_gaps` for habits, from the games with all their moves."""
        return self._gaps(name, _habits(self._results), "habit")

    def _own(self, name: str) -> pd.DataFrame:
        return self._seats[self._seats.player == self.find(name)]

    def _gaps(self, name: str, measures: pd.DataFrame, what: str) -> pd.DataFrame:
        def of(seats: pd.DataFrame) -> pd.DataFrame:
            rows = seats[["game", "seat"]].merge(measures, on=["game", "seat"])
            return rows.drop(columns="seat").groupby("game").mean()

        own = self._own(name)
        mine, winners = of(own[own.won == 0]), of(self._seats[self._seats.won == 1])
        rows = []
        for measure, gaps in (mine - winners).items():
            games = gaps.dropna().index
            if len(games):
                gap = intervals.mean(gaps)
                rows.append(
                    {
                        what: measure,
                        "games": gap.n,
                        "own": mine.loc[games, measure].mean(),
                        "winner": winners.loc[games, measure].mean(),
                        **gap.columns("gap"),
                        "clear": gap.p,
                        "small_sample": gap.small,
                    }
                )
        columns = [what, "games", "own", "winner", *with_bounds("gap"), "clear", "small_sample"]
        table = pd.DataFrame(rows, columns=columns)
        return table.assign(clear=holm(table["clear"]))


def _seats(results: Results) -> pd.DataFrame:
    """Return the rows of `players` in finished games, in order, with `player` and `won`."""
    games = results.games[["game", "date", "label", "player_count", "complete"]]
    seats = results.players.merge(games[games.complete.ne(False)], on="game")
    seats = seats.sort_values(["date", "game", "seat"], ignore_index=True)
    contest = seats.groupby("game")["rank"].transform("count") > 1
    won = (seats["rank"] == 1).astype(float).where(contest & seats["rank"].notna())
    return seats.assign(player=player_names(seats), won=won)


def _ratings(seats: pd.DataFrame) -> pd.DataFrame:
    """Return each row's OpenSkill rating after its game. A player without a name is always new."""
    model = PlackettLuce()
    names, ranks = seats.player.tolist(), seats["rank"].tolist()
    contests: dict[int, list[int]] = {}
    for row, (game, won) in enumerate(zip(seats.game, seats.won, strict=True)):
        if not math.isnan(won):
            contests.setdefault(game, []).append(row)
    current: dict[str, object] = {}
    table = [[math.nan] * 3 for _ in names]
    for rows in contests.values():
        teams = [[current.get(names[row]) or model.rating()] for row in rows]
        rated = model.rate(teams, ranks=[float(ranks[row]) for row in rows])  # type: ignore[arg-type]
        for row, (rating,) in zip(rows, rated, strict=True):
            if isinstance(names[row], str):
                current[names[row]] = rating
                table[row] = [rating.mu + side * Z * rating.sigma for side in (0, -1, 1)]
    frame = pd.DataFrame(table, columns=with_bounds("rating"), dtype=float)
    return frame.groupby(seats.player).ffill()


def _habits(results: Results) -> pd.DataFrame:
    """Return a row per game and seat, with a column for each habit."""
    key = ["game", "seat"]
    habits = results.actions.groupby(key).size().to_frame("people placed")
    played = results.cards[results.cards.played.eq(True)]
    for kind, habit in _CARD_HABITS.items():
        counts = played[played.kind == kind].groupby(key).size()
        habits[habit] = counts.reindex(habits.index, fill_value=0)
    rounds = results.rounds
    rounds = rounds[rounds.groupby(key)["round"].transform("size") == ROUNDS].set_index(key)
    midgame = rounds[rounds["round"] == _MIDGAME]
    by_round = {
        "rounds before the first child": (rounds.people <= 2).groupby(key).sum(),
        "rounds in a wooden house": (rounds.house == "wood").groupby(key).sum(),
        f"rooms after round {_MIDGAME}": midgame.rooms,
        f"people after round {_MIDGAME}": midgame.people,
    }
    for habit, values in by_round.items():
        habits[habit] = values.reindex(habits.index)
    return habits.reset_index()
