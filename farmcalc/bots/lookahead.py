"""Lists the ways in which a player can finish what they are doing."""

from __future__ import annotations

from typing import Final

from farmcalc.bots.layouts import good_layouts
from farmcalc.bots.pruning import FENCE, sensible_spaces, shortlist
from farmcalc.engine.conversions import Trade
from farmcalc.engine.effect import DONE, FARM, Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.harvest import Feed
from farmcalc.engine.heating import Heat, fuel_due
from farmcalc.engine.legality import advance, apply
from farmcalc.engine.pastures import BuildFences, MoreFences, bill, fences_affordable
from farmcalc.engine.player import Player
from farmcalc.engine.prices import affordable
from farmcalc.engine.state import State
from farmcalc.engine.transfers import RELEASE
from farmcalc.rules.card import Card
from farmcalc.rules.goods import ANIMAL_MASK, FOOD, FUEL, Goods
from farmcalc.rules.grid import members, size
from farmcalc.rules.upkeep import food_needed

_PER_MOVE: Final = 50  # positions that one first move may lead to
_MOST_STEPS: Final = 24
_MOST_CONVERSIONS: Final = 2  # in a row, to open a further move
_WAYS_TO_CONVERT: Final = 2
_MEALS_AHEAD: Final = 2  # conversions that are planned at once in a feeding phase
_FOOD_WORTH: Final = 0.9  # the points that one more food is taken to cost beyond those
_FOOD: Final = 1 << FOOD


class Line:
    """Some moves, and the position where they end. `handicap` is to come off its value."""

    def __init__(self, moves: list[Move], state: State, handicap: float) -> None:
        self.moves = moves
        self.state = state
        self.handicap = handicap


def openings(state: State) -> list[Move]:
    """Return the sensible ways to begin a turn, or nothing at any other decision."""
    frame = state.stack
    if frame is None or not frame.effect.always_asks:
        return []
    player = state.players[frame.seat]
    return sensible_spaces(state, player, shortlist(player, state.legal, None))


def lines(state: State, firsts: list[Move] | None = None) -> list[Line]:
    """Return ways to get from a decision to the end of the turn or phase. There is at least one.

    If any `firsts` are given, only they are tried as the first move.
    """
    search = _Search(state)
    for move in firsts or []:
        search.follow(state, [], move, 0.0)
    if not search.lines:
        search.explore(state, [], 0.0, None, 0)
    if not search.lines:  # Pruning has left nothing: fall back on single moves.
        search.lines = [Line([move], search.after(state, move), 0.0) for move in state.legal[:20]]
    return search.lines


def cards_in(options: list[Line]) -> list[tuple[int, Card]]:
    """Return each card that a line plays or picks, with the line's index."""
    return [
        (index, move.card)
        for index, line in enumerate(options)
        for move in line.moves
        if move.card is not None
    ]


