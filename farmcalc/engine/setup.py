"""The data that says which game is played. An expansion or a variant is a change to it."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.effect import Effect
from farmcalc.engine.spaces import Space
from farmcalc.rules.card import Card
from farmcalc.rules.farm import HARVEST_ROUNDS
from farmcalc.rules.goods import phrase

OCCUPATIONS: Final = "occupations"
MINORS: Final = "minor improvements"


class Setup:
    """Boards, decks and phases. It must not change once a game has started from it."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.moor = False
        self.variants: tuple[str, ...] = ()
        self.spaces: list[Space] = []  # open from the start
        self.stages: list[list[Space]] = []  # round cards, shuffled within each stage
        self.stacks: list[list[Card]] = []  # major improvements, the top card first
        self.decks: dict[str, list[Card]] = {}  # face-down piles, by name
        self.hand: dict[str, int] = {}  # how many cards of each deck a player starts with
        self.usual_deal = "random"
        self.drafted_to_the_right: list[str] = []  # decks
        self.rules: list[Card] = []  # abilities that every player has
        self.starting_food: list[int] = []  # clockwise from the starting player
        self.harvest_rounds: list[int] = HARVEST_ROUNDS.copy()
        # Effects that are carried out in order, for the starting player.
        self.preparation: list[Effect] = []  # before the deal
        self.deal: list[Effect] = []  # left out if the hands are given
        self.opening: list[Effect] = []  # after the deal
        self.round: list[Effect] = []
        self.harvest: list[Effect] = []
        self.ending: list[Effect] = []
        self._labels: dict[Card, str] = {}
        self._deck_of: dict[Card, str] = {}

    @property
    def solo(self) -> bool:
        return self.players == 1

    def replace_space(self, space: Space) -> None:
        """Put a space in the place of the one with its name."""
        for spaces in [self.spaces, *self.stages]:
            spaces[:] = [space if old.name == space.name else old for old in spaces]

    def deck_of(self) -> dict[Card, str]:
        """Return the name of each card's deck."""
        if not self._deck_of:
            self._deck_of = {card: name for name, deck in self.decks.items() for card in deck}
        return self._deck_of

    def label(self, card: Card) -> str:
        """Name a major improvement so that it differs from its copies."""
        label = self._labels.get(card)
        if label is None:
            twins = [c for stack in self.stacks for c in stack if c.name == card.name]
            if len(twins) < 2:
                label = card.name
            elif len({twin.prices for twin in twins}) == len(twins):
                label = f"{card.name} ({phrase(card.prices[0])})"
            else:
                label = f"{card.name} ({card.id})"
            self._labels[card] = label
        return label
