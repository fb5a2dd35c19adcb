"""Short ways to write down and score a farm."""

from farmcalc.files.game_file import game_from_dict
from farmcalc.scoring.scorer import score_position

EMPTY = ". . . . . / R . . . . / R . . . ."
# With the goods in FULL_GOODS, nothing here scores a negative point.
FULL = "F F F 1 1 / R F F 1 1 / R R R 2S 3S"
FULL_GOODS = {"grain": 1, "vegetables": 1, "sheep": 1, "boar": 1, "cattle": 1}


def player(*cards, yard=EMPTY, house="wood", people=2, more=None, **goods):
    entry = {"farmyard": yard, "house": house, "people": people, "goods": goods}
    return {**entry, "cards": list(cards), **(more or {})}


def game(*players, moor=False, **settings):
    return game_from_dict({"players": players, "expansions": ["moor"] * moor, **settings})


def scores(*players, **settings):
    read = game(*players, **settings)
    return score_position(read.position, read.claims)


def score(*cards, **farm):
    return scores(player(*cards, **farm))[0]


def bonus(*cards, **farm):
    return score(*cards, **farm).categories["bonus"]
