"""A whole tournament played by bots."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from farmcalc.errors import InputError
from farmcalc.scoring.scorer import TOURNAMENT
from farmcalc.setups.options import Options
from farmcalc.tournaments.rounds import SWISS
from farmcalc.tournaments.tournament import Tournament
from farmcalc.wording import listed

_MOST_PLAYOFFS = 3  # Bots that do not think may tie for ever.


def deal_of(tournament: Tournament, round: int) -> str:
    """Return a round's deal: a draft in each day's last round and after it, else 10-keep-7."""
    early = tournament.round(round).kind == SWISS and round % tournament.rounds_a_day
    return "10-keep-7" if early else "draft"


def entrants(bots: Sequence[str], players: int) -> dict[str, str]:
    """Return a bot for each of so many players, by a name of its own. The bots take turns."""
    if not 1 <= len(bots) <= players:
        raise InputError(f"{players} players need 1 to {players} bots, not {len(bots)}")
    chosen = [bots[index % len(bots)] for index in range(players)]
    return {f"{bot} {number}": bot for number, bot in enumerate(chosen, 1)}


def simulate_tournament(
    tournament: Tournament,
    bots: Mapping[str, str],
    championship: bool = False,
    on_game: Callable[[], object] | None = None,
) -> Tournament:
    """Play all that is left of a tournament, and return it. `bots` names a bot for each player.

    A `championship` ends in a play-off if first place is shared.
    """
    from farmcalc.strategies import player_maker

    if missing := [name for name in tournament.active if name not in bots]:
        raise InputError(f"no bot is named for {listed(missing)}")
    for bot in set(bots.values()):
        player_maker(bot)
    while not tournament.is_over:
        if not (tournament.rounds and tournament.round().open_tables):
            tournament.pair()
        _play_round(tournament, bots, on_game)
    for _ in range(_MOST_PLAYOFFS if championship else 0):
        if tournament.standings()[1].place == 1:
            tournament.playoff()
            _play_round(tournament, bots, on_game)
    return tournament


def _play_round(
    tournament: Tournament, bots: Mapping[str, str], on_game: Callable[[], object] | None
) -> None:
    from farmcalc.beginning import Beginning
    from farmcalc.bots.bot import play_out
    from farmcalc.game import begin
    from farmcalc.strategies import player_maker

    number, latest = len(tournament.rounds), tournament.round()
    options = Options(deal=deal_of(tournament, number), variants=(TOURNAMENT,))
    for table in latest.open_tables:
        rng = random.Random(f"game {tournament.seed} {number} {table}")
        seated = latest.tables[table - 1].players
        names = rng.sample(seated, len(seated))  # The first seat starts.
        game = begin(
            replace(options, players=len(names)), rng.randrange(1 << 32), Beginning(tuple(names))
        )
        play_out(game, [player_maker(bots.get(name, "first-free"))() for name in names])
        tournament.enter({score.name: score.total for score in game.scores()})
        if on_game:
            on_game()
