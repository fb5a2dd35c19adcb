"""Which moves are legal, and the loop that plays on until somebody has a choice.

A move is legal if some continuation completes all that it obliges the player to. Nearly always a
plain test settles that. Otherwise a search on a copy of the game does.
"""

from __future__ import annotations

from typing import Final

from farmcalc.engine.conversions import Trade
from farmcalc.engine.effect import FARM, NO, SKIP, YES, Effect, Frame, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.needs import Needs
from farmcalc.engine.player import Player
from farmcalc.engine.state import Entry, State
from farmcalc.rules.goods import ANIMAL_MASK, add

SEARCH_LIMIT: Final = 2_000  # positions; a move whose search is cut off is not offered
SEARCHES: Final = {"made": 0, "cut off": 0}

_NO_MOVES: Final[list[Move]] = []


def play(state: State, move: Move) -> None:
    """Make a legal move, and carry on to the next decision."""
    apply(state, move, False)
    advance(state)


def apply(state: State, move: Move, forced: bool) -> None:
    frame = state.stack
    assert frame is not None
    player = state.players[frame.seat]
    state.log = Entry(state.round, frame.seat, move, forced, state.log)
    if not move.any_time:
        state.stack = frame.below
    if move is SKIP:
        frame.effect.skipped(state, player)
        return
    for index in range(len(move.then) - 1, -1, -1):
        state.push(move.then[index], frame.seat, move.cause)
    move.effect.perform(state, player, move)


def advance(state: State) -> None:
    """Carry out all that needs no choice, then list the legal moves in `state.legal`."""
    state.legal = _NO_MOVES
    while True:
        frame = state.stack
        if frame is None:
            return
        effect = frame.effect
        if effect.boundary and state.halting:
            return
        player = state.players[frame.seat]
        if effect.automatic:
            state.stack = frame.below
            effect.run(state, player, frame.cause)
            continue
        offered = effect.moves(state, player, frame.cause)
        moves = _completable(state, offered, frame.owed_later != 0)
        if len(moves) > 1 or effect.always_asks or _may_convert(state, player, frame, offered):
            if not offered and not effect.fallible:
                moves = _completable(state, [SKIP], frame.owed_later != 0)
            extra = _any_time_moves(state, player, frame)
            if extra:
                moves = moves + extra
            if len(moves) > 1 or (effect.always_asks and moves and moves[0] is not SKIP):
                state.legal = moves
                return
        elif not moves and frame.owed and (offered or effect.fallible):
            moves = _any_time_moves(state, player, frame)
            if len(moves) > 1:
                state.legal = moves
                return
        if moves and moves[0] is not SKIP:
            apply(state, moves[0], True)
        elif effect.fallible and not moves:
            raise RuntimeError(f"round {state.round}: seat {frame.seat} cannot {effect.text}")
        else:
            state.stack = frame.below
            effect.skipped(state, player)


def _may_convert(state: State, player: Player, frame: Frame, offered: list[Move]) -> bool:
    """Say whether an any-time move could matter to a decision that has one answer at most."""
    effect = frame.effect
    conversions = player.conversions
    if not effect.wants & conversions.yields or not conversions.moves(state, player):
        return False
    if effect.patient:
        return bool(offered)
    if conversions.yields & FARM and _beyond_trades(state, player, effect.wants):
        return True
    dream = conversions.dream(state, player)
    return len(effect.moves(state, dream, frame.cause)) > len(offered)


def conversion_may_help(state: State, player: Player, effect: Effect, cause: Cause) -> bool:
    """Say whether any-time moves might make an effect possible. They need not."""
    conversions = player.conversions
    if not effect.wants & conversions.yields or not conversions.moves(state, player):
        return False
    if conversions.serves & effect.wants and _beyond_trades(state, player, effect.wants):
        return True
    return effect.outlook(state, conversions.dream(state, player), cause) != NO


def _beyond_trades(state: State, player: Player, wants: int) -> bool:
    """Say whether an any-time move may help in a way that no sum of goods shows."""
    sources = player.conversions.sources(wants)
    for move in player.conversions.moves(state, player, FARM):
        if move.effect.opens & sources:
            return True
    return False


def _without_twins(moves: list[Move]) -> list[Move]:
    """Two copies of a card offer the same move, and it makes no difference whose it is."""
    found: list[Move] = []
    for move in moves:
        for other in found:
            if other.what == move.what and other == move:
                break
        else:
            found.append(move)
    return found


def _any_time_moves(state: State, player: Player, frame: Frame) -> list[Move]:
    moves = player.conversions.moves(state, player)
    if state.harvesting and len(moves) > 1:
        moves = _without_twins(moves)
    if not moves or not frame.owed:
        return _completable(state, moves, False)
    # While what is owed still waits for a conversion, any other may use up its last chance.
    assured = not frame.owed_later and frame.effect.outlook(state, player, frame.cause) == YES
    return [
        move
        for move in moves
        if (assured and not (move.risky or move.then or move.effect.wants & frame.owed))
        or _plainly_spare(state, player, frame, move)
        or can_complete(state, move)
    ]


def _plainly_spare(state: State, player: Player, frame: Frame, move: Move) -> bool:
    """Say, without a search, that what is owed can still be done after a plain trade."""
    trade = move.effect
    if frame.owed_later or not isinstance(trade, Trade) or trade.yields & ANIMAL_MASK:
        return False
    supply = player.goods
    player.goods = supply.copy()
    add(player.goods, trade.proceeds(player))
    add(player.goods, trade.give, -1)
    outlook = frame.effect.outlook(state, player, frame.cause)
    player.goods = supply
    return outlook == YES


def _completable(state: State, moves: list[Move], doubt_all: bool) -> list[Move]:
    for doubted in moves:
        if doubt_all or doubted.risky:
            return [m for m in moves if not (doubt_all or m.risky) or can_complete(state, m)]
    return moves


def can_complete(state: State, move: Move) -> bool:
    """Search for a way to do all that is owed after a move."""
    seen: set[object] = set()
    found = _search(state, move, seen, None)
    SEARCHES["made"] += 1
    if not found and len(seen) >= SEARCH_LIMIT:
        SEARCHES["cut off"] += 1
    return found


def _search(before: State, first: Move, seen: set[object], needs: Needs | None) -> bool:
    state = before.copy()
    apply(state, first, True)
    frame = state.stack
    while frame is not None and frame.owed and frame.effect.automatic:
        state.stack = frame.below
        frame.effect.run(state, state.players[frame.seat], frame.cause)
        frame = state.stack
    if frame is None or not frame.owed:
        return True
    effect = frame.effect
    player = state.players[frame.seat]
    outlook = effect.outlook(state, player, frame.cause)
    if outlook == YES and not frame.owed_later:
        return True
    if outlook == NO and not conversion_may_help(state, player, effect, frame.cause):
        return False
    key = (frame, tuple(player.goods), player.farmyard, tuple(player.counters.values()))
    if key in seen or len(seen) >= SEARCH_LIMIT:
        return False
    seen.add(key)
    moves = effect.moves(state, player, frame.cause)
    if not moves and not effect.fallible:
        moves = [SKIP]
    for move in reversed(moves):  # Skipping comes last, and is most often the way out.
        if _search(state, move, seen, None):
            return True
    if needs is None or needs.frame is not frame or not needs.lasting:
        needs = Needs(state, player, frame)
    for move in needs.conversions(state, player):  # noqa: SIM110 - a hot path
        if _search(state, move, seen, needs):
            return True
    return False
