"""The ways to deal hand cards."""

from collections.abc import Callable
from dataclasses import dataclass

from farmcalc.engine.dealing import HAND_SIZE, Deal, draft
from farmcalc.engine.effect import Effect
from farmcalc.engine.setup import Setup
from farmcalc.setups.options import Options


@dataclass(frozen=True)
class WayToDeal:
    """`steps` may raise an InputError that says why the deal does not suit the game."""

    summary: str
    steps: Callable[[Setup, Options], list[Effect]]


def _deal(setup: Setup, _: Options) -> list[Effect]:
    return [Deal(deck, kept) for deck, kept in setup.hand.items()]


def _draft(setup: Setup, _: Options) -> list[Effect]:
    return [
        step
        for deck, kept in setup.hand.items()
        for step in draft(deck, kept, kept, clockwise=deck not in setup.drafted_to_the_right)
    ]


DEALS = {
    "random": WayToDeal(f"{HAND_SIZE} cards of each kind, as they come", _deal),
    "draft": WayToDeal(f"draft {HAND_SIZE} occupations, then {HAND_SIZE} improvements", _draft),
}
