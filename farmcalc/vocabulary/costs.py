"""Words for cards that change prices."""

from __future__ import annotations

from collections.abc import Callable

from farmcalc.engine.prices import ALTERNATIVE, DISCOUNT, SUBSTITUTION, PriceRule, Purchase
from farmcalc.rules.card import MAJOR, MINOR
from farmcalc.rules.goods import Goods, amount_of, plus

IMPROVEMENTS = (MAJOR, MINOR)


def _rule(
    text: str,
    what: str | tuple[str, ...],
    order: int,
    change: Callable[[Purchase, Goods], list[Goods]],
) -> PriceRule:
    return PriceRule(text, (what,) if isinstance(what, str) else what, order, change)


def less(price: Goods, saving: Goods) -> Goods:
    """Return a price with a saving taken off, as far as it goes."""
    return tuple((good, left) for good, n in price if (left := n - amount_of(saving, good)) > 0)


def discount(
    text: str, what: str | tuple[str, ...], saving: Goods | Callable[[Purchase], Goods]
) -> PriceRule:
    """Take goods off a price. A function may look at the purchase and the house, and no more."""

    def change(purchase: Purchase, price: Goods) -> list[Goods]:
        return [less(price, saving(purchase) if callable(saving) else saving)]

    return _rule(text, what, DISCOUNT, change)


def other_price(
    text: str, what: tuple[str, ...], price: Callable[[Purchase], Goods | None]
) -> PriceRule:
    """Offer a price in place of the listed one, unless the function returns None."""

    def change(purchase: Purchase, listed: Goods) -> list[Goods]:
        other = price(purchase)
        return [listed] if other is None else [listed, other]

    return _rule(text, what, ALTERNATIVE, change)


def substitute(
    text: str, what: str | tuple[str, ...], give: Goods, instead_of: list[Goods], times: int = 1
) -> PriceRule:
    """Let `give` stand in for one of some bundles, up to `times` times in one price."""

    def change(_: Purchase, price: Goods) -> list[Goods]:
        found = [price]
        for part in instead_of:
            most = min(times, *(amount_of(price, good) // n for good, n in part))
            found += [plus(plus(price, part, -n), give, n) for n in range(1, most + 1)]
        return found

    return _rule(text, what, SUBSTITUTION, change)
