"""Finding a game in a file, and reviewing it."""

from dataclasses import asdict, dataclass, replace
from html import escape
from itertools import islice
from pathlib import Path
from typing import Any

from farmcalc.batch.replaying import replay_game
from farmcalc.errors import InputError
from farmcalc.files.text import FilePath, write_atomically
from farmcalc.game import Game
from farmcalc.importers.formats import Source, format_of
from farmcalc.importers.loading import logged_games
from farmcalc.importers.own_records import SOURCE, logged_game
from farmcalc.records import Record, read_records, replay
from farmcalc.results.logged import LoggedGame
from farmcalc.review import story
from farmcalc.review.judging import Verdict, costliest, judge_turns
from farmcalc.review.page import FORMAT_VERSION, render

_MOST_CARDS_NAMED = 4


@dataclass(repr=False)
class Review:
    """A game, and the bot's `verdicts` on its turns. `caveat` says why any are missing."""

    game: LoggedGame
    verdicts: list[Verdict]
    caveat: str = ""

    def to_html(self) -> str:
        """Return the page. It needs no other file and no network."""
        return render(self.game, self.verdicts, self.caveat)

    def save(self, path: FilePath) -> None:
        write_atomically(path, self.to_html().encode(errors="replace"))

    def to_dict(self) -> dict[str, Any]:
        """Return the review as `farmcalc review --json` prints it."""
        game = self.game
        players = [
            {
                **score.to_dict(),
                "milestones": list(map(asdict, story.milestones(game, seat))),
                "goods": list(map(asdict, story.accounts(game, seat))),
                "cards": list(map(asdict, story.card_yields(game, seat))),
                "costliest": list(map(asdict, costliest(self.verdicts, seat))),
            }
            for seat, score in enumerate(game.scores)
        ]
        return {
            "format_version": FORMAT_VERSION,
            "label": game.label,
            "complete": game.complete,
            "players": players,
            "verdicts": list(map(asdict, self.verdicts)),
            "notes": [*game.notes, self.caveat] if self.caveat else game.notes,
        }

    def _repr_html_(self) -> str:
        return (
            '<iframe title="Game review" sandbox="allow-scripts" width="100%" height="760" '
            f'style="border:0" srcdoc="{escape(self.to_html())}"></iframe>'
        )

    def __repr__(self) -> str:
        totals = ", ".join(f"{score.name} {score.total}" for score in self.game.scores)
        return f"<Review: {totals}>"


def review_game(source: FilePath | Game, number: int | None = None) -> Review:
    """Review a `Game`, a record, a BGA replay, or a game of a simulated batch.

    `number` picks one game of several: from 1 in a file, and by its `game` in a batch.
    """
    if isinstance(source, Game):
        return _judged(source.record())
    path = Path(source).expanduser()
    if path.is_dir():
        if number is None:
            raise InputError(f"{path}: is a folder; name a file, or a batch's game as in --game 0")
        record = replay_game(path, number).record()
        return _judged(replace(record, label=f"{path.name}, simulated game {number}"))
    if number is not None and number < 1:
        raise InputError(f"{path}: there is no game {number}; they count from 1")
    if format_of(Source(path)).name == SOURCE:
        record = _one(list(islice(read_records(path), number or 2)), number, path)
        return _judged(record, path)
    game = _one(logged_games(path), number, path)
    return Review(game, [], _why_unjudged(game))


def _one(games: list[Any], number: int | None, path: Path) -> Any:
    if number is None and len(games) > 1:
        raise InputError(f"{path}: holds several games; choose one, as in --game 1")
    if number is not None and number > len(games):
        raise InputError(f"{path}: there is no game {number}; the last is {len(games)}")
    return games[(number or 1) - 1]


def _judged(record: Record, path: Path | None = None) -> Review:
    played = replay(record)
    game = logged_game(record)
    if path:  # A page is for sharing, and should not tell of the writer's folders.
        game.label = game.label.replace(str(path), path.name)
    verdicts = judge_turns(played)
    caveat = ""
    if not verdicts:
        caveat = "There is no evaluation, because no turn has been played to its end."
    elif played.state.setup.hand and not game.hands:
        caveat = "The record lacks some hands, so the bot knows only those cards that were played."
    return Review(game, verdicts, caveat)


def _why_unjudged(game: LoggedGame) -> str:
    cards = [*[play.card for play in game.plays], *[held.card for held in game.hands]]
    unknown = list(dict.fromkeys(card.name for card in cards if not card.playable))
    if not unknown:
        return (
            "There is no evaluation: a replay shows where the pieces went, and the simulator "
            "needs every move. Write the game as a record to have its moves judged."
        )
    named = ", ".join(unknown[:_MOST_CARDS_NAMED]) + (", …" * (len(unknown) > _MOST_CARDS_NAMED))
    return (
        f"There is no evaluation, because the simulator does not know {len(unknown)} of this "
        f"game's cards ({named})."
    )
