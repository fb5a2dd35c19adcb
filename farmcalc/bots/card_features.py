"""The network's inputs about a player's cards."""

from __future__ import annotations

from typing import Final

from farmcalc.bots.card_profiles import CHANNELS, HAUNTS, profile
from farmcalc.bots.rows import byte
from farmcalc.engine.flow import Condition
from farmcalc.engine.player import Player
from farmcalc.engine.prices import can_afford
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain
from farmcalc.rules.card import MAJOR, MINOR, OCCUPATION, Card
from farmcalc.rules.exchanges import Baking, Exchange
from farmcalc.rules.goods import FOOD, KINDS, POINTS, VEGETABLES, amount_of

_TENTHS: Final = 10
_LOOKS_AHEAD: Final = 3  # occupations that minor improvements in the hand may be waiting for
_CHANNELS: Final[int] = CHANNELS
_HAUNTS: Final = len(HAUNTS)


class _Digest:
    """A card's profile in whole numbers; its channels are in tenths."""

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
        self.haunts: list[tuple[int, int]] = [
            (index, round(worth)) for index, worth in enumerate(rough.haunts) if worth
        ]
        self.card = card
        self.prerequisites: list[Condition] = rough.prerequisites
        self.awaited: list[Condition] = rough.awaited
        self.awaits_house: int = int(rough.awaits_house)
        self.awaits_land: int = int(rough.awaits_land)
        self.hurdles: int = round(rough.hurdles)
        self.occupations_needed: int = rough.occupations_needed
        self.column: int = columns.get(card.id, -1)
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


class CardFeatures:
    """What changes only when a card is played, drawn or pays out, up to the next `harvest`."""

    def __init__(self, state: State, player: Player, harvest: int, index: CardIndex) -> None:
        self.cards = player.cards
        self.hand = player.hand
        self.promises = player.promises
        self.harvest = harvest
        self.round = state.round
        self.dormant: list[_Digest] = []  # played, with a condition
        self.unready: list[_Digest] = []  # in the hand, with a condition or a price
        self.columns: int = len(index.columns)
        self.food_promised = 0  # in time for the harvest
        self.cooking = [0] * KINDS  # the food for one of each good, at any time
        self.crafts: list[Exchange] = []
        self.printed_points = 0
        named = bytearray(2 * len(index.columns))
        row = self._promised(player)
        self._kitchen(player, row)
        haunts = [0] * (2 * _HAUNTS)
        self._declared(player, state.rounds_left, index, named, haunts, row)
        self.row: bytes = bytes(row)
        self.haunts: bytes = bytes(haunts)
        self.named: bytes = bytes(named)

    def hold_for(self, state: State, player: Player, harvest: int) -> bool:
        same_cards = player.cards is self.cards and player.hand is self.hand
        same_time = harvest == self.harvest and state.round == self.round
        return same_cards and same_time and player.promises is self.promises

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
        self,
        player: Player,
        left: int,
        index: CardIndex,
        named: bytearray,
        haunts: list[int],
        row: list[int],
    ) -> None:
        totals = [0] * (2 * _CHANNELS)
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
                named[2 * digest.column] = left + 2
            for place, worth in digest.haunts:
                haunts[place] = byte(haunts[place] + worth * left)
            if digest.awaited:
                self.dormant.append(digest)
        unplayed = hurdles = 0
        waiting = [0] * _LOOKS_AHEAD
        for card in player.hand:
            digest = index.digest(card)
            unplayed += int(digest.occupation)
            hurdles += digest.hurdles
            if digest.occupations_needed > occupations:
                waiting[min(_LOOKS_AHEAD, digest.occupations_needed - occupations) - 1] += 1
            for channel in digest.channels:
                totals[_CHANNELS + channel.index] += channel.each_round * left + channel.at_once
            if digest.column >= 0:
                named[2 * digest.column + 1] = left + 2
            for place, worth in digest.haunts:
                haunts[_HAUNTS + place] = byte(haunts[_HAUNTS + place] + worth * left)
            if digest.minor or digest.awaited or digest.prerequisites:
                self.unready.append(digest)
        row += [byte(total // _TENTHS) if total else 0 for total in totals]
        for count in range(4):
            row.append(int(occupations > count))
        row.extend(waiting)
        row.extend([byte(hurdles), unplayed, len(player.hand) - unplayed])
        row.extend([occupations, minors, majors])


class Readiness:
    """Which of a player's cards have their conditions met now, and what the others wait for."""

    def __init__(self, state: State, player: Player, cards: CardFeatures) -> None:
        self.awaiting_house = 0
        self.awaiting_land = 0
        self._row = [0] * (2 * _CHANNELS)  # what the played and the held ones would go on to bring
        self._named = bytearray(cards.columns)
        for digest in cards.dormant:
            if self._awake(state, player, digest, 0):
                self._name(digest, state.rounds_left)
            else:
                self._wait(digest)
        playable = points = 0
        for digest in cards.unready:
            awake = not digest.awaited or self._awake(state, player, digest, _CHANNELS)
            if not awake or (
                digest.prerequisites and not _all(digest.prerequisites, state, player)
            ):
                self._wait(digest)
            elif not digest.minor:
                self._name(digest, state.rounds_left)
            elif can_afford(player, digest.card.prices):
                self._name(digest, state.rounds_left)
                playable += 1
                points = max(points, digest.card.points)
        self._row += [byte(playable), int(playable > 0), int(playable > 1), byte(points)]
        self.row: bytes = bytes(self._row)
        self.named: bytes = bytes(self._named)

    def _awake(self, state: State, player: Player, digest: _Digest, first: int) -> bool:
        for condition, channels in digest.conditional:
            if condition.test(state, player):
                for channel in range(_CHANNELS):
                    if channels[channel]:
                        income = channels[channel] * state.rounds_left
                        self._row[first + channel] = byte(self._row[first + channel] + income)
        return _all(digest.awaited, state, player)

    def _name(self, digest: _Digest, left: int) -> None:
        if digest.column >= 0:
            self._named[digest.column] = left + 2

    def _wait(self, digest: _Digest) -> None:
        self.awaiting_house += digest.awaits_house
        self.awaiting_land += digest.awaits_land


def _all(conditions: list[Condition], state: State, player: Player) -> bool:
    for condition in conditions:  # noqa: SIM110 - a hot path
        if not condition.test(state, player):
            return False
    return True