class _Search:
    def __init__(self, root: State) -> None:
        assert root.stack is not None
        self.seat: int = root.stack.seat
        self.food: int = root.players[self.seat].goods[FOOD]
        self.lines: list[Line] = []
        self.budget = _PER_MOVE
        self.seen: set[object] = set()

    def after(self, state: State, move: Move) -> State:
        twin = state.copy()
        twin.halting = True
        apply(twin, move, False)
        self.settle(twin)
        return twin

    def settle(self, state: State) -> None:
        """Play on to the player's next decision. The others are taken to decline theirs."""
        advance(state)
        while state.legal and state.stack is not None and state.stack.seat != self.seat:
            state.stack = state.stack.below
            advance(state)

    def follow(self, state: State, path: list[Move], move: Move, handicap: float) -> None:
        if not path:
            self.budget = _PER_MOVE
        self.explore(self.after(state, move), [*path, move], handicap, None, 0)

    def explore(
        self, state: State, path: list[Move], handicap: float, tried: list[Move] | None, run: int
    ) -> None:
        """`tried` holds the moves that were open before the last `run` any-time moves."""
        frame = state.stack
        if frame is None or not state.legal:
            self.lines.append(Line(path, state, handicap))
            return
        self.budget -= 1
        if self.budget < 0 or len(path) > _MOST_STEPS:
            return
        effect = frame.effect
        player = state.players[self.seat]
        if isinstance(effect, Feed):
            self.feed(state, path, handicap, run)
            return
        moves = shortlist(player, state.legal, _last_step(path))
        for move in moves[:1] if isinstance(effect, Heat) else moves:
            if tried is None or effect.patient or not _among(move, tried):
                self.follow(state, path, move, handicap)
        self.fence(state, path, handicap)
        if state.legal[-1].any_time and not effect.always_asks:
            for move in self.conversions(state, player, effect, frame.cause, run):
                self.convert(state, path, move, handicap, run)

    def convert(
        self, state: State, path: list[Move], move: Move, handicap: float, run: int
    ) -> None:
        if not path:
            self.budget = _PER_MOVE
        twin = self.after(state, move)
        player = twin.players[self.seat]
        frame = twin.stack
        if twin.legal and frame is not None:
            first = path[0] if path and not path[0].any_time else None
            key = (id(first), frame.effect.text, tuple(player.goods), player.farmyard, player.cards)
            if key in self.seen:
                return
            self.seen.add(key)
        same = frame is state.stack
        self.explore(twin, [*path, move], handicap, state.legal if same else None, run + 1)

    def conversions(
        self, state: State, player: Player, effect: Effect, cause: Cause, run: int
    ) -> list[Move]:
        """Return the any-time moves that may serve the decision."""
        conversions = player.conversions
        offered = [move for move in state.legal if move.any_time]
        if effect.patient:
            if player.arrivals or state.legal[0].verb == RELEASE:
                return [move for move in offered if move.effect.wants & ANIMAL_MASK]
            if isinstance(effect, Heat):
                if player.goods[FUEL] >= fuel_due(player):
                    return []
                return _among_legal(conversions.moves(state, player, 1 << FUEL), offered)
            if run >= _MEALS_AHEAD + 1:
                return []
            useful = conversions.moves(state, player, effect.wants & ~_FOOD & ~(1 << FUEL))
            return _among_legal(useful, offered)
        stuck = len(offered) == len(state.legal)
        if not stuck and (run >= _MOST_CONVERSIONS or not effect.wants & conversions.yields):
            return []
        lacking = 0
        for move in effect.moves(state, conversions.dream(state, player), cause):
            if not _among(move, state.legal):
                lacking |= _lacking(player, move)
        if not lacking:
            return offered[:_WAYS_TO_CONVERT] if stuck else []
        useful = _among_legal(conversions.moves(state, player, lacking), offered)
        if not useful:
            sources = conversions.moves(state, player, conversions.sources(lacking))
            useful = _among_legal(sources, offered)
        elif lacking & ~_FOOD and conversions.sources(lacking & ~_FOOD) & _FOOD:
            meals = _among_legal(conversions.moves(state, player, _FOOD), offered)
            useful += [move for move in meals[:1] if not _among(move, useful)]
        return _most_plentiful(player, useful, 1 if run else _WAYS_TO_CONVERT)

    def feed(self, state: State, path: list[Move], handicap: float, run: int) -> None:
        player = state.players[self.seat]
        conversions = player.conversions
        short = food_needed(player, state.setup.solo) - player.goods[FOOD]
        if run >= _MEALS_AHEAD and short > 0 and player.goods[FOOD] > self.food:
            # Look no deeper: lend what could still be found, and plan again from here.
            lent = min(short, conversions.dream(state, player).goods[FOOD] - player.goods[FOOD])
            if lent > 0:
                twin = state.copy()
                twin.players[self.seat].goods[FOOD] += lent
                first = len(self.lines)
                self.follow(twin, path, state.legal[0], handicap + _FOOD_WORTH * lent)
                for line in self.lines[first:]:
                    line.moves = path
                return
        self.follow(state, path, state.legal[0], handicap)
        if run >= _MEALS_AHEAD:
            return
        meals = conversions.moves(state, player, _FOOD)
        fuel = conversions.moves(state, player, 1 << FUEL)  # Heating has its own decision.
        for move in state.legal:
            if not move.any_time or move.effect.wants & FARM or _among(move, fuel):
                continue
            # Cooking can wait until there is need, but a card's offer may not come again.
            if short > 0 or move.prefix() or not _among(move, meals):
                self.convert(state, path, move, handicap, run)

    def fence(self, state: State, path: list[Move], handicap: float) -> None:
        """Try whole layouts, without listing every pasture after each step."""
        fencing = [move for move in state.legal if move.verb == FENCE]
        if not fencing:
            return
        firsts = {move.amount: move for move in fencing}
        player = state.players[self.seat]
        sample = fencing[0]
        if not isinstance(sample.effect, BuildFences | MoreFences):
            for move in fencing if len(fencing) < 3 else [sample, fencing[-1]]:
                self.follow(state, path, move, handicap)
            return
        before = sample.effect.before if isinstance(sample.effect, MoreFences) else player.farmyard
        built = size(player.farmyard.fences & ~before.fences)
        most = fences_affordable(state, player) - built
        found = len(self.lines)
        for layout in good_layouts(player.farmyard):
            first = firsts.get(layout.steps[0].border)
            if first is None or layout.cost > most:
                continue
            fenced = state.copy()
            fenced.halting = True
            apply(fenced, first, False)
            own = fenced.players[self.seat]
            own.farmyard = own.farmyard.changed(fences=layout.fences)
            rest = fenced.stack
            assert rest is not None
            steps = [Move(rest.effect, rest.cause, FENCE, shape.name) for shape in layout.steps[1:]]
            prices = affordable(own, bill(fenced, own, built + layout.cost))
            for price in prices if len(prices) < 3 else [prices[0], prices[-1]]:
                self.budget = max(self.budget, 8)
                done = Move(rest.effect, rest.cause, DONE, "", price)
                self.follow(fenced, [*path, first, *steps], done, handicap)
        if len(self.lines) == found and not built:
            self.follow(state, path, sample, handicap)


