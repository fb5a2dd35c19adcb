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
from farmcalc.bots.learner import Learner, new_network
from farmcalc.bots.network import Network
from farmcalc.bots.selfplay import Curiosity, examples
from farmcalc.cards import CARDS
from farmcalc.engine.legality import advance
from farmcalc.engine.playing import OnPlay
from farmcalc.game import Game, begin
from farmcalc.rules.card import MAJOR
from farmcalc.rules.goods import CLAY, STONE

_FIRST_SEED = 1 << 40  # far from any seed that a user or a benchmark picks
_MEMORY = 500_000  # positions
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
            (4, {"players": 4, "deal": "draft"}),
            (9, {"players": 4}),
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
    network = new_network(inputs, cards, rng)
    if teacher is not None:
        first, named = network.layers[0], inputs - 2 * len(cards)
        first[:named] = teacher.layers[0][:named]
        for card in set(cards) & set(teacher.cards):
            here, there = named + 2 * columns[card], named + 2 * teacher.columns[card]
            first[here : here + 2] = teacher.layers[0][there : there + 2]
        network.layers[1:] = [layer.copy() for layer in teacher.layers[1:]]
    return network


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
    rows = np.zeros((_MEMORY, network.layers[0].shape[0]), np.uint8)
    targets = np.zeros(_MEMORY, np.float32)
    learner = None
    curiosity = Curiosity()
    stored = games = 0
    totals: list[int] = []
    cards: list[int] = []
    gc.disable()  # Games hold no cycles, and looking for them takes a sixth of the time.
    started = reported = time.process_time()
    while (done := (time.process_time() - started) / seconds) < 1:
        goal = stored + fresh
        while stored < goal:
            games += 1
            chosen = picker.choices(settings, weights)[0]
            game = Game(seed=_FIRST_SEED + picker.getrandbits(36), **chosen)
            if game.round and picker.random() < _HEAD_STARTS:
                game = _with_head_starts(game, picker)
            new_rows, new_targets = examples(game, network, _fading(noise, done), curiosity, rng)
            places = np.arange(stored, stored + len(new_rows)) % _MEMORY
            rows[places], targets[places] = new_rows, new_targets
            stored += len(new_rows)
            if chosen is settings[0]:
                totals += [score.total for score in game.scores()]
                cards += [len(each.cards) - each.major_improvements for each in game.players]
        # Early games are soon outdated, so the memory grows with experience.
        recent = np.arange(stored - min(_MEMORY, max(fresh, stored // 3)), stored) % _MEMORY
        if learner is None:
            learner = Learner(network, rows[recent], rng)
        error = learner.fit(rows, targets, recent, _REUSE * fresh, _fading(rate, done))
        if time.process_time() - reported > 60 and totals:
            report(
                f"{done:4.0%}, {games} games: mean score {np.mean(totals):.1f}, "
                f"hand cards {np.mean(cards):.1f}, error {error:.2f}"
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
