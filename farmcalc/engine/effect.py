"""Effects, the moves that they offer, and the stack that they wait on.

Phases, actions and card effects are all effects. An effect is immutable and holds no player, so
copies of a game share it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from farmcalc.engine.events import THE_RULES, Cause
from farmcalc.rules.card import Card
from farmcalc.rules.goods import KINDS, NOTHING, Goods, phrase

if TYPE_CHECKING:
    from farmcalc.engine.player import Player
    from farmcalc.engine.spaces import Space
    from farmcalc.engine.state import State

# Whether an effect can be completed without an any-time move.
NO: Final = 0
MAYBE: Final = 1  # only a search can tell
YES: Final = 2

# Masks of what an effect depends on: a bit for each good, and these.
FARM: Final = 1 << KINDS  # anything but the supply
OWED: Final = FARM << 1
ANYTHING: Final = OWED - 1


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect:
    """Something that a player does or receives.

    An `automatic` effect implements `run`. Any other implements `moves` and `perform`. A
    `fallible` one can be impossible, and whatever leads to it is then illegal. `wants` is the mask
    of all that can make it possible.
    """

    def __init__(
        self, text: str, automatic: bool = False, fallible: bool = False, wants: int = 0
    ) -> None:
        self.text = text
        self.automatic = automatic
        self.fallible = fallible
        self.wants = wants
        self.always_asks = False  # even if there is only one move
        self.patient = False  # waits for any-time moves, though they open no move of its own
        self.boundary = False  # a player's lookahead ends before it
        self.opens: int = FARM  # as an any-time move that is no plain trade: what it can help with

    def __str__(self) -> str:
        return self.text

    def run(self, state: State, player: Player, cause: Cause) -> None:
        raise NotImplementedError

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        """Return the ways to begin, with the goods now in the supply."""
        return [Move(self, cause, self.text)]

    def perform(self, state: State, player: Player, move: Move) -> None:
        self.run(state, player, move.cause)

    def skipped(self, state: State, player: Player) -> None:
        """Tidy up after the effect was declined or had nothing to offer."""

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        """Return NO, MAYBE or YES. Subclasses override this to save listing their moves."""
        if not self.fallible:
            return YES
        found = NO
        for move in self.moves(state, player, cause):
            if not move.risky:
                return YES
            found = MAYBE
        return found

    def parts(self) -> list[Effect]:
        """Return the effects that this one is made of, for whoever inspects a card."""
        return []


class Move:
    """One answer to a decision. Two moves are equal if they read the same."""

    def __init__(
        self, effect: Effect, cause: Cause, verb: str, what: str = "", paid: Goods = NOTHING
    ) -> None:
        self.effect = effect
        self.cause = cause
        self.verb = verb
        self.what = what
        self.paid = paid  # a negative amount is received
        self.gloss = ""  # an explanation, which records leave out
        self.space: Space | None = None
        self.card: Card | None = None
        self.returned: Card | None = None
        self.where = 0  # a mask of farmyard spaces
        self.good = -1
        self.amount = 0
        self.then: tuple[Effect, ...] = ()  # what follows, in order
        self.risky = False  # it obliges the player to something that may be impossible
        self.any_time = False  # the decision is still open afterwards
        self.redundant = False  # it can make nothing legal that an earlier any-time move cannot

    def followed_by(self, effect: Effect) -> Move:
        twin = Move(self.effect, self.cause, self.verb, self.what, self.paid)
        twin.gloss = self.gloss
        twin.space = self.space
        twin.card = self.card
        twin.returned = self.returned
        twin.where = self.where
        twin.good = self.good
        twin.amount = self.amount
        twin.then = (*self.then, effect)
        twin.risky = self.risky or effect.fallible
        return twin

    def deed(self) -> str:
        """Return what is done, as in "room B2"."""
        return f"{self.verb} {self.what}".strip()

    def payment(self) -> str:
        """Return what it costs, as in " for 5 wood + 2 reed"."""
        spent = tuple([(good, n) for good, n in self.paid if n > 0])
        got = tuple([(good, -n) for good, n in self.paid if n < 0])
        text = f" for {phrase(spent)}" if spent else ""
        return f"{text}, getting {phrase(got)}" if got else text

    def prefix(self) -> str:
        """Return the card that grants the move, as in "Cottager: "."""
        card = self.cause.card
        return f"{card.name}: " if card is not None and card.name else ""

    def __str__(self) -> str:
        return f"{self.prefix()}{self.deed()}{self.payment()}{self.gloss}"

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Move) and str(self) == str(other))

    def __hash__(self) -> int:
        return hash(str(self))


SKIP: Final = Move(Effect("skip"), THE_RULES, "skip")
DONE: Final = "done"  # the verb that ends an action of several steps


class Frame:
    """An effect that waits to be carried out, on top of those that come after it."""

    def __init__(self, effect: Effect, seat: int, cause: Cause, below: Frame | None) -> None:
        self.effect = effect
        self.seat = seat
        self.cause = cause
        self.below = below
        # What the fallible effects want: those below, and those with this one. One that does not
        # say may depend on anything.
        self.owed_later: int = 0 if below is None else below.owed
        self.owed: int = (
            self.owed_later | (effect.wants or ANYTHING) | OWED
            if effect.fallible
            else self.owed_later
        )
