"""The ways to deal hand cards.

Each works from `setup.hand`, so it also fits the three decks of the Moor and a smaller hand.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from farmcalc.engine.dealing import BOX_PACKS, PASS_PACKS, Deal, DiscardDownTo, Pick, draft
from farmcalc.engine.effect import Effect
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import EachPlayer
from farmcalc.engine.hands import Mulligan, Redraw
from farmcalc.engine.player import Player
from farmcalc.engine.setup import OCCUPATIONS, Setup
from farmcalc.engine.state import State
from farmcalc.errors import InputError
from farmcalc.rules.card import Card
from farmcalc.setups.options import Options


@dataclass(frozen=True)
class WayToDeal:
    """`steps` may raise an InputError that says why the deal does not suit the game."""

    summary: str
    steps: Callable[[Setup, Options], list[Effect]]


class _DealByGroup(Effect):
    """Deals so many cards of each group, in turn. The next group makes up for a short one."""

    def __init__(self, deck: str, group_of: Callable[[Card], int], shares: list[int]) -> None:
        super().__init__(f"deal {sum(shares)} {deck}", automatic=True)
        self.deck = deck
        self.group_of = group_of
        self.shares = shares

    def run(self, state: State, player: Player, cause: Cause) -> None:
        pile = list(state.piles[self.deck])
        seats = state.players[player.seat :] + state.players[: player.seat]
        for group, share in enumerate(self.shares):
            pile.sort(key=lambda card: (self.group_of(card) - group) % len(self.shares))
            for each in seats * share:
                each.hand, pile = (*each.hand, *pile[:1]), pile[1:]
        # The rest keeps its shuffled order.
        state.set_pile(self.deck, tuple(card for card in state.piles[self.deck] if card in pile))


def _thirds(count: int) -> list[int]:
    """Split 7 into 3, 2 and 2, and any other number as evenly."""
    return [(count + 2) // 3, (count + 1) // 3, count // 3]


def _deal(setup: Setup, _: Options) -> list[Effect]:
    return [Deal(deck, kept) for deck, kept in setup.hand.items()]


def _draft(setup: Setup, _: Options, spare: int = 0) -> list[Effect]:
    return [step for deck, kept in setup.hand.items() for step in draft(deck, kept + spare, kept)]


def _draft_together(setup: Setup, picks: dict[str, list[int]]) -> list[Effect]:
    """Draft all decks at once. `picks` says how many of each are kept before each pass."""
    steps: list[Effect] = [Deal(deck, kept, packs=True) for deck, kept in setup.hand.items()]
    for lap in range(max(map(len, picks.values()))):
        for deck, counts in picks.items():
            steps += [EachPlayer(Pick(deck))] * (counts[lap] if lap < len(counts) else 0)
        steps.append(PASS_PACKS)
    return steps


def _draft_both(setup: Setup, _: Options) -> list[Effect]:
    return _draft_together(setup, {deck: [1] * kept for deck, kept in setup.hand.items()})


def _quick_draft(setup: Setup, _: Options) -> list[Effect]:
    return _draft_together(setup, {deck: _thirds(kept) for deck, kept in setup.hand.items()})


def _discard_three(setup: Setup, _: Options) -> list[Effect]:
    steps: list[Effect] = []
    for deck, kept in setup.hand.items():
        steps += [Deal(deck, kept + 3, at_least=kept), EachPlayer(DiscardDownTo(deck, kept))]
    return steps


def _redraw(setup: Setup, options: Options) -> list[Effect]:
    return [*_deal(setup, options), EachPlayer(Redraw())]


def _mulligan(setup: Setup, options: Options) -> list[Effect]:
    return [*_deal(setup, options), EachPlayer(Mulligan())]


def _choose(setup: Setup, _: Options) -> list[Effect]:
    if not setup.solo:
        raise InputError(f"the deal 'choose' is for the solo game, not for {setup.players} players")
    steps: list[Effect] = []
    for deck, kept in setup.hand.items():
        steps += [Deal(deck, len(setup.decks[deck]), True, kept), *[EachPlayer(Pick())] * kept]
        steps.append(BOX_PACKS)
    return steps


def _deifuss(setup: Setup, _: Options) -> list[Effect]:
    minors = [deck for deck in setup.hand if deck != OCCUPATIONS]
    traveling = {deck: sum(card.traveling for card in setup.decks[deck]) for deck in minors}
    source = max(minors, key=lambda deck: traveling[deck])
    if traveling[source] < setup.players:
        raise InputError(
            f"the deal 'deifuss' needs a traveling card for each of {setup.players} players, "
            f"and the {source} have {traveling[source]}"
        )
    steps: list[Effect] = []
    for deck, kept in setup.hand.items():
        wanted = int(deck == source)
        shares = [wanted, kept - wanted]
        steps.append(_DealByGroup(deck, lambda card: int(not card.traveling), shares))
    return steps


def _lopez_group(card: Card) -> int:
    return 0 if card.players >= 4 else 1 if card.players == 3 else 2


def _lopez(setup: Setup, _: Options) -> list[Effect]:
    if OCCUPATIONS not in setup.hand:
        raise InputError("the deal 'lopez' sorts the occupations, and this game has none")
    return [
        _DealByGroup(deck, _lopez_group, _thirds(kept)[::-1])
        if deck == OCCUPATIONS
        else Deal(deck, kept)
        for deck, kept in setup.hand.items()
    ]


DEALS = {
    "random": WayToDeal("7 occupations and 7 minor improvements, as they come", _deal),
    "draft": WayToDeal("keep 1 of 7 cards and pass the rest on; occupations first", _draft),
    "draft-8": WayToDeal("draft 7 from 8; the last card is boxed", partial(_draft, spare=1)),
    "draft-9": WayToDeal("draft 7 from 9, as played online", partial(_draft, spare=2)),
    "draft-10": WayToDeal("draft 7 from 10, as played online", partial(_draft, spare=3)),
    "draft-both": WayToDeal("draft both kinds at once, 1 of each before each pass", _draft_both),
    "quick-draft": WayToDeal("keep 3 of each kind, then 2, then the last 2", _quick_draft),
    "10-keep-7": WayToDeal("get 10 of each kind, and discard 3", _discard_three),
    "redraw": WayToDeal("swap all cards of a kind for one fewer, as often as you like", _redraw),
    "mulligan": WayToDeal("swap any number of cards, once", _mulligan),
    "deifuss": WayToDeal("exactly 1 of the minor improvements is a traveling card", _deifuss),
    "lopez": WayToDeal("3 occupations for 1+ players, 2 for 3+ and 2 for 4+", _lopez),
    "choose": WayToDeal("solo only: pick your hand from the whole decks", _choose),
}
