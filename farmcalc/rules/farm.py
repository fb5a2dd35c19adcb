"""One player's farm, and the position that several of them make."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from farmcalc.rules.card import MAJOR, NO_ABILITIES, OCCUPATION, Card
from farmcalc.rules.farmyard import STARTING_FARMYARD, Farmyard
from farmcalc.rules.goods import KINDS, WOOD, Goods
from farmcalc.rules.grid import size

MOST_PLAYERS: Final = 6
MAX_PEOPLE: Final = 5
ROUNDS: Final = 14
HARVEST_ROUNDS: Final = [4, 7, 9, 11, 13, 14]

_NO_GOODS: Final[dict[str, Goods]] = {}
_NO_COUNTS: Final[dict[str, int]] = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class FarmState:
    """A farmyard with its family, goods and cards.

    Only `goods` changes in place. Everything else is replaced whole, so that copies can share it.
    """

    def __init__(self, name: str = "", farmyard: Farmyard = STARTING_FARMYARD) -> None:
        self.name = name
        self.farmyard = farmyard
        self.house: int = WOOD  # the good that it is built of
        self.people = 2
        self.newborns = 0
        self.people_in_bed = 0
        self.begging = 0
        self.goods: list[int] = [0] * KINDS  # the supply and all animals
        self.cards: tuple[Card, ...] = ()  # in order of play
        self.abilities = NO_ABILITIES
        self.on_cards = _NO_GOODS  # by card id
        self.counters = _NO_COUNTS  # what cards keep track of, by card id
        self.bonuses = _NO_COUNTS  # points noted during play, by card id
        self.bonus_points = 0  # points noted during play without their card

    def copy_into(self, twin: FarmState) -> None:
        twin.name = self.name
        twin.farmyard = self.farmyard
        twin.house = self.house
        twin.people = self.people
        twin.newborns = self.newborns
        twin.people_in_bed = self.people_in_bed
        twin.begging = self.begging
        twin.goods = self.goods.copy()
        twin.cards = self.cards
        twin.abilities = self.abilities
        twin.on_cards = self.on_cards
        twin.counters = self.counters
        twin.bonuses = self.bonuses
        twin.bonus_points = self.bonus_points

    def copy(self) -> FarmState:
        twin = FarmState()
        self.copy_into(twin)
        return twin

    def add_card(self, card: Card) -> None:
        self.cards = (*self.cards, card)
        self.abilities = self.abilities.with_card(card)

    def remove_card(self, card: Card) -> None:
        self.cards = tuple([other for other in self.cards if other is not card])
        self.abilities = self.abilities.without_card(card)

    def counter(self, key: str) -> int:
        return self.counters.get(key, 0)

    def set_counter(self, key: str, value: int) -> None:
        self.counters = self.counters.copy()
        self.counters[key] = value

    def put_on_card(self, card_id: str, items: Goods) -> None:
        """Replace what lies on a card."""
        self.on_cards = self.on_cards.copy()
        self.on_cards[card_id] = items

    def note_bonus(self, card_id: str, points: int) -> None:
        self.bonuses = self.bonuses.copy()
        self.bonuses[card_id] = self.bonuses.get(card_id, 0) + points

    @property
    def rooms(self) -> int:
        return size(self.farmyard.rooms)

    @property
    def occupations(self) -> int:
        return self._count_cards(OCCUPATION)

    @property
    def major_improvements(self) -> int:
        return self._count_cards(MAJOR)

    @property
    def improvements(self) -> int:
        return len([card for card in self.cards if card.is_improvement()])

    def _count_cards(self, kind: str) -> int:
        count = 0
        for card in self.cards:
            if card.kind == kind:
                count += 1
        return count

    def count_named(self, *names: str) -> int:
        """Return how many cards with one of these names lie in front of the player."""
        return len([card for card in self.cards if card.name in names])


class Position:
    """The farms of one game, and what scoring and harvest must know about that game."""

    def __init__(
        self,
        farms: Sequence[FarmState],
        moor: bool = False,
        player_count: int | None = None,
        variants: tuple[str, ...] = (),
        round: int = ROUNDS,
    ) -> None:
        self.farms = list(farms)  # perhaps only some of them
        self.moor = moor
        self.player_count = player_count
        self.variants = variants
        self.round = round

    @property
    def solo(self) -> bool:
        return self.player_count == 1

    @property
    def players(self) -> int:
        """The number of players, as far as it is known."""
        return self.player_count or len(self.farms)
