"""Trains the bots' networks by self-play, from nothing but the rules."""

from __future__ import annotations

import gc
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from farmcalc.beginning import Beginning
from farmcalc.bots.card_features import CardIndex
from farmcalc.bots.features import Encoder
from farmcalc.bots.learner import Learner, Slope, cross_entropy, new_layers, squared_error
from farmcalc.bots.network import INPUTS_PER_CARD, Layers, Network
from farmcalc.bots.selfplay import Curiosity, Examples, examples
from farmcalc.cards import CARDS
from farmcalc.engine.legality import advance
from farmcalc.engine.playing import OnPlay
from farmcalc.engine.special_actions import SPECIAL_ACTIONS
from farmcalc.game import Game, begin
from farmcalc.rules.card import MAJOR
from farmcalc.rules.goods import CLAY, STONE

_FIRST_SEED = 1 << 40  # far from any seed that a user or a benchmark picks
_VALUE_UNITS = [160, 48]
_HUNCH_UNITS = [128, 64]
_POSITIONS_KEPT = 800_000
_TURNS_KEPT = 300_000
_HUNCH_RATE = 3  # times that of the values
_HEAD_STARTS = 0.5  # of the games without a draft
_EARLY_RENOVATIONS = 0.3  # of the houses in those games
_REUSE = 8  # how often a position is learnt from, on average
FINE_TUNING: dict[str, Any] = {"noise": (0.25, 0.08), "rate": (1e-3, 1.5e-4)}


@dataclass(frozen=True)
class Course:
    """The games that one network is trained on, each with its share, and whose cards it knows."""

    games: list[tuple[float, dict[str, Any]]]
    boxes: tuple[str, ...]


COURSES = {
    "base": Course(
        [
            (7, {"players": 4, "deal": "draft"}),
            (10, {"players": 4}),
            (0.5, {"players": 4, "cards": "none"}),
            (1.5, {"players": 3}),
            (0.5, {"players": 3, "cards": "none"}),
            (0.7, {"players": 5}),
            (0.7, {"players": 6, "deal": "draft"}),
            (2, {"players": 2}),
            (2, {"players": 2, "cards": "none"}),
        ],
        ("base", "5-6 players"),
    ),
    "base-solo": Course([(5, {"players": 1}), (1, {"players": 1, "cards": "none"})], ("base",)),
    "moor": Course(
        [
            (3, {"players": 4, "moor": 3}),
            (3, {"players": 4, "moor": 3, "deal": "random"}),
            (1.5, {"players": 4, "moor": 2}),
            (1, {"players": 4, "moor": 1}),
            (1, {"players": 3, "moor": 3, "deal": "random"}),
            (1, {"players": 2, "moor": 3, "deal": "random"}),
            (1.5, {"players": 2, "moor": 1}),
            (0.3, {"players": 5, "moor": 3, "deal": "random"}),
            (0.3, {"players": 6, "moor": 1}),
        ],
        ("base", "moor"),
    ),
    "moor-solo": Course(
        [
            (4, {"players": 1, "moor": 1}),
            (1, {"players": 1, "moor": 2}),
            (4, {"players": 1, "moor": 3}),
        ],
        ("base", "moor"),
    ),
}


def untrained(course: Course, rng: np.random.Generator, teacher: Network | None = None) -> Network:
    """Return a network for a course: random, or with all that another one knows."""
    cards = [card.id for card in CARDS.values() if card.box in course.boxes]
    cards.sort(key=lambda card: CARDS[card].kind != MAJOR)
    columns = {card: index for index, card in enumerate(cards)}
    inputs = len(Encoder(CardIndex(columns)).encode(Game(seed=0).state, 0))
    spaces = _spaces_of(course)
    value = new_layers([inputs, *_VALUE_UNITS, 1], len(cards), rng)
    hunch = new_layers([inputs, *_HUNCH_UNITS, len(spaces)], len(cards), rng)
    network = Network(value, hunch, cards, spaces)
    if teacher is not None:
        network.value = _taught(teacher.value, teacher, network)
        if teacher.hunch:
            network.hunch = [*_taught(teacher.hunch, teacher, network)[:4], *hunch[4:]]
            for space in set(spaces) & set(teacher.spaces):
                for own, known in zip(hunch[4:], teacher.hunch[4:], strict=True):
                    own[..., network.outputs[space]] = known[..., teacher.outputs[space]]
    return network


def _spaces_of(course: Course) -> list[str]:
    """Return the names of all that a turn can begin with in the course's games."""
    setups = [Game(seed=0, **settings).state.setup for _, settings in course.games]
    names = {
        space.name for each in setups for spaces in (each.spaces, *each.stages) for space in spaces
    }
    if setups[0].moor:
        names |= set(SPECIAL_ACTIONS)
    return sorted(names)


