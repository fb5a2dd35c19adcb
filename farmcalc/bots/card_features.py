"""The network's inputs that change only when a card is played, drawn or pays out."""

from __future__ import annotations

from typing import Final

from farmcalc.bots.card_profiles import CHANNELS, profile
from farmcalc.engine.flow import Condition
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain
from farmcalc.rules.card import MAJOR, MINOR, OCCUPATION, Card
from farmcalc.rules.exchanges import Baking, Exchange
from farmcalc.rules.goods import FOOD, KINDS, POINTS, VEGETABLES, amount_of

_TENTHS: Final = 10
_LOOKS_AHEAD: Final = 3  # occupations that minor improvements in the hand may be waiting for


def byte(number: int) -> int:
    return 0 if number < 0 else 255 if number > 255 else number


class _Digest:
    """A card's profile in tenths, as (channel, each round, at once), and what feeds a family."""

    def __init__(self, card: Card, columns: dict[str, int]) -> None:
        rough = profile(card)
        self.channels: list[_Channel] = [
            _Channel(i, round(lasting * 2 * _TENTHS), round(once * 2 * _TENTHS))
            for i, (lasting, once) in enumerate(zip(rough.each_round, rough.at_once, strict=True))
            if lasting or once
        ]
        self.conditional: list[tuple[Condition, list[int]]] = [
            (condition, [round(n * 2) for n in channels])
            for condition, channels in rough.conditional
        ]
        self.hurdles: int = round(rough.hurdles)
        self.occupations_needed: int = rough.occupations_needed
        self.column: int = 2 * columns.get(card.id, -1)
        self.occupation: bool = card.kind == OCCUPATION
        self.minor: bool = card.kind == MINOR
        self.major: bool = card.kind == MAJOR


class _Channel:
    def __init__(self, index: int, each_round: int, at_once: int) -> None:
        self.index = index
        self.each_round = each_round
        self.at_once = at_once


class CardIndex:
    """The cards that have inputs of their own in one network."""

    def __init__(self, columns: dict[str, int]) -> None:
        self.columns = columns
        self._digests: dict[Card, _Digest] = {}

    def digest(self, card: Card) -> _Digest:
        found = self._digests.get(card)
        if found is None:
            found = self._digests[card] = _Digest(card, self.columns)
        return found


def _household(player: Player) -> int:
    """Sum up what the lasting conditions of cards depend on."""
    return (player.farmyard.rooms << 8) + (player.people << 4) + player.house


def _incomes(
    state: State, player: Player, cards: tuple[Card, ...], index: CardIndex, row: list[int]
) -> None:
    """Add what cards would bring over the rest of the game, of those whose conditions hold now."""
    totals = [0] * CHANNELS
    for card in cards:
        for condition, channels in index.digest(card).conditional:
            if condition.test(state, player):
                for channel in range(CHANNELS):
                    totals[channel] += channels[channel] * state.rounds_left
    for total in totals:
        row.append(byte(total))


class CardFeatures:
    """What a player's cards and promises say, up to the harvest of round `harvest`."""

    def __init__(self, state: State, player: Player, harvest: int, index: CardIndex) -> None:
        self.cards = player.cards
        self.hand = player.hand
        self.promises = player.promises
        self.harvest = harvest
        self.round = state.round
        self.household: int = _household(player)
        self.food_promised = 0  # in time for the harvest
        self.cooking = [0] * KINDS  # the food for one of each good, at any time
        self.crafts: list[Exchange] = []
        self.printed_points = 0
        named = bytearray(2 * len(index.columns))
        row = self._promised(player)
        self._kitchen(player, row)
        self._declared(player, state.rounds_left, index, named, row)
        _incomes(state, player, player.cards, index, row)
        _incomes(state, player, player.hand, index, row)
        self.row: bytes = bytes(row) + bytes(named)

    def hold_for(self, state: State, player: Player, harvest: int) -> bool:
        same_cards = player.cards is self.cards and player.hand is self.hand
        same_time = harvest == self.harvest and state.round == self.round
        same_farm = player.promises is self.promises and _household(player) == self.household
        return same_cards and same_time and same_farm

    def _promised(self, player: Player) -> list[int]:
        promised = [0] * KINDS
        for promise in player.promises:
            effect = promise.effect
            if not isinstance(effect, Gain):
                promised[POINTS] = byte(promised[POINTS] + 1)
                continue
            for good, amount in effect.items:
                promised[good] = byte(promised[good] + amount)
                if good == FOOD and promise.round <= self.harvest:
                    self.food_promised += amount
        return promised

    def _kitchen(self, player: Player, row: list[int]) -> None:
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
        for good in range(VEGETABLES, POINTS):
            row.append(byte(self.cooking[good]))
        row.extend([len(self.crafts), byte(best), byte(unlimited)])

    def _declared(
        self, player: Player, left: int, index: CardIndex, named: bytearray, row: list[int]
    ) -> None:
        totals = [0] * (2 * CHANNELS)
        occupations = minors = majors = 0
        for card in player.cards:
            digest = index.digest(card)
            self.printed_points += card.points
            occupations += int(digest.occupation)
            minors += int(digest.minor)
            majors += int(digest.major)
            for channel in digest.channels:
                totals[channel.index] += channel.each_round * left
            if digest.column >= 0:  # A card's own weights fade with the time that it has left.
                named[digest.column] = left + 2
        unplayed = hurdles = 0
        waiting = [0] * _LOOKS_AHEAD
        for card in player.hand:
            digest = index.digest(card)
            unplayed += int(digest.occupation)
            hurdles += digest.hurdles
            if digest.occupations_needed > occupations:
                waiting[min(_LOOKS_AHEAD, digest.occupations_needed - occupations) - 1] += 1
            for channel in digest.channels:
                totals[CHANNELS + channel.index] += channel.each_round * left + channel.at_once
            if digest.column >= 0:
                named[digest.column + 1] = left + 2
        for total in totals:
            row.append(byte(total // _TENTHS))
        for count in range(4):
            row.append(int(occupations > count))
        row.extend(waiting)
        row.extend([byte(hurdles), unplayed, len(player.hand) - unplayed])
        row.extend([occupations, minors, majors])
