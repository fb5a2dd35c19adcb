"""Game files: JSON, TOML, or JSON Lines with one game a line. See docs/game-files.md."""

import itertools
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from farmcalc.errors import InputError
from farmcalc.files.dates import day_in
from farmcalc.files.player_entry import Claim, PlayerEntry, farm_to_dict, hand_out_cards
from farmcalc.files.text import MEGABYTE, FilePath, parse_json, parse_toml, printable, read_lines
from farmcalc.files.values import at, check_version, items, one_of, short_text, table, whole_number
from farmcalc.rules.farm import MOST_PLAYERS, ROUNDS, FarmState, Position
from farmcalc.scoring.score import Problem, ScoredGame
from farmcalc.scoring.scorer import score_position

__all__ = ["Claim", "GameFile", "farm_to_dict", "game_from_dict", "game_to_dict", "read_games"]

FORMAT_VERSION = 1
EXAMPLE = Path(__file__).with_name("example.toml")
FILE_LIMIT = 256 * MEGABYTE  # JSON Lines, which is read a line at a time
DOCUMENT_LIMIT = 64 * MEGABYTE  # JSON, and one line of JSON Lines
TOML_LIMIT = MEGABYTE
MOST_FARMS = 20  # more than any game has, so that the validator gets to say so
MOST_VARIANTS = 50
MOST_BAD_GAMES = 1000

_KEYS = (
    "players", "expansions", "player_count", "variants", "round",
    "label", "date", "comment", "format_version",
)  # fmt: skip
_TOML_START = re.compile(r"#|\[\[?\s*[A-Za-z_]|[^{\[]")
_NO_CONTENT = re.compile(r"(?:```\w*)?\s*")  # blank, or the fence around a snippet from a forum

OnError = Callable[[InputError], None]
_Source = tuple[str, Callable[[], Any]]  # a place, and the way to parse what is there


@dataclass
class GameFile:
    """One game as written down. `claims` and `split_pastures` have an entry for each farm."""

    position: Position
    claims: list[Claim]
    label: str = ""
    split_pastures: list[list[str]] = field(default_factory=list)  # faults that no farm can show
    date: str | None = None

    def notation_problems(self, seat: int) -> list[Problem]:
        """Return the faults that show in how a farm is written, but not in the farm."""
        faults = self.split_pastures[seat] if self.split_pastures else []
        return [Problem("split_pasture", fault) for fault in faults]


def read_games(path: FilePath, on_error: OnError | None = None) -> Iterator[GameFile]:
    """Yield the games of a file, one by one.

    A game that cannot be read goes to `on_error`, and the rest follow. Without `on_error`, one
    `InputError` names such games after the last good one.
    """
    errors: list[InputError] = []
    empty = True
    for where, load in _sources(path):
        empty = False
        try:
            game = game_from_dict(load(), where)
        except InputError as error:
            errors.append(error)
            if on_error:
                on_error(error)
            if len(errors) >= MOST_BAD_GAMES:
                message = f"{path}: gave up after {len(errors):,} unreadable games; the first is"
                raise InputError(f"{message} {errors[0]}") from None
        else:
            yield game
    if empty:
        raise InputError(f"{path}: there is no game in the file")
    if errors and not on_error:
        more = [f"and {len(errors) - 10} more"] if len(errors) > 10 else []
        raise InputError("\n".join([*map(str, errors[:10]), *more]))


def score_game(game: GameFile) -> ScoredGame:
    """Score and check one game of a game file."""
    scores = score_position(game.position, game.claims)
    for seat, score in enumerate(scores):
        score.problems[:0] = game.notation_problems(seat)
    return ScoredGame(scores, game.label, game.position, game.date)


def game_from_dict(data: object, where: str = "") -> GameFile:
    """Read one game from parsed JSON or TOML. `where` is its label, and begins any message."""
    if isinstance(data, Mapping) and "players" not in data and "game" in data:
        data = data["game"]
    with at(where):
        game = _game_table(data)
        listed = items(game["players"], "players", MOST_FARMS)
        position = _position(game)
        players = [
            _player(entry, seat, position.moor, position.player_count or len(listed))
            for seat, entry in enumerate(listed, 1)
        ]
        label = short_text(game.get("label", ""), "label") or where
    hand_out_cards(players)
    position.farms = [player.farm for player in players]
    claims = [player.claim for player in players]
    splits = [player.split_pastures for player in players]
    return GameFile(position, claims, label, splits, day_in(game.get("date")))


