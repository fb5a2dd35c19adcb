"""Words for the cards of Farmers of the Moor."""

from __future__ import annotations

from farmcalc.engine.flow import Condition
from farmcalc.engine.prices import PriceRule
from farmcalc.engine.special_actions import AFTER_SPECIAL, BEFORE_SPECIAL
from farmcalc.engine.triggers import Trigger
from farmcalc.rules.card import MAJOR
from farmcalc.rules.goods import NAMES, NOTHING, Goods, covers, goods, phrase, some
from farmcalc.vocabulary.costs import discount
from farmcalc.vocabulary.triggers import named


def takes(*actions: str) -> Trigger:
    """One of these special actions has been carried out; any of them, if none is named."""
    if not actions:
        return Trigger("when you take a special action", AFTER_SPECIAL)
    group = named(*actions)
    return Trigger(f"when you take {group.text}", AFTER_SPECIAL, spaces=group.test)


def before_taking(*actions: str) -> Trigger:
    group = named(*actions)
    return Trigger(f"right before you take {group.text}", BEFORE_SPECIAL, spaces=group.test)


def holding(**amounts: int) -> Condition:
    least = goods(**amounts)
    return Condition(f"you have {phrase(least)}", lambda _, player: covers(player.goods, least))


def cheaper_majors(savings: dict[str, int]) -> PriceRule:
    """Take 1 of a good off each major improvement that is named."""
    saved: dict[str, Goods] = {name: some(good, 1) for name, good in savings.items()}
    listed = ", ".join(f"{name} ({NAMES[good]})" for name, good in savings.items())
    return discount(
        f"these cost 1 resource less: {listed}",
        (MAJOR,),
        lambda purchase: saved.get(purchase.card.name, NOTHING) if purchase.card else NOTHING,
    )
