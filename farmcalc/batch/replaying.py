"""Any game of a batch, played again from its stored moves."""

from collections.abc import Sequence

from farmcalc.batch.moves import unpack
from farmcalc.batch.plan import SOURCE, beginning_for, options_from
from farmcalc.errors import InputError
from farmcalc.files.text import FilePath
from farmcalc.game import Game
from farmcalc.records.record import Record
from farmcalc.records.replaying import replay
from farmcalc.results.frames import Results
from farmcalc.rules.card import Card


def replay_game(batch: Results | FilePath, number: int, extra_cards: Sequence[Card] = ()) -> Game:
    """Return a finished game of a batch, with its history. No bot is needed.

    A batch that was played with cards of your own needs them again, as `extra_cards`.
    """
    return replay(stored_record(batch, number, extra_cards))


def stored_record(
    batch: Results | FilePath, number: int, extra_cards: Sequence[Card] = ()
) -> Record:
    """Return a game of a batch as it was written down, whether or not its moves are still legal."""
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
    if not isinstance(record, str):
        raise InputError(f"{where}the moves of game {number} were not kept")
    try:
        options = options_from(settings, extra_cards)
        hands = []
        if settings["hands"]:
            seats = results.players[results.players.game == number]
            hands = [settings["hands"].get(bot, ()) for bot in seats.bot]
        beginning, steps = beginning_for(options, seed, hands), unpack(record, options.players)
        return Record(options, seed, beginning, steps, label=f"{where}game {number}")
    except KeyError as error:
        raise InputError(f"{where}the manifest is damaged at {error}") from None
    except InputError as error:
        raise InputError(f"{where}game {number}: {error}") from None