def _lacking(player: Player, move: Move) -> int:
    """Return the mask of the goods that the player is short of for a move."""
    price: Goods = move.paid or getattr(move.effect, "price", None) or ()
    lacking = 0
    for good, amount in price:
        if player.goods[good] < amount:
            lacking |= 1 << good
    return lacking if price else move.effect.wants & ~FARM


def _most_plentiful(player: Player, moves: list[Move], count: int) -> list[Move]:
    """Of the ways to get food, keep only those that spend what the player has most of."""
    meals = [m for m in moves if isinstance(m.effect, Trade) and m.effect.yields == _FOOD]
    if len(meals) <= count:
        return moves
    ranked = sorted([(-_held(player, move), index) for index, move in enumerate(meals)])
    dropped = [meals[index] for _, index in ranked[count:]]
    return [move for move in moves if not _among(move, dropped)]


def _held(player: Player, move: Move) -> int:
    held = 0
    for good in members(move.effect.wants & ~FARM):
        held += player.goods[good]
    return held


def _last_step(path: list[Move]) -> Move | None:
    for index in range(len(path) - 1, -1, -1):
        if path[index].verb != DONE and not path[index].any_time:
            return path[index]
    return None


def same_move(one: Move, other: Move) -> bool:
    """Say whether two moves are equal, without writing them out."""
    same_words = one.what == other.what and one.verb == other.verb
    return same_words and one.paid == other.paid and one.cause.card is other.cause.card


def _among(move: Move, moves: list[Move]) -> bool:
    for other in moves:  # noqa: SIM110 - a hot path
        if same_move(move, other):
            return True
    return False


def _among_legal(moves: list[Move], legal: list[Move]) -> list[Move]:
    return [move for move in legal if _among(move, moves)]
