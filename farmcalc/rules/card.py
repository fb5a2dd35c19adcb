"""A card: its printed facts and its abilities."""

from __future__ import annotations

from typing import Any, Final, TypeVar, cast

from mypy_extensions import mypyc_attr

from farmcalc.errors import InputError
from farmcalc.rules.goods import NOTHING, Goods

OCCUPATION: Final = "occupation"
MINOR: Final = "minor"
MAJOR: Final = "major"
RULE: Final = "rule"  # abilities that every player has, without a card in front of them

MOOR_BOX: Final = "moor"
LARGE_BOX: Final = "5-6 players"


@mypyc_attr(allow_interpreted_subclasses=True)
class Ability:
    """One thing that a card does. Its direct subclasses are the families that rules ask for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.holder: Card | None = None

    @property
    def card(self) -> Card:
        assert self.holder is not None, "the ability is on no card"
        return self.holder

    def __str__(self) -> str:
        return self.text


class Card:
    """A card. It is immutable, and whatever lies on it during a game is kept with the farm."""

    def __init__(
        self,
        id: str,
        name: str,
        kind: str,
        abilities: tuple[Ability, ...] = (),
        *,
        prices: tuple[Goods, ...] = (NOTHING,),
        points: int = 0,
        players: int = 1,
        traveling: bool = False,
        playable: bool = True,
        box: str = "custom",
        category: str = "",
        name_de: str = "",
        cost: str = "",
        prerequisite: str = "",
    ) -> None:
        self.id = id
        self.name = name
        self.kind = kind
        self.abilities = abilities
        self.prices = prices  # any one of them pays for the card
        self.points = points
        self.players = players  # the fewest players it is dealt with
        self.traveling = traveling
        self.playable = playable  # whether the simulator knows all that it does
        self.box = box
        self.category = category
        self.name_de = name_de
        self.cost = cost
        self.prerequisite = prerequisite
        self.families: dict[type, list[Any]] = {}
        for ability in abilities:
            if ability.holder is not None:
                raise InputError(f"{name} shares an ability with another card; make one for each")
            ability.holder = self
            lineage = type(ability).__mro__
            self.families.setdefault(lineage[lineage.index(Ability) - 1], []).append(ability)

    def __repr__(self) -> str:
        return f"<Card {self.id} {self.name}>"

    def __str__(self) -> str:
        return self.name

    def of(self, family: type[A]) -> list[A]:
        """Return this card's abilities of one family."""
        return cast("list[A]", self.families.get(family, _NONE))

    def is_improvement(self) -> bool:
        return self.kind in (MINOR, MAJOR)

    def describe(self) -> str:
        """Say in plain words what farmcalc knows that the card does."""
        texts = [str(ability) for ability in self.abilities]
        return " ".join([f"{text[0].upper()}{text[1:]}." for text in texts if text])


A = TypeVar("A", bound=Ability)
_NONE: Final[list[Any]] = []


class Abilities:
    """The abilities of several cards, by family. Immutable, and shared between copies."""

    __slots__ = ("_families",)

    def __init__(self, families: dict[type, list[Any]]) -> None:
        self._families = families

    def of(self, family: type[A]) -> list[A]:
        return cast("list[A]", self._families.get(family, _NONE))

    def with_card(self, card: Card) -> Abilities:
        if not card.families:
            return self
        families = self._families.copy()
        for family, members in card.families.items():
            families[family] = families.get(family, _NONE) + members
        return Abilities(families)

    def without_card(self, card: Card) -> Abilities:
        families = self._families.copy()
        for family in card.families:
            families[family] = [a for a in families.get(family, _NONE) if a.holder is not card]
        return Abilities(families)


NO_ABILITIES: Final = Abilities({})
