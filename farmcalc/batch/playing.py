"""Plays one game of a batch, and turns it into rows."""

import contextlib
import json
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path

from farmcalc.batch.moves import pack
from farmcalc.batch.plan import SOURCE, Plan, beginning_for, deal_name
from farmcalc.bots.bot import seat_rng, take_decision
from farmcalc.engine.state import Observer, State
from farmcalc.game import Game, begin
from farmcalc.results.history import picks_in, placements_in, plays_in
from farmcalc.results.logged import HandCard, LoggedGame
from farmcalc.results.rows import GameRows
from farmcalc.rules.card import Card
from farmcalc.rules.farm import Position
from farmcalc.setups.moor import START_CARDS_DRAWN
from farmcalc.strategies.strategy import is_special_action

MOST_DECISIONS = 20_000  # a game has a few hundred


@dataclass(frozen=True)
class Failure:
    """A game that raised an error."""

    game: int
    seed: int
    error: str


class _Rounds(Observer):
    def __init__(self) -> None:
        self.positions: list[Position] = []

    def round_ended(self, state: State) -> None:
        self.positions.append(state.copy().position())


def play_games(plan: Plan, numbers: list[int]) -> list[GameRows | Failure]:
    """Play games by their numbers. What a bot prints goes to standard error."""
    outcomes: list[GameRows | Failure] = []
    with contextlib.redirect_stdout(sys.stderr):
        for number in numbers:
            try:
                outcomes.append(_play(plan, number))
            except (Exception, SystemExit) as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                where = f"{Path(place.filename).name}, line {place.lineno}"
                text = f"{type(error).__name__}: {str(error)[:300]} ({where})"
                outcomes.append(Failure(number, plan.table(number).seed, text))
    return outcomes


def _play(plan: Plan, number: int) -> GameRows:
    table = plan.table(number)
    beginning = beginning_for(plan.options, table.seed, [each.hand for each in table.entrants])
    rounds = _Rounds()
    game = begin(plan.options, table.seed, beginning, rounds)
    bots = [each.make() for each in table.entrants]
    rngs = [seat_rng(table.seed, seat, salt) for seat, salt in enumerate(table.salts)]
    decisions = 0
    offered: set[Card] = set()
    hands: list[tuple[Card, ...]] = []
    while not game.is_over:
        if game.round == 0:
            offered.update(card for player in game.players for card in player.pack)
        elif not hands:
            hands = [player.hand for player in game.players]
        if decisions > MOST_DECISIONS:
            raise RuntimeError(f"the game has not ended after {MOST_DECISIONS} decisions")
        take_decision(game, bots[game.seat], rngs[game.seat])
        decisions += 1

    positions = [*rounds.positions[:-1], game.state.position()]
    logged = _logged(game, hands, offered, positions if plan.rounds else positions[-1:])
    logged.deal = deal_name(plan.options)
    rows = logged.rows()
    rows.game.update(fingerprint=None, label=None, seed=table.seed, record=pack(game))
    rows.special_actions = [
        {"round": entry.round, "seat": entry.seat, "action": entry.move.what}
        for entry in game.history()
        if is_special_action(entry.move)
    ]
    for row, card in zip(rows.players, game.state.notes.get(START_CARDS_DRAWN, ()), strict=False):
        row["start_card"] = card
    rows.rounds = rows.rounds if plan.rounds else []
    for row, entrant in zip(rows.players, table.entrants, strict=True):
        row.update(bot=entrant.name, name=entrant.name)
        if strategy := entrant.strategy:
            farms = [position.farms[row["seat"]] for position in positions]
            moves = [entry for entry in game.history() if entry.seat == row["seat"]]
            row["aims"] = json.dumps(
                strategy.kept(farms, moves) | strategy.amounts(farms[-1], moves)
            )
    return rows


def _logged(
    game: Game, hands: list[tuple[Card, ...]], offered: set[Card], positions: list[Position]
) -> LoggedGame:
    logged = LoggedGame(SOURCE, "", positions, game.scores())
    logged.placements, logged.plays, picks = placements_in(game), plays_in(game), picks_in(game)
    for play in logged.plays:
        if play.round == 0 and play.card in game.state.setup.deck_of():
            logged.hands.append(HandCard(play.seat, play.card, picks.get(play.card)))
    logged.hands += [
        HandCard(seat, card, picks.get(card)) for seat, hand in enumerate(hands) for card in hand
    ]
    logged.hands.sort(key=lambda held: (held.seat, held.card.id))
    logged.unpicked = sorted(offered - set(picks), key=lambda card: card.id)
    return logged
