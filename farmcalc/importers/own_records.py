"""farmcalc's own records, and turn records, as logged games."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from farmcalc.engine.dealing import DRAFT
from farmcalc.engine.events import THE_RULES, Cause
from farmcalc.engine.state import Entry, Observer, State
from farmcalc.errors import FarmcalcError, InputError
from farmcalc.game import Game, begin
from farmcalc.records import Record, read_records
from farmcalc.records.document import heading
from farmcalc.records.replaying import follow
from farmcalc.results.history import picks_in, placements_in, plays_in
from farmcalc.results.logged import Flow, HandCard, LoggedGame
from farmcalc.results.rows import fingerprint
from farmcalc.rules.card import RULE
from farmcalc.rules.farm import ROUNDS
from farmcalc.rules.goods import ANIMALS, CROPS, NAMES, POINTS, Goods, bundle

SOURCE = "record"

_BUILT = {"room": "rooms", "stable": "stables", "renovate to": "renovation", "done": "fences"}
_SPENT = {"sow": "sowing", "release": "discard", "feed": "feeding", "heat": "feeding"}


def read_logged(path: Path) -> Iterator[LoggedGame | InputError]:
    errors: list[InputError] = []
    for record in read_records(path, on_error=errors.append):
        try:
            game = logged_game(record)
        except FarmcalcError as error:
            errors.append(InputError(str(error)))
        else:
            game.label = game.label.replace(str(path), path.name)
            yield game
    yield from errors


def logged_game(record: Record) -> LoggedGame:
    """Play a record again, and keep all that happens. An illegal move raises an InputError."""
    ledger = _Ledger()
    result = follow(record, ledger)
    if result.fault:
        raise InputError(f"{record.label}: {result.fault}".removeprefix(": "))
    game, state = result.game, result.game.state
    history = game.history()
    positions = [then.position() for n, then in result.after_round.items() if n < game.round]
    if not game.is_over:
        result.notes.append(f"the record ends in round {game.round}, and is scored as it stands")
    explicit = game.record()
    known = record.seed is not None or bool(record.beginning.decks) or _all_hands_stated(record)
    hands = _hands(game, history) if known else []
    drafted = any(held.pick for held in hands)
    opened = zip(
        range(1, min(game.round, ROUNDS) + 1), explicit.beginning.round_cards, strict=False
    )
    return LoggedGame(
        source=SOURCE,
        fingerprint=fingerprint(heading(explicit), [[s.seat, s.text] for s in explicit.steps]),
        positions=[*positions, state.position()],
        scores=game.scores(),
        label=record.label,
        deal=(DRAFT if drafted else game.options.deal or "random") if hands else None,
        hands=hands,
        round_cards=dict(opened),
        placements=placements_in(game),
        plays=plays_in(game),
        flows=ledger.with_start(state),
        complete=game.is_over,
        decided=game.is_over,
        notes=result.notes,
    )


def _all_hands_stated(record: Record) -> bool:
    return sum(hand is not None for hand in record.beginning.hands) == record.options.players


def _hands(game: Game, history: list[Entry]) -> list[HandCard]:
    """Return the hands as they were when the first round began."""
    pick_of = picks_in(game)
    start = begin(game.options, game.seed, game.beginning)
    for entry in history:
        if not entry.round and not entry.forced:
            start.play(str(entry.move))
    return [HandCard(p.seat, card, pick_of.get(card)) for p in start.players for card in p.hand]


class _Ledger(Observer):
    def __init__(self) -> None:
        self.flows: list[Flow] = []

    def transfer(self, state: State, seat: int, items: Goods, sign: int, cause: Cause) -> None:
        for good, amount in items:
            why, source = _reason(state, seat, good, sign, cause)
            self.flows.append(Flow(state.round, seat, NAMES[good], amount * sign, why, source))

    def with_start(self, end: State) -> list[Flow]:
        """Return the flows after the starting goods, which is all that they do not account for."""
        start = []
        for player in end.players:
            supply = player.goods.copy()
            for flow in self.flows:
                if flow.seat == player.seat and flow.good != NAMES[POINTS]:
                    supply[NAMES.index(flow.good)] -= flow.amount
            start += [Flow(0, player.seat, NAMES[g], n, "start") for g, n in bundle(supply)]
        return start + self.flows


def _reason(state: State, seat: int, good: int, sign: int, cause: Cause) -> tuple[str, str]:
    """Return one of `logged.CAUSES` and its source, by the move that is being carried out."""
    last = state.log
    move = (
        last.move if last is not None and (last.round, last.seat) == (state.round, seat) else None
    )
    card = cause.card if cause.card is not None and cause.card.kind != RULE else None
    source = card.id if card else "" if cause.space is None else cause.space.name
    if move is not None:
        if sign < 0 and card is not None and card is move.card:
            return "price", source
        if sign < 0 and cause is move.cause and move.verb in _BUILT:
            return "building", _BUILT[move.verb]
        if sign < 0 and move.verb in _SPENT:
            return _SPENT[move.verb], ""
        trading = cause is move.cause or cause is getattr(move.effect, "cause", None)
        if trading and (move.any_time or move.verb == "bake"):
            return "exchange", card.id if card else ""
    if card is not None:
        return "card", source
    if cause.space is not None:
        return "space", source
    if cause is THE_RULES and state.harvesting and sign > 0:
        return "harvest" if good in CROPS else "breeding" if good in ANIMALS else "unknown", ""
    return "unknown", ""