def game_to_dict(position: Position) -> dict[str, Any]:
    """Return a position as a game file holds it."""
    game: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "expansions": ["moor"] if position.moor else [],
    }
    if position.player_count is not None:
        game["player_count"] = position.player_count
    if position.variants:
        game["variants"] = list(position.variants)
    if position.round != ROUNDS:
        game["round"] = position.round
    return {**game, "players": [farm_to_dict(farm) for farm in position.farms]}


def _game_table(data: object) -> dict[str, Any]:
    if isinstance(data, Mapping):
        check_version(data.get("format_version") or FORMAT_VERSION, FORMAT_VERSION)
        if "farmyard" in data:
            raise InputError("a farm belongs in the list of players: [[players]] in TOML")
        if "rounds" in data or "round_cards" in data:
            raise InputError("this is a record of turns; read it with `farmcalc replay`")
    game = table(data, _KEYS, "a key of a game")
    if not game.get("players"):
        raise InputError("the game has no players; `farmcalc score --template` prints a game file")
    return game


def _position(game: dict[str, Any]) -> Position:
    expansions = [
        one_of(name, ["moor"], "an expansion to list here", {"farmers_of_the_moor": "moor"})
        for name in _names(game, "expansions")
    ]
    count = game.get("player_count")
    return Position(
        [],
        moor="moor" in expansions,
        player_count=None
        if count is None
        else whole_number(count, "player_count", 1, MOST_PLAYERS),
        variants=tuple(map(_variant, _names(game, "variants"))),
        round=whole_number(game.get("round", ROUNDS), "round", 0, ROUNDS),
    )


def _variant(name: str) -> str:
    from farmcalc.setups.variants import variants  # It loads the simulator, which few files need.

    return one_of(name, variants(), "a variant", {v.replace("-", "_"): v for v in variants()})


def _names(game: dict[str, Any], key: str) -> list[str]:
    value = game.get(key, ())
    listed = [value] if isinstance(value, str) else items(value, key, MOST_VARIANTS)
    return [short_text(name, f"each of the {key}") for name in listed]


def _player(data: object, seat: int, moor: bool, players: int) -> PlayerEntry:
    name = data.get("name") if isinstance(data, Mapping) else None
    known_as = f" ({printable(name[:40])})" if name and isinstance(name, str) else ""
    with at(f"player {seat}{known_as}"):
        return PlayerEntry(data, FarmState(f"Player {seat}"), moor, players)


def _sources(path: FilePath) -> Iterator[_Source]:
    """Tell the format by the first lines, and yield each game's place in the file."""
    lines = enumerate(read_lines(path, FILE_LIMIT, DOCUMENT_LIMIT), 1)
    filled = ((number, line) for number, line in lines if not _NO_CONTENT.fullmatch(line))
    start = list(itertools.islice(filled, 3))
    if not start:
        return
    everything = itertools.chain(start, filled)
    if _is_json_lines([line for _, line in start], path):
        for number, line in everything:
            where = f"{path}, line {number}"
            yield where, partial(parse_json, line, where)
    elif _TOML_START.match(start[0][1].lstrip()) and Path(path).suffix.lower() != ".json":
        yield from _games_in(parse_toml(_joined(everything, TOML_LIMIT, path), str(path)), path)
    else:
        yield from _games_in(parse_json(_joined(everything, DOCUMENT_LIMIT, path), str(path)), path)


def _is_json_lines(start: list[str], path: FilePath) -> bool:
    if len(start) < 2 or start[0].strip() in ("{", "["):
        return False
    if {".jsonl", ".ndjson"} & set(Path(str(path).lower()).suffixes):
        return True
    if start[0].lstrip().startswith("["):
        return False
    # The first line may be the bad one.
    return _is_whole_game(start[0]) or all(map(_is_whole_game, start[1:]))


def _is_whole_game(line: str) -> bool:
    try:
        return '"players"' in line and isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


def _joined(lines: Iterable[tuple[int, str]], limit: int, path: FilePath) -> str:
    """Join numbered lines, with the blank ones back in, so that errors name the right line."""
    parts = []
    length = last = 0
    for number, line in lines:
        parts.append("\n" * (number - last - 1) + line)
        length += len(parts[-1])
        last = number
        if length > limit:
            raise InputError(
                f"{path}: larger than the limit of {limit // MEGABYTE} MB for this format; "
                "use JSON Lines, with one game a line"
            )
    return "".join(parts)


def _games_in(document: Any, path: FilePath) -> Iterator[_Source]:
    if isinstance(document, dict) and isinstance(document.get("games"), list):
        document = document["games"]
    if isinstance(document, list):
        for index in range(len(document)):
            yield f"{path}, game {index + 1}", partial(document.__getitem__, index)
    else:
        yield str(path), lambda: document