def _taught(layers: Layers, teacher: Network, pupil: Network) -> Layers:
    """Return a teacher's layers, with the inputs of the pupil's cards."""
    known, *rest = layers
    named = len(known) - INPUTS_PER_CARD * len(teacher.cards)
    first = np.zeros((named + INPUTS_PER_CARD * len(pupil.cards), known.shape[1]), np.float32)
    first[:named] = known[:named]
    for card in set(pupil.cards) & set(teacher.cards):
        first[named:][pupil.inputs_of(card)] = known[named:][teacher.inputs_of(card)]
    return [first, *(layer.copy() for layer in rest)]


class _Memory:
    """The latest examples for one of the two networks, and its learner."""

    def __init__(self, size: int, layers: Layers, slope: Slope) -> None:
        self.rows = np.zeros((size, len(layers[0])), np.uint8)
        self.targets = np.zeros((size, len(layers[-1])), np.float32)
        self.slope = slope
        self.stored = 0
        self.learner: Learner | None = None

    def add(self, new: Examples) -> None:
        if new.rows:
            places = np.arange(self.stored, self.stored + len(new.rows)) % len(self.rows)
            self.rows[places], self.targets[places] = new.rows, new.targets
            self.stored += len(new.rows)

    def teach(
        self, layers: Layers, cards: int, count: int, rate: float, rng: np.random.Generator
    ) -> Layers:
        # Early games are soon outdated, so the memory grows with experience.
        span = min(len(self.rows), self.stored, max(4_000, self.stored // 3))
        recent = np.arange(self.stored - span, self.stored) % len(self.rows)
        if self.learner is None:
            self.learner = Learner(layers, self.slope, cards, self.rows[recent], rng)
        return self.learner.fit(self.rows, self.targets, recent, count, rate)


def train(
    network: Network,
    course: Course,
    seconds: float,
    seed: int = 0,
    noise: tuple[float, float] = (0.5, 0.1),
    rate: tuple[float, float] = (2e-3, 2e-4),
    fresh: int = 4_000,
    report: Callable[[str], None] = lambda _: None,
) -> None:
    """Improve a network for so much CPU time. Noise and learning rate fade from first to last.

    It learns again whenever `fresh` new positions have been played.
    """
    rng = np.random.default_rng(seed)
    picker = random.Random(seed)
    weights, settings = zip(*course.games, strict=True)
    positions = _Memory(_POSITIONS_KEPT, network.value, squared_error)
    turns = _Memory(_TURNS_KEPT, network.hunch, cross_entropy)
    curiosity = Curiosity()
    games = 0
    totals: list[int] = []
    cards: list[int] = []
    gc.disable()  # Games hold no cycles, and looking for them takes a sixth of the time.
    started = reported = time.process_time()
    while (done := (time.process_time() - started) / seconds) < 1:
        goal = positions.stored + fresh
        while positions.stored < goal:
            games += 1
            chosen = picker.choices(settings, weights)[0]
            game = Game(seed=_FIRST_SEED + picker.getrandbits(36), **chosen)
            if game.round and picker.random() < _HEAD_STARTS:
                game = _with_head_starts(game, picker)
            found = examples(game, network, _fading(noise, done), curiosity, rng)
            positions.add(found[0])
            turns.add(found[1])
            if chosen is settings[0]:
                totals += [score.total for score in game.scores()]
                cards += [len(each.cards) - each.major_improvements for each in game.players]
        known, count, now = len(network.cards), _REUSE * fresh, _fading(rate, done)
        network.value = positions.teach(network.value, known, count, now, rng)
        network.hunch = turns.teach(network.hunch, known, count, _HUNCH_RATE * now, rng)
        if time.process_time() - reported > 60 and totals:
            report(
                f"{done:4.0%}, {games} games: mean score {np.mean(totals):.1f}, "
                f"hand cards {np.mean(cards):.1f}"
            )
            totals, cards, reported = [], [], time.process_time()
    gc.enable()


def _with_head_starts(game: Game, picker: random.Random) -> Game:
    """Play some cards and renovate some houses for free, to show what they bring early on."""
    hands, kept = [], []
    for player in game.players:
        lasting = [c for c in player.hand if not c.traveling and not c.of(OnPlay)]
        kept.append(tuple(picker.sample(lasting, min(len(lasting), picker.randint(0, 3)))))
        hands.append(tuple(card for card in player.hand if card not in kept[-1]))
    game = begin(game.options, game.seed, Beginning(hands=tuple(hands), kept=tuple(kept)))
    for player in game.players:
        if picker.random() < _EARLY_RENOVATIONS:
            player.house = picker.choice([CLAY, STONE, STONE])
    advance(game.state)
    return game


def _fading(span: tuple[float, float], done: float) -> float:
    first, last = span
    return float(first * (last / first) ** done)
