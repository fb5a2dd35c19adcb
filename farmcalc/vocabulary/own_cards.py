"""Cards that users make up."""

from __future__ import annotations

import re

from farmcalc.engine.playing import Requires
from farmcalc.errors import InputError
from farmcalc.rules.card import MINOR, OCCUPATION, Ability, Card
from farmcalc.rules.goods import NOTHING, Goods, phrase
from farmcalc.vocabulary.prerequisites import prerequisite as read_prerequisite

_NAME = re.compile(r"\w[\w '.-]{0,59}")  # Records use other punctuation to part moves.


def occupation(name: str, *abilities: Ability, players: int = 1) -> Card:
    """Return a new occupation, to be dealt with `Game(extra_cards=[...])`."""
    return Card(_checked(name, abilities), name, OCCUPATION, abilities, players=players)


def minor_improvement(
    name: str,
    *abilities: Ability,
    cost: Goods = NOTHING,
    prerequisite: str = "",
    points: int = 0,
    traveling: bool = False,
) -> Card:
    """Return a new minor improvement. A prerequisite reads like "2 occupations"."""
    if prerequisite:
        condition = read_prerequisite(prerequisite.lower())
        if condition is None:
            raise InputError(
                f"{name}: the prerequisite {prerequisite!r} is not understood; write it like "
                "'2 occupations', 'at most 3 rooms' or 'stone house'"
            )
        abilities = (Requires(condition), *abilities)
    return Card(
        _checked(name, abilities),
        name,
        MINOR,
        abilities,
        prices=(cost,),
        points=points,
        traveling=traveling,
        cost=phrase(cost) if cost else "",
        prerequisite=prerequisite,
    )


def _checked(name: str, abilities: tuple[Ability, ...]) -> str:
    if not _NAME.fullmatch(name):
        raise InputError(f"{name!r} is no name for a card: use up to 60 letters, digits and spaces")
    for ability in abilities:
        if not isinstance(ability, Ability):
            raise InputError(
                f"{name}: {str(ability)!r} does not say when it happens; "
                "wrap it in on_play(...) or on(trigger, ...)"
            )
    return name
