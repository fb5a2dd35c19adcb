"""What things cost a player, once their cards have had their say."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from farmcalc.rules.card import Abilities, Ability, Card
from farmcalc.rules.goods import Goods, covers, plus

if TYPE_CHECKING:
    from farmcalc.engine.player import Player
    from farmcalc.engine.state import State

# What can be bought, besides the three kinds of card.
ROOM: Final = "room"
RENOVATING: Final = "renovation"  # the amount is the new material
STABLE: Final = "stable"
FENCING: Final = "fencing"  # one action is one bill; the amount is the number of fences
FIELD: Final = "field"
GROWING: Final = "family growth"

# The order in which rules apply.
ALTERNATIVE: Final = 0
SUBSTITUTION: Final = 1
DISCOUNT: Final = 2

Prices = tuple[Goods, ...]  # any one of them pays

FREE: Final[Prices] = ((),)

_CACHE_LIMIT: Final = 5_000


class Purchase:
    """What is being priced. For an occupation, `amount` is how many the player already has."""

    def __init__(
        self, state: State, player: Player, what: str, card: Card | None, amount: int
    ) -> None:
        self.state = state
        self.player = player
        self.what = what
        self.card = card
        self.amount = amount


class PriceRule(Ability):
    """`change(purchase, price)` returns the prices that take the place of one.

    A `steady` rule looks at nothing but the purchase and the house, so its results are kept.
    """

    def __init__(
        self,
        text: str,
        what: tuple[str, ...],
        order: int,
        change: Callable[[Purchase, Goods], list[Goods]],
        steady: bool = True,
    ) -> None:
        super().__init__(text)
        self.what = what
        self.order = order
        self.change = change
        self.steady = steady


class Pricing:
    """The price rules of one player."""

    def __init__(self, rules: list[PriceRule]) -> None:
        self.rules: dict[str, list[PriceRule]] = {}
        for rule in sorted(rules, key=lambda rule: rule.order):
            for what in rule.what:
                self.rules.setdefault(what, []).append(rule)
        self._known: dict[object, Prices] = {}

    def prices(
        self,
        state: State,
        player: Player,
        what: str,
        listed: Prices,
        card: Card | None = None,
        amount: int = 1,
    ) -> Prices:
        """Return each way to pay for something that no other way beats."""
        if not self.rules:
            return listed
        rules = self.rules.get(what)
        if rules is None:
            return listed
        key = (what, listed, card, amount, player.house, player.rooms)
        known = self._known.get(key)
        if known is None:
            purchase = Purchase(state, player, what, card, amount)
            found = list(listed)
            for rule in rules:
                found = [changed for price in found for changed in rule.change(purchase, price)]
            known = _undominated(found)
            if all(rule.steady for rule in rules):
                self._known[key] = known
        return known


def _undominated(prices: list[Goods]) -> Prices:
    distinct = list(dict.fromkeys(prices))
    return tuple([p for p in distinct if not any(_cheaper(other, p) for other in distinct)])


def _cheaper(price: Goods, other: Goods) -> bool:
    return price != other and all(amount > 0 for _, amount in plus(other, price, -1))


def affordable(player: Player, prices: Prices) -> list[Goods]:
    return [price for price in prices if covers(player.goods, price)]


def can_afford(player: Player, prices: Prices) -> bool:
    for price in prices:  # noqa: SIM110 - a hot path
        if covers(player.goods, price):
            return True
    return False


LIST_PRICES: Final = Pricing([])
_PRICINGS: Final[dict[tuple[PriceRule, ...], Pricing]] = {}


def pricing_of(abilities: Abilities) -> Pricing:
    """Return the pricing that all players with these rules share."""
    rules = abilities.of(PriceRule)
    key = tuple(rules)
    if key not in _PRICINGS:
        if len(_PRICINGS) > _CACHE_LIMIT:
            _PRICINGS.clear()
        _PRICINGS[key] = Pricing(rules)
    return _PRICINGS[key]
