"""Games of the quick bot against itself, as examples to learn from."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from farmcalc.bots.card_profiles import profile
from farmcalc.bots.features import is_final
from farmcalc.bots.judge import Judge
from farmcalc.bots.lookahead import Line, cards_in
from farmcalc.bots.network import Floats, Network, Rows
from farmcalc.bots.quick import QuickBot
from farmcalc.engine.effect import Move
from farmcalc.engine.legality import play
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.game import Game
from farmcalc.rules.card import MAJOR, Card
from farmcalc.rules.goods import CLAY, STONE, WOOD
from farmcalc.rules.grid import size

TRACE = 0.75  # the lambda of temporal-difference learning, per decision
_REFUND = 0.6  # of the cost of exploring; all of it would reward the network's own errors
_LIKELY_ERROR = 0.25  # points; no more than this is held back
_WANTED_RATE = 0.3  # the share of its holders who should play a card, at the least
_URGE_STEP = 0.15
_MOST_URGE = 5.0
_AMBITIOUS = 0.3  # the share of bots that build for a card that waits for a house or for land
_PER_RENOVATION = 1.5  # the most points that they give up for a step towards it
_PER_SPACE = 0.6
_SECOND_LOOKS = 0.08  # the share of doubted spaces that are tried, so that hunches can be set right
_MOST_MOVES = 3_000


class Curiosity:
    """Keeps a wrong opinion from lasting: the less a card is played, the more it is tried."""

    def __init__(self) -> None:
        self._urges: dict[Card, float] = {}

    def urge(self, card: Card) -> float:
        """Return the most points that a bot will give up to try the card."""
        return self._urges.get(card, 0.0)

    def learn(self, player: Player) -> None:
        for card in (*player.hand, *player.cards):
            if card.kind != MAJOR and not card.traveling:
                change = _URGE_STEP * (_WANTED_RATE - (card not in player.hand))
                self._urges[card] = min(_MOST_URGE, max(0.0, self.urge(card) + change))


@dataclass
class Examples:
    """Rows, each with what a network should make of it."""

    rows: list[Rows] = field(default_factory=list)
    targets: list[Floats] = field(default_factory=list)


class _Explorer(QuickBot):
    """Chooses with some noise, and with a whim for or against each card that lasts the game."""

    most_doubt = 3.0

    def __init__(
        self, network: Network, noise: float, curiosity: Curiosity, rng: np.random.Generator
    ) -> None:
        super().__init__(Judge(network))
        self.curiosity = curiosity
        self.noise = noise
        self.rng = rng
        self.ambitious: list[Card] | None = None
        self.zeal = rng.uniform(0.4, 1.2)
        self.turn: Rows | None = None  # the position before the turn that is being weighed
        self.turns = Examples()
        self.whims: dict[Card, float] = {}
        self.rows: list[Rows] = []
        self.points: list[int] = []
        self.best: list[float] = []  # the best value on offer at each decision
        self.regrets: list[float] = []  # how far the choice fell short of it

    def promising(self, state: State, moves: list[Move]) -> list[Move]:
        judge = self.judge(state)
        self.turn = judge.rows[0]
        limit = self.most_doubt + 2 * bool(self.ambitious)
        looks = (self.rng.random(len(moves)) < _SECOND_LOOKS).tolist()
        doubts = judge.doubts(state.setup, moves)
        return [move for i, move in enumerate(moves) if doubts[i] < limit or looks[i]]

    def best_line(self, state: State, seat: int) -> Line:
        self.turn = None
        options = self.options(state)
        values = self.weigh(options, seat)
        if self.turn is not None:
            self._note_turn(self.turn, options, values, self.judge(state).network)
        if is_final(options[0].state):
            return options[int(values.argmax())]
        noisy = values + self.noise * self.rng.standard_normal(len(options))
        for index, card in cards_in(options):
            noisy[index] += self._whim(card) if state.round else self.noise * self._whim(card)
        if self.ambitious is None and state.round:
            self.ambitious = self._ambitions(state, seat)
        if self.ambitious:
            noisy += [self._progress(line.state, seat) for line in options]
        chosen = int(noisy.argmax())
        if not options[chosen].handicap:
            judge = self.judge(state)
            self.rows.append(judge.rows[chosen].copy())
            self.points.append(judge.points[chosen])
            self.best.append(float(values[chosen]))
            self.regrets.append(float(values.max() - values[chosen]))
        return options[chosen]

    def _note_turn(self, row: Rows, options: list[Line], values: Floats, network: Network) -> None:
        best: dict[int, float] = {}
        for line, value in zip(options, values.tolist(), strict=True):
            output = network.outputs.get(line.moves[0].what)
            if output is not None and value > best.get(output, -np.inf):
                best[output] = value
        if len(best) > 1:
            target = np.full(len(network.spaces), -np.inf, np.float32)
            target[list(best)] = list(best.values())
            self.turns.rows.append(row)
            self.turns.targets.append(target)

    def _ambitions(self, state: State, seat: int) -> list[Card]:
        """Now and then, pick the cards in hand that wait for a house or for land, to build for."""
        hand = state.players[seat].hand
        waiting = [card for card in hand if profile(card).awaits_land]
        waiting = waiting or [card for card in hand if profile(card).awaits_house]
        return waiting if self.rng.random() < _AMBITIOUS else []

    def _progress(self, state: State, seat: int) -> float:
        """Chance alone never takes the several steps that such a card needs."""
        assert self.ambitious
        player = state.players[seat]
        points = _PER_RENOVATION * sum(card in player.cards for card in self.ambitious)
        if profile(self.ambitious[0]).awaits_land:
            points -= _PER_SPACE * size(player.farmyard.unused)
        else:
            points += _PER_RENOVATION * [WOOD, CLAY, STONE].index(player.house)
        return self.zeal * points * (state.rounds_left > 2)

    def _whim(self, card: Card) -> float:
        if card not in self.whims:
            urge = self.curiosity.urge(card) * self.rng.random()
            self.whims[card] = urge + 2 * self.noise * self.rng.standard_normal()
        return self.whims[card]

    def targets(self, total: int) -> list[float]:
        """Return the points that followed each choice, with some cost of exploring put back."""
        found = []
        outcome = float(total)
        for points, value, regret in zip(
            reversed(self.points), reversed(self.best), reversed(self.regrets), strict=True
        ):
            found.append(outcome - points)
            refund = max(_REFUND * regret, regret - _LIKELY_ERROR)
            outcome = TRACE * outcome + (1 - TRACE) * value + refund
        return found[::-1]


def examples(
    game: Game, network: Network, noise: float, curiosity: Curiosity, rng: np.random.Generator
) -> tuple[Examples, Examples]:
    """Play a game out. Return the points that followed positions, and what spaces were worth."""
    state = game.state
    bots = [_Explorer(network, noise, curiosity, rng) for _ in state.players]
    for _ in range(_MOST_MOVES):
        if state.stack is None:
            break
        play(state, bots[state.stack.seat].decide(state))
    if not game.is_over:
        raise RuntimeError(f"{game} does not end: {[e.move for e in game.history()[-12:]]}")
    for player in state.players:
        curiosity.learn(player)
    positions, turns = Examples(), Examples()
    for bot, score in zip(bots, game.scores(), strict=True):
        positions.rows += bot.rows
        positions.targets += list(np.array(bot.targets(score.total), np.float32)[:, None])
        turns.rows += bot.turns.rows
        turns.targets += bot.turns.targets
    return positions, turns
