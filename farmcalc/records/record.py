"""What a record holds, and how a game becomes one."""

from __future__ import annotations

from collections.abc import Sized
from dataclasses import dataclass, field, replace

from farmcalc.beginning import BY_THE_SEED, Beginning, lay_out
from farmcalc.engine.dealing import Deal
from farmcalc.engine.effect import DONE, Move
from farmcalc.engine.state import State
from farmcalc.errors import InputError
from farmcalc.game import Game, first_state
from farmcalc.setups.build import table_for
from farmcalc.setups.moor import START_CARDS_DRAWN
from farmcalc.setups.options import Options

MOST_MOVES = 20_000


@dataclass(frozen=True)
class Step:
    """One written move. `place` says where in its file, and `late` that the work phase is over."""

    round: int
    seat: int
    text: str
    late: bool = False
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class Record:
    """A game as it is written down. One from a real table has no `seed`.

    A `paused` record stops at its last move. Any other goes on through what needs no thought.
    """

    options: Options
    seed: int | None = None
    beginning: Beginning = BY_THE_SEED
    steps: tuple[Step, ...] = ()
    paused: bool = False
    label: str = field(default="", compare=False)

    def __str__(self) -> str:
        from farmcalc.records.notation import to_text

        return to_text(self)

    def __repr__(self) -> str:
        return f"<Record of {self.options.players} players, {len(self.steps)} moves>"


def check_length(steps: Sized) -> None:
    if len(steps) > MOST_MOVES:
        raise InputError(f"the record has more than {MOST_MOVES:,} moves")


def record_of(game: Game) -> Record:
    """Return all that it takes to play a game again, hidden cards included."""
    if not game.beginning.round:
        raise InputError("an imagined game has no record, since its past is not known")
    return Record(game.options, game.seed, _spelled_out(game), steps_of(game), not game.is_over)


def steps_of(game: Game) -> tuple[Step, ...]:
    """Return the moves of a game that are worth writing down."""
    return tuple(
        Step(entry.round, entry.seat, written(entry.move))
        for entry in game.history()
        if not (entry.forced and entry.move.verb == DONE and not entry.move.paid)
    )


def written(move: Move) -> str:
    """Return a move's text without its explanation, whose wording may change."""
    return f"{move.prefix()}{move.deed()}{move.payment()}"


def _spelled_out(game: Game) -> Beginning:
    """Return the beginning with the round cards and the deal, so that they outlast a new deck."""
    shuffled = table_for(game.options).copy()
    lay_out(shuffled, game.seed, game.beginning)
    skipped = shuffled.spaces[len(shuffled.setup.spaces) :]
    names = tuple(space.name for space in [*skipped, *shuffled.round_cards])
    starts = game.state.notes.get(START_CARDS_DRAWN, ())
    chosen = replace(game.beginning, round_cards=names, start_cards=starts)
    if not chosen.hands and not chosen.decks:
        chosen = _with_hands(game, chosen, shuffled)
    held = {card for hand in chosen.hands for card in hand or ()}
    drawn = []
    for deck, pile in shuffled.piles.items():
        pile = tuple(card for card in pile if card not in held)
        left = game.state.piles.get(deck, ())
        depth = next(n for n in range(len(pile) + 1) if pile[n:] == left[: len(pile) - n])
        if depth:
            drawn.append((deck, pile[:depth]))
    return replace(chosen, decks=tuple(drawn))


def _with_hands(game: Game, chosen: Beginning, shuffled: State) -> Beginning:
    """Name the hands, where that gives the same game as dealing them."""
    deal = shuffled.setup.deal
    if not deal or not all(type(step) is Deal and not step.packs for step in deal):
        return chosen
    dealt = first_state(game.options, game.seed, chosen)
    hands = tuple(player.hand for player in dealt.players)
    named = replace(chosen, hands=hands)
    try:
        given = first_state(game.options, game.seed, named)
    except InputError:
        return chosen
    same = hands == tuple(player.hand for player in given.players) and given.piles == dealt.piles
    return named if same and dealt.log is None else chosen
