"""Games of the quick bot against itself, as examples to learn from."""

from __future__ import annotations

import numpy as np

from farmcalc.bots.card_profiles import profile
from farmcalc.bots.features import is_final
from farmcalc.bots.judge import Judge
from farmcalc.bots.lookahead import Line, cards_in
from farmcalc.bots.network import Network, Rows
from farmcalc.bots.quick import QuickBot
from farmcalc.engine.legality import play
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.game import Game
from farmcalc.rules.card import MAJOR, Card
from farmcalc.rules.goods import CLAY, STONE, WOOD

TRACE = 0.75  # the lambda of temporal-difference learning, per decision
REFUND = 0.6  # of the cost of exploring; all of it would reward the network's own errors
_WANTED_RATE = 0.3  # the share of its holders who should play a card, at the least
_URGE_STEP = 0.15
_MOST_URGE = 5.0
_AMBITIOUS = 0.3  # the share of bots that build for a card that needs a better house
_PER_STEP = 1.5  # the points that they give up for each step towards it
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


class _Explorer(QuickBot):
    """Chooses with some noise, and with a whim for or against each card that lasts the game."""

    def __init__(
        self, network: Network, noise: float, curiosity: Curiosity, rng: np.random.Generator
    ) -> None:
        super().__init__(Judge(network))
        self.curiosity = curiosity
        self.noise = noise
        self.rng = rng
        self.ambitious: list[Card] | None = None
        self.whims: dict[Card, float] = {}
        self.rows: list[Rows] = []
        self.points: list[int] = []
        self.best: list[float] = []  # the best value on offer at each decision
        self.regrets: list[float] = []  # how far the choice fell short of it

    def best_line(self, state: State, seat: int) -> Line:
        options = self.options(state)
        values = self.weigh(options, seat)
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

    def _ambitions(self, state: State, seat: int) -> list[Card]:
        """Now and then, pick the cards in hand that wait for a better house, to build for them."""
        player = state.players[seat]
        dream = player.copy()
        dream.house = STONE
        waiting = [
            card
            for card in player.hand
            for condition in profile(card).awaited
            if condition.test(state, dream) and not condition.test(state, player)
        ]
        return waiting if self.rng.random() < _AMBITIOUS else []

    def _progress(self, state: State, seat: int) -> float:
        """Chance alone never takes the several steps that such a card needs."""
        player = state.players[seat]
        steps = [WOOD, CLAY, STONE].index(player.house)
        played = sum(card in player.cards for card in self.ambitious or ())
        return _PER_STEP * (steps + played) * (state.rounds_left > 2)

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
            outcome = TRACE * outcome + (1 - TRACE) * value + regret * REFUND
        return found[::-1]


def examples(
    game: Game, network: Network, noise: float, curiosity: Curiosity, rng: np.random.Generator
) -> tuple[list[Rows], list[float]]:
    """Play a game out. Return each seat's positions, and the points that followed them."""
    state = game.state
    bots = [_Explorer(network, noise, curiosity, rng) for _ in state.players]
    for _ in range(_MOST_MOVES):
        if state.stack is not None:
            play(state, bots[state.stack.seat].decide(state))
    if not game.is_over:
        raise RuntimeError(f"{game} does not end: {[e.move for e in game.history()[-12:]]}")
    for player in state.players:
        curiosity.learn(player)
    rows: list[Rows] = []
    targets: list[float] = []
    for bot, score in zip(bots, game.scores(), strict=True):
        rows += bot.rows
        targets += bot.targets(score.total)
    return rows, targets
