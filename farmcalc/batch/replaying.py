"""Any game of a batch, played again from its stored moves."""

from collections.abc import Sequence

from farmcalc.batch.choices import unpack
from farmcalc.batch.plan import SOURCE, beginning_for, options_from
from farmcalc.batch.running import Folder
from farmcalc.errors import InputError
from farmcalc.game import Game, begin
from farmcalc.results.frames import Results
from farmcalc.rules.card import Card


def replay_game(batch: Results | Folder, number: int, extra_cards: Sequence[Card] = ()) -> Game:
    """Return a finished game of a batch, with its history. No bot is needed.

    A batch that was played with cards of your own needs them again, as `extra_cards`.
    """
    results = batch if isinstance(batch, Results) else Results(batch)
    where = f"{results.folder}: " if results.folder else ""
    settings = results.manifest.get("settings", {})
    if settings.get("source") != SOURCE:
        raise InputError(f"{where}these games were not simulated, so their moves are not stored")
    for failure in results.failures:
        if failure["game"] == number:
            raise InputError(
                f"{where}game {number}, with seed {failure['seed']}, failed: {failure['error']}"
            )
    found = results.games[results.games.game == number]
    if found.empty:
        raise InputError(f"{where}there is no game {number}; its {len(results)} games count from 0")
    seed, record = int(found.seed.iloc[0]), found.record.iloc[0]
    try:
        options = options_from(settings, extra_cards)
        hands = []
        if settings["hands"]:
            seats = results.players[results.players.game == number]
            hands = [settings["hands"].get(bot, ()) for bot in seats.bot]
        return unpack(begin(options, seed, beginning_for(options, seed, hands)), record)
    except KeyError as error:
        raise InputError(f"{where}the manifest is damaged at {error}") from None
    except InputError as error:
        raise InputError(f"{where}game {number}: {error}") from None
