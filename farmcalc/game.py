"""A game that can be played move by move."""

from __future__ import annotations

import operator
import random
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from farmcalc.beginning import BY_THE_SEED, Beginning, cards_from, lay_out
from farmcalc.engine import start
from farmcalc.engine.effect import Move
from farmcalc.engine.hidden import imagine
from farmcalc.engine.legality import advance, play
from farmcalc.engine.player import Player
from farmcalc.engine.state import Entry, Observer, State
from farmcalc.errors import IllegalMoveError, InputError
from farmcalc.move_texts import matching
from farmcalc.rules.card import Card
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import NAMES, POINTS
from farmcalc.scoring.score import Score
from farmcalc.scoring.scorer import points
from farmcalc.setups.build import table_for
from farmcalc.setups.options import Options

if TYPE_CHECKING:
    from farmcalc.farm import Farm
    from farmcalc.files.text import FilePath
    from farmcalc.records.record import Record

_SEEDS: Final = 1 << 32


class Decision:
    """Who is asked, to do what, and because of which card or action space."""

    def __init__(self, seat: int, question: str, cause: str) -> None:
        self.seat = seat
        self.question = question
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.cause}: {self.question}" if self.cause else self.question

    def __repr__(self) -> str:
        return f"<Decision of seat {self.seat}: {self}>"


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A game of Agricola. The same arguments and moves always give the same game.

    >>> game = Game(players=2, cards="none", seed=1)
    >>> game.play("Forest")
    >>> game.goods(0)["wood"]
    3

    `hands`, `round_cards`, `farms` and `round` set up a position for a what-if question; see
    docs/simulator.md. Seats count from 0, clockwise.
    """

    def __init__(
        self,
        players: Any = 2,
        cards: str = "base",
        seed: Any = None,
        *,
        deal: str = "",
        moor: Any = 0,
        variants: Sequence[str] = (),
        extra_cards: Sequence[Card | str] = (),
        banned: Sequence[Card | str] = (),
        names: Sequence[str] = (),
        starting_player: Any = 0,
        hands: Sequence[Sequence[Card | str] | None] = (),
        round_cards: Sequence[str] = (),
        farms: Sequence[Any] = (),
        round: Any = 1,
    ) -> None:
        options = options_for(players, cards, deal, moor, variants, extra_cards, banned)
        beginning = BY_THE_SEED
        if names or starting_player or hands or round_cards or farms or round != 1:
            table = table_for(options)
            beginning = Beginning(
                tuple(names),
                _whole(starting_player, "starting_player"),
                tuple([None if hand is None else cards_from(hand, table) for hand in hands]),
                tuple(round_cards),
                tuple([_farm_state(farm) for farm in farms]),
                _whole(round, "round"),
            )
        self.options = options
        self.beginning = beginning
        self.seed: int = random.randrange(_SEEDS) if seed is None else _whole(seed, "seed")
        self.state: State = first_state(options, self.seed, beginning)

    @property
    def is_over(self) -> bool:
        return self.state.stack is None

    @property
    def round(self) -> int:
        """The round being played: 0 during a draft."""
        return self.state.round

    @property
    def seat(self) -> int:
        """The seat of the player who must decide."""
        frame = self.state.stack
        if frame is None:
            raise IllegalMoveError("the game is over")
        return frame.seat

    @property
    def decision(self) -> Decision | None:
        """What is being asked, or None once the game is over."""
        frame = self.state.stack
        return None if frame is None else Decision(frame.seat, frame.effect.text, frame.cause.name)

    @property
    def players(self) -> list[Player]:
        """The farms by seat, with their hands. Read them; do not change them."""
        return self.state.players

    def legal_moves(self) -> list[Move]:
        return self.state.legal.copy()

    def play(self, move: Move | str) -> None:
        """Make a move, given as one of `legal_moves()` or as its text.

        An illegal one raises an IllegalMoveError, and changes nothing.
        """
        for legal in self.state.legal:
            if legal is move:
                play(self.state, legal)
                return
        play(self.state, self.find_move(str(move)))

    def find_move(self, text: str) -> Move:
        """Return the legal move that reads like this.

        Letter case is free. The granting card and the payment may be left out if no doubt arises.
        """
        yard = None if self.is_over else self.state.players[self.seat].farmyard
        found = matching(self.state.legal, text, yard)
        if len(found) == 1:
            return found[0]
        if found:
            choices = "; ".join([str(move) for move in found])
            raise IllegalMoveError(f"{text!r} could be any of: {choices}")
        from farmcalc.refusals import why_illegal

        raise IllegalMoveError(f"{text!r} is illegal: {why_illegal(self.state, text)}")

    def copy(self) -> Game:
        """Return an independent game in the same position."""
        return self._with(self.state.copy())

    def imagine(self, seat: int, rng: random.Random | None = None) -> Game:
        """Return a copy in which all that this player cannot see is dealt anew at random."""
        twin = self._with(imagine(self.state, seat, rng or random.Random()))
        twin.seed = twin.state.seed
        twin.beginning = _IMAGINED
        if not twin.state.legal:
            advance(twin.state)
        return twin

    def _with(self, state: State) -> Game:
        return _game(self.options, self.seed, self.beginning, state)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: Any) -> Game:
        return self.copy()

    def goods(self, seat: int) -> dict[str, int]:
        """Return a player's supply and animals, by name."""
        return dict(zip(NAMES[:POINTS], self.state.players[seat].goods, strict=False))

    def scores(self) -> list[Score]:
        """Return the scores by seat; before the end, those of the farms as they stand."""
        return points(self.state.position())

    def history(self) -> list[Entry]:
        """Return the moves so far, with `round`, `seat`, `move` and whether each was `forced`."""
        entries = []
        entry = self.state.log
        while entry is not None:
            entries.append(entry)
            entry = entry.previous
        entries.reverse()
        return entries

    def farm(self, seat: int) -> Farm:
        """Return a player's farm as it stands, to draw or score. Later moves do not change it."""
        from farmcalc.farm import Farm

        if not 0 <= seat < self.options.players:
            raise InputError(f"the seats run from 0 to {self.options.players - 1}, not to {seat}")
        return Farm.from_position(self.state.position(), seat)

    def record(self) -> Record:
        """Return all that it takes to play this game again. Printing it shows the notation."""
        from farmcalc.records.record import record_of

        return record_of(self)

    def save(self, path: FilePath) -> None:
        """Write the record: as JSON if the name ends in .json, and otherwise in the notation."""
        from farmcalc.records.files import write_record

        write_record(self.record(), path)

    @staticmethod
    def load(path: FilePath, cards: Sequence[Card] = ()) -> Game:
        """Return the game of a record file. `cards` supplies those that you have made yourself."""
        from farmcalc.records import read_record, replay

        return replay(read_record(path, cards))

    def __reduce__(self) -> tuple[Any, ...]:
        from farmcalc.records.document import own_cards, to_dict

        record = self.record()
        return _unpickled, (to_dict(record), own_cards(record))

    def __str__(self) -> str:
        from farmcalc.drawing.table import table_text

        return "\n".join([line.rstrip() for line in table_text(self.state).plain.split("\n")])

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"round {self.round}, seat {self.seat} to decide"
        return f"<Game of {self.options.players}, seed {self.seed}: {status}>"


