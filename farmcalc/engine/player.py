"""A farm during a game, with its player's hand and claims."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.conversions import NO_CONVERSIONS, conversions_of, converts, stock_card
from farmcalc.engine.effect import Effect
from farmcalc.engine.events import Cause
from farmcalc.engine.prices import LIST_PRICES, PriceRule, pricing_of
from farmcalc.rules.card import Card
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import NOTHING, Goods

UNUSED: Final[dict[str, int]] = {}


class Promise:
    """What lies on a round space for one player."""

    def __init__(self, round: int, effect: Effect, cause: Cause) -> None:
        self.round = round
        self.effect = effect
        self.cause = cause


class Player(FarmState):
    """As with any farm, only `goods` changes in place."""

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat
        self.hand: tuple[Card, ...] = ()
        self.pack: tuple[Card, ...] = ()  # the cards to draft from
        self.shown: tuple[Card, ...] = ()  # cards that everybody saw go into the hand
        self.promises: tuple[Promise, ...] = ()
        self.at_home = 0  # people who can still be placed in this round
        self.passed = False  # wants no further turn in this round
        self.gathered = 0  # building resources gained in this work phase
        self.arrivals: Goods = NOTHING  # animals that have no place yet
        self.used = UNUSED  # how often something was done in this round
        self.conversions = NO_CONVERSIONS
        self.pricing = LIST_PRICES

    def copy(self) -> Player:
        twin = Player(self.seat)
        self.copy_into(twin)
        twin.hand = self.hand
        twin.pack = self.pack
        twin.shown = self.shown
        twin.promises = self.promises
        twin.at_home = self.at_home
        twin.passed = self.passed
        twin.gathered = self.gathered
        twin.arrivals = self.arrivals
        twin.used = self.used
        twin.conversions = self.conversions
        twin.pricing = self.pricing
        return twin

    @property
    def unplaced(self) -> int:
        """The people who have not left the house in this round, those in bed included."""
        return self.at_home + self.people_in_bed

    def add_card(self, card: Card) -> None:
        self.cards = (*self.cards, card)
        self.add_abilities(card)

    def add_abilities(self, card: Card) -> None:
        """Give the player a card's abilities, without the card."""
        self.abilities = self.abilities.with_card(card)
        stock_card(self, card)
        self._index_abilities(card)

    def remove_card(self, card: Card) -> None:
        self.cards = tuple([other for other in self.cards if other is not card])
        self.remove_abilities(card)

    def remove_abilities(self, card: Card) -> None:
        self.abilities = self.abilities.without_card(card)
        self.promises = tuple([p for p in self.promises if p.cause.card is not card])
        self._index_abilities(card)

    def _index_abilities(self, changed: Card) -> None:
        if converts(changed):
            self.conversions = conversions_of(self.abilities)
        if changed.of(PriceRule):
            self.pricing = pricing_of(self.abilities)

    def times_used(self, key: str) -> int:
        return self.used.get(key, 0)

    def note_use(self, key: str) -> None:
        """Count something that is limited per round or per harvest."""
        self.used = self.used.copy()
        self.used[key] = self.used.get(key, 0) + 1

    def give_up_card(self, card: Card) -> None:
        self.hand = tuple([other for other in self.hand if other is not card])
        if self.shown:
            self.shown = tuple([other for other in self.shown if other is not card])
