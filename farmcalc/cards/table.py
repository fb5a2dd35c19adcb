"""The printed facts of every card, and the declarations that add what each one does."""

import csv
import itertools
import re
from importlib.resources import files

from farmcalc.engine.playing import Requires
from farmcalc.rules.card import Ability, Card
from farmcalc.rules.goods import NOTHING, Goods, good_named, plus, some
from farmcalc.vocabulary.prerequisites import prerequisite

with files(__package__).joinpath("printed.csv").open(encoding="utf-8") as _file:
    PRINTED: dict[str, dict[str, str]] = {row["id"]: row for row in csv.DictReader(_file)}

DECLARED: dict[str, Card] = {}

_AMOUNT = re.compile(r"(\d+) (wild boar|[a-z]+)")


def card(card_id: str, name: str, *abilities: Ability) -> Card:
    """Declare all that a card does, so that the simulator may deal it."""
    printed = PRINTED[card_id]["prerequisite"]
    if printed and not any(isinstance(ability, Requires) for ability in abilities):
        condition = prerequisite(printed)
        if condition is None:
            raise ValueError(f"card {card_id} must spell out its prerequisite with Requires")
        abilities = (Requires(condition), *abilities)
    return _declare(card_id, name, abilities, playable=True)


def known(card_id: str, name: str, *abilities: Ability) -> Card:
    """Declare only what scoring, validation and harvest need of a card. It is never dealt."""
    return _declare(card_id, name, abilities, playable=False)


def _declare(card_id: str, name: str, abilities: tuple[Ability, ...], playable: bool) -> Card:
    row = PRINTED[card_id]
    if row["name"] != name:
        raise ValueError(f"card {card_id} is {row['name']}, not {name}")
    if card_id in DECLARED:
        raise ValueError(f"card {card_id} is declared twice")
    DECLARED[card_id] = Card(
        card_id,
        name,
        row["kind"],
        abilities,
        prices=_prices(row["cost"]),
        points=int(row["points"]),
        players=int(row["players"] or 1),
        traveling=bool(row["traveling"]),
        playable=playable,
        box=row["box"],
        category=row["category"],
        name_de=row["name_de"],
        cost=row["cost"],
        prerequisite=row["prerequisite"],
    )
    return DECLARED[card_id]


def _prices(cost: str) -> tuple[Goods, ...]:
    """Read the goods in a cost. A comma means "and"; a slash means "or" and binds tighter.

    A cost that is no goods, such as a returned card, gives no price: an ability supplies it.
    """
    if not cost:
        return (NOTHING,)
    parts = []
    for part in cost.rpartition(" or ")[2].split(","):
        matches = [_AMOUNT.fullmatch(option.strip()) for option in part.split("/")]
        parts.append([some(good_named(m[2]), int(m[1])) for m in matches if m])
    prices = []
    for choice in itertools.product(*parts):
        price = NOTHING
        for items in choice:
            price = plus(price, items)
        prices.append(price)
    return tuple(prices)
