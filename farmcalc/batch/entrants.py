"""Who takes a seat in a batch: a bot or a strategy, by name or by class."""

import hashlib
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from farmcalc import __version__
from farmcalc.bots.bot import Bot
from farmcalc.errors import InputError
from farmcalc.strategies.reading import find_strategy, is_strategy, maker_of, player_maker
from farmcalc.strategies.strategy import Strategy

BotChoice = str | Path | Callable[[], Bot]


@dataclass(frozen=True)
class Entrant:
    """`mark` changes when the bot's source or weights do, so that a folder never mixes two."""

    name: str
    make: Callable[[], Bot]
    mark: str = ""
    strategy: Strategy | None = None

    @property
    def hand(self) -> tuple[str, ...]:
        """The ids of the cards that it is always dealt."""
        return self.strategy.hand if self.strategy else ()


def entrant(choice: BotChoice) -> Entrant:
    """Return the entrant for a bot's name, a strategy's name or file, or a bot's class."""
    if isinstance(choice, Path) or (isinstance(choice, str) and is_strategy(choice)):
        strategy = find_strategy(choice)
        mark = _digest(f"{strategy} {_weights()}".encode())
        return Entrant(strategy.name, maker_of(strategy), mark, strategy)
    if isinstance(choice, str):
        maker = player_maker(choice)
        return Entrant(choice, maker, _mark(maker))
    if not callable(choice) or not callable(getattr(choice(), "choose", None)):
        raise InputError(
            f"{choice!r} is no bot: give a name, or a class with a method choose(self, game)"
        )
    return Entrant(getattr(choice, "__name__", type(choice).__name__), choice, _mark(choice))


def seated(bots: BotChoice | Sequence[BotChoice], seats: int) -> tuple[Entrant, ...]:
    """Return an entrant for each seat, from one bot, a list of them, or names between commas."""
    if isinstance(bots, str):
        bots = [name.strip() for name in bots.split(",")]
    found = tuple(map(entrant, bots if isinstance(bots, Sequence) else [bots]))
    if len(found) not in (1, seats):
        raise InputError(f"{len(found)} bots are named for {seats} seats; name one, or one a seat")
    return found * seats if len(found) == 1 else found


def _mark(maker: Callable[[], Bot]) -> str:
    source = ""
    if not getattr(maker, "__module__", "").startswith("farmcalc."):
        try:
            source = inspect.getsource(maker)
        except (OSError, TypeError):  # typed at a prompt
            source = ""
    learns = hasattr(maker, "weigh")
    return _digest((source + (_weights() if learns else "")).encode())


def installation() -> str:
    """Return what must be the same on every worker."""
    return f"{__version__} (weights {_weights()})"


@cache
def _weights() -> str:
    folder = files("farmcalc.bots") / "weights"
    found = sorted(folder.iterdir(), key=str) if folder.is_dir() else []
    return _digest(b"".join(file.read_bytes() for file in found if file.name.endswith(".npz")))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12] if data else ""
