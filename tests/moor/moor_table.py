"""The test table, for Farmers of the Moor at level III.

Seat 0's farmyard is that of start card 1. Unless the table is `cold`, no house needs fuel.

        A B C D E
    1   M M . T .
    2   R M T T .
    3   R . . T T
"""

from table import Table, farm

from farmcalc.rules.card import MINOR, RULE, Card
from farmcalc.rules.upkeep import Heating

START = "M M . T . / R M T T . / R . . T T"
BARE = ". . . . . / R . . . . / R . . . ."
FIELDS = "M M F T . / R M F T . / R . . T T"
PENS = "M M 1S 1 1 / R M 2S 2 2 / R T T . ."  # two pastures for 12 animals each
THREE_ROOMS = "R M . T . / R M T T . / R . . T T"
THREE_MAJORS = ["Well", "Heating Oven", "Riding Stables"]


def trinkets(count):
    """Return minor improvements that do nothing, for prerequisites."""
    return [Card(f"Trinket {n}", f"Trinket {n}", MINOR) for n in range(count)]


def _warmth(seat):
    return Card(f"warm {seat}", "", RULE, (Heating("", lambda *_: 0, order=9),))


class Moor(Table):
    def __init__(self, *cards, yard=START, cold=False, others=(), players=2, game=None, **keys):
        others = [*others, *(farm() for _ in range(players - 1 - len(others)))]
        if not cold:
            cards = (*cards, _warmth(0))
        others = [o | {"cards": [*o["cards"], _warmth(s)]} for s, o in enumerate(others, 1)]
        game = {"moor": 3, **(game or {})}
        super().__init__(*cards, yard=yard, others=others, players=players, game=game, **keys)

    def idle(self):
        """As at any table, but the house is heated as far as the fuel goes."""
        if self.choices("heat"):
            self.do(self.moves[0])
        else:
            super().idle()

    def spaces_with(self, part):
        """Name the spaces that hold forests, moors, fields and so on."""
        yard = self.me.farmyard
        return yard.grid.phrase(getattr(yard, part))

    def choices(self, verb):
        return [move.what for move in self.game.legal_moves() if move.verb == verb]

    def specials(self, seat=0):
        """Return the special actions that a player could take at their next turn."""
        moves = self.turn_of(seat).game.legal_moves()
        return {str(move) for move in moves if not move.verb and not move.space}

    def build(self, name, *moves):
        """Build a major improvement on its action space."""
        self.use("Major Improvement")
        if name not in self.cards:
            self.do(next(move for move in self.moves if move.startswith(f"build {name}")))
        return self.do(*moves)

    def buildable(self):
        """Return the moves of the Major Improvement space, without taking it."""
        twin = self.turn_of(0).game.copy()
        twin.play("Major Improvement")
        return [str(move) for move in twin.legal_moves() if move.card]

    def to_heating(self):
        return self.until(lambda: self.game.decision.question == "heat your house")


def played(name, *cards, moves=(), **keys):
    """Return a table at which seat 0 has just played a card from the hand."""
    return Moor(*cards, hand=name, **keys).play(*moves)
