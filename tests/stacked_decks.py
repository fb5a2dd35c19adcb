"""A table at which the next cards of the X deck or the LegenDairy deck are known."""

from table import Table

from farmcalc.cards import CARDS

DECKS = {"X": ("x-deck", "X deck"), "L": ("legendairy", "LegenDairy deck")}


def stacked(top, *cards, variants=(), game=None, **keys):
    """Return a table whose deck holds only the cards `top`. The quarry is open from round 7."""
    variant, deck = DECKS[top[0]]
    keys.setdefault("round", 8 if variant == "x-deck" else 2)
    t = Table(*cards, game={"variants": [variant, *variants], **(game or {})}, **keys)
    t.game.state.set_pile(deck, tuple(CARDS[card_id] for card_id in top.split()))
    return t


def drawn(top, *cards, **keys):
    """Seat 0 takes 1 stone or 3 wood, and so draws the card."""
    return stacked(top, *cards, **keys).use("Western Quarry" if top[0] == "X" else "Forest")


def pile(t, name="LegenDairy deck"):
    return [card.id for card in t.game.state.piles[name]]


def crops(t, seat=0):
    return [amount for _, _, amount in t.game.players[seat].farmyard.crops]
