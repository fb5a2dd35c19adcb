"""BGA's pieces, one for each single good, and the farms that they make up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from farmcalc.importers.bga.names import GOODS, HOUSES, Cards
from farmcalc.rules.farm import FarmState
from farmcalc.rules.farmyard import STARTING_FARMYARD, Farmyard
from farmcalc.rules.goods import ANIMALS, CROPS, plus, some
from farmcalc.rules.grid import STANDARD

# BGA doubles its coordinates: spaces lie at odd ones, and fences between them.
_SPACES = {(2 * x + 1, 2 * y + 1): index for index, (x, y) in enumerate(STANDARD.cells)}
_EDGES = {(a[0] + b[0] + 1, a[1] + b[1] + 1): i for i, (a, b) in enumerate(STANDARD.edges)}


@dataclass(frozen=True, slots=True)
class Piece:
    type: str
    location: str  # "reserve", "board", an action space, "turn_3" or a card
    seat: int | None
    spot: tuple[int, int] | None = None

    @property
    def holder(self) -> int | None:
        """The seat that has this good in its supply, or this animal anywhere on its farm."""
        if self.type not in GOODS:
            return None
        kept = GOODS[self.type] in ANIMALS and not self.location.startswith(("Action", "turn_"))
        return self.seat if kept or self.location == "reserve" else None


def arrange(farm: FarmState, pieces: Iterable[Piece], cards: Cards) -> None:
    """Put one player's pieces on a farm that has only its cards so far."""
    board = []
    people = 0
    for piece in pieces:
        if piece.holder is not None:
            farm.goods[GOODS[piece.type]] += 1
        elif piece.type == "farmer":
            people += piece.location != "reserve"
        elif piece.type == "begging":
            farm.begging += 1
        elif piece.location == "board":
            board.append(piece)
        elif piece.type in GOODS and (card := cards.by_id.get(piece.location)) in farm.cards:
            assert card is not None
            lying = farm.on_cards.get(card.id, ())
            farm.put_on_card(card.id, plus(lying, some(GOODS[piece.type], 1)))
    farm.people = max(people, farm.people)
    farm.farmyard = _farmyard(board)
    # Rooms of the old kind are left over if the log has lost a renovation.
    houses = list(HOUSES.values())
    built = [HOUSES[piece.type] for piece in board if piece.type in HOUSES]
    farm.house = max(built, key=houses.index, default=farm.house)


def _farmyard(board: list[Piece]) -> Farmyard:
    rooms, fields, stables, fences = STARTING_FARMYARD.rooms, 0, 0, 0
    crops: Counter[tuple[int, int]] = Counter()
    for piece in board:
        if piece.spot in _EDGES:  # whatever it is made of
            fences |= 1 << _EDGES[piece.spot]
        elif piece.spot in _SPACES:
            space = _SPACES[piece.spot]
            rooms |= (piece.type in HOUSES) << space
            fields |= (piece.type == "field") << space
            stables |= (piece.type == "stable") << space
            if GOODS.get(piece.type) in CROPS:
                crops[space, GOODS[piece.type]] += 1
    sown = tuple(sorted((space, good, amount) for (space, good), amount in crops.items()))
    return Farmyard(STANDARD, rooms, fields, stables, fences, sown)
