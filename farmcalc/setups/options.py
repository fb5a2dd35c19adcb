"""The choices that players agree on before a game."""

from dataclasses import dataclass

from farmcalc.rules.card import Card


@dataclass(frozen=True)
class Options:
    """`moor` is the expansion's level, or 0. An empty `deal` is the usual one for the game."""

    players: int = 2
    cards: str = "base"
    deal: str = ""
    moor: int = 0
    variants: tuple[str, ...] = ()
    extra_cards: tuple[Card, ...] = ()
    banned: tuple[Card, ...] = ()

    @property
    def hand_cards(self) -> bool:
        return self.cards != "none" and self.moor != 1
