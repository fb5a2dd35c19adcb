"""The occupations for five and six players."""

from farmcalc.cards.table import known
from farmcalc.rules.bonuses import cards_counting_as
from farmcalc.rules.card import MAJOR
from farmcalc.rules.exchanges import Exchange
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import BUILDING_RESOURCES, goods
from farmcalc.rules.housing import AnimalRoom, Lodging, Pen
from farmcalc.rules.unmodelled import UnmodelledHarvest


def _spent_on_majors(farm: FarmState) -> int:
    prices = [card.prices[0] for card in cards_counting_as(farm, MAJOR) if card.prices]
    return sum(amount for price in prices for good, amount in price if good in BUILDING_RESOURCES)


known(
    "A169",
    "Off-Siter",
    Lodging(
        when=lambda farm: _spent_on_majors(farm) >= 9,
        text="houses 1 person once your major improvements' printed costs add up to 9 resources",
    ),
)
# Pens see one farm only, and a file may hold only some of the others: the most is assumed.
known(
    "B169",
    "Livestock Sustainer",
    AnimalRoom(
        "holds one animal of any kind per major improvement of the other players, 8 at most",
        lambda _, pens: [*pens, Pen("Livestock Sustainer", 8, mixed=True)],
    ),
)
known("B175", "Field Overseer", UnmodelledHarvest())
known("C178", "On-Site Reverend", UnmodelledHarvest())
known("D172", "Putcher Maker", Exchange(goods(reed=1), goods(food=2)))
