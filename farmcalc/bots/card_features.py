"""The network's inputs that change only when a card is played, drawn or pays out."""

from __future__ import annotations

from typing import Final

from farmcalc.bots.card_profiles import CHANNELS, profile
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain
from farmcalc.rules.card import MAJOR, MINOR, OCCUPATION, Card
from farmcalc.rules.exchanges import Baking, Exchange
from farmcalc.rules.goods import FOOD, KINDS, amount_of

_PROFILES: Final[dict[Card, list[int]]] = {}
_TENTHS: Final = 10


def _profile(card: Card) -> list[int]:
    """Return a card's profile in whole numbers: each round, at once, and hurdles."""
    found = _PROFILES.get(card)
    if found is None:
        rough = profile(card)
        found = [round(n * 2 * _TENTHS) for n in rough.each_round]
        found += [round(n * 2) for n in rough.at_once] + [round(rough.hurdles)]
        _PROFILES[card] = found
    return found


def byte(number: int) -> int:
    return 0 if number < 0 else 255 if number > 255 else number


class CardFeatures:
    """What a player's cards and promises say, up to the harvest of round `harvest`."""

    def __init__(self, state: State, player: Player, harvest: int, columns: dict[str, int]) -> None:
        self.cards = player.cards
        self.hand = player.hand
        self.promises = player.promises
        self.harvest = harvest
        self.food_promised = 0  # in time for the harvest
        self.cooking = [0] * KINDS  # the food for one of each good, at any time
        self.crafts: list[Exchange] = []
        self.printed_points = 0
        left = state.rounds_left
        row = self._promised(player) + self._kitchen(player) + self._declared(player, left)
        # A card's own weights count in proportion to the time in which it can still act.
        named = bytearray(2 * len(columns))
        for card in player.cards:
            self.printed_points += card.points
            if card.id in columns:
                named[2 * columns[card.id]] = left + 2
        for card in player.hand:
            if card.id in columns:
                named[2 * columns[card.id] + 1] = left + 2
        self.row: bytes = bytes([byte(number) for number in row]) + bytes(named)

    def hold_for(self, player: Player, harvest: int) -> bool:
        same_cards = player.cards is self.cards and player.hand is self.hand
        return same_cards and player.promises is self.promises and harvest == self.harvest

    def _promised(self, player: Player) -> list[int]:
        promised = [0] * (KINDS + 1)
        for promise in player.promises:
            effect = promise.effect
            if not isinstance(effect, Gain):
                promised[KINDS] += 1
                continue
            for good, amount in effect.items:
                promised[good] += amount
                if good == FOOD and promise.round <= self.harvest:
                    self.food_promised += amount
        return promised

    def _kitchen(self, player: Player) -> list[int]:
        for exchange in player.abilities.of(Exchange):
            food = amount_of(exchange.get, FOOD)
            if food and exchange.per_harvest:
                self.crafts.append(exchange)
            elif food and len(exchange.give) == 1:
                good, amount = exchange.give[0]
                self.cooking[good] = max(self.cooking[good], food // amount)
        best = 0
        unlimited = 0
        for oven in player.abilities.of(Baking):
            best = max(best, oven.food)
            unlimited = max(unlimited, 0 if oven.limit else oven.food)
        return [*self.cooking[7:12], len(self.crafts), best, unlimited]

    def _declared(self, player: Player, left: int) -> list[int]:
        played = [0] * CHANNELS
        held = [0] * CHANNELS
        hurdles = 0
        counts = {OCCUPATION: 0, MINOR: 0, MAJOR: 0}
        for card in player.cards:
            counts[card.kind] = counts.get(card.kind, 0) + 1
            numbers = _profile(card)
            for channel in range(CHANNELS):
                played[channel] += numbers[channel] * left
        occupations = 0
        for card in player.hand:
            occupations += int(card.kind == OCCUPATION)
            numbers = _profile(card)
            hurdles += numbers[-1]
            for channel in range(CHANNELS):
                held[channel] += numbers[channel] * left + numbers[CHANNELS + channel] * _TENTHS
        row = [n // _TENTHS for n in played + held]
        row += [hurdles, occupations, len(player.hand) - occupations, counts[MINOR], counts[MAJOR]]
        return row + [int(counts[OCCUPATION] > n) for n in range(4)] + [counts[OCCUPATION]]