_IMAGINED: Final = replace(BY_THE_SEED, round=0)  # No record can begin like this.


def options_for(
    players: Any,
    cards: str,
    deal: str,
    moor: Any,
    variants: Sequence[str],
    extra_cards: Sequence[Card | str],
    banned: Sequence[Card | str],
) -> Options:
    """Return the options for these arguments of `Game`, or say why no such game can be set up."""
    options = Options(
        _whole(players, "players"),
        cards,
        deal or "",
        _whole(moor or 0, "moor"),
        tuple(sorted({variants} if isinstance(variants, str) else set(variants))),
        cards_from(extra_cards) if extra_cards else (),
    )
    table = table_for(options)
    if banned:  # A name may fit two cards, and means the one in this game.
        options = replace(options, banned=tuple(dict.fromkeys(cards_from(banned, table))))
        table_for(options)
    return options


def begin(
    options: Options,
    seed: int,
    beginning: Beginning = BY_THE_SEED,
    observer: Observer | None = None,
) -> Game:
    """Return a new game, for callers who hold its settings as values."""
    return _game(options, seed, beginning, first_state(options, seed, beginning, observer))


def _game(options: Options, seed: int, beginning: Beginning, state: State) -> Game:
    game = Game.__new__(Game)
    game.options, game.seed, game.beginning, game.state = options, seed, beginning, state
    return game


def _unpickled(document: Any, cards: Sequence[Card]) -> Game:
    from farmcalc.records import from_dict, replay

    return replay(from_dict(document, cards))


def first_state(
    options: Options, seed: int, beginning: Beginning, observer: Observer | None = None
) -> State:
    state = table_for(options).copy()
    state.observer = observer
    if beginning is BY_THE_SEED:
        start.shuffle(state, seed, 0)
        start.push_rounds(state)
        state.push_all(state.setup.deal, 0)
        state.push_all(state.setup.preparation, 0)
    else:
        lay_out(state, seed, beginning)
    advance(state)
    return state


def _whole(number: Any, what: str) -> int:
    try:
        value = operator.index(number)
    except TypeError:
        raise InputError(f"{what} must be a whole number, not {number!r}") from None
    if value < 0:
        raise InputError(f"{what} cannot be negative")
    return int(value)


def _farm_state(farm: Any) -> FarmState | None:
    if farm is None:
        return None
    state = getattr(farm, "_state", farm)
    if not isinstance(state, FarmState):
        raise InputError(f"farms must hold Farm objects or None, not {type(farm).__name__}")
    return state.copy()
