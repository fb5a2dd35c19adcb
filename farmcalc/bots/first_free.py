"""The tournament's slow-play rule: the first free legal space, down the board and then across."""

from farmcalc.engine.conversions import Trade
from farmcalc.engine.effect import SKIP, Move
from farmcalc.engine.state import State
from farmcalc.game import Game
from farmcalc.rules.goods import FOOD
from farmcalc.setups.boards import EXTENSIONS, MAIN_BOARD

# The extension for 5 and 6 players, a column a line, from the far left.
_LARGE_EXTENSION = (
    *("Farm Supplies", "Resource Trade", "Corral", "Side Job", "Improvement"),
    *("Lessons (flat)", "Riverbank Forest", "Lessons (rising)", "Animal Market", "House Building"),
    *("Copse", "Grove", "Modest Wish for Children", "Resource Market", "Hollow"),
    "Traveling Players",
)


def board_order(state: State) -> list[str]:
    """Return the names of the spaces by columns. Tiles and cards beside the board come last."""
    players = len(state.players)
    if players in EXTENSIONS:
        extension = [space.name for space in EXTENSIONS[players]]
    else:
        extension = list(_LARGE_EXTENSION)
    cards = {space for stage in state.setup.stages for space in stage}
    rounds = [space.name for space in state.spaces if space in cards]
    printed = [space.name for space in MAIN_BOARD]
    forest = printed.index("Forest")  # The card of round 1 lies above it.
    board = [*extension, *printed[:forest], *rounds[:1], *printed[forest:], *rounds[1:]]
    return board + [space.name for space in state.spaces if space.name not in board]


class FirstFreeBot:
    """Places by the rule. What the rule leaves open it settles with the first move on offer."""

    def choose(self, game: Game) -> Move:
        moves = game.legal_moves()
        order = board_order(game.state)
        placements = {order.index(move.space.name): move for move in moves if move.space}
        if placements:
            return placements[min(placements)]
        if any(move.verb == "feed" and move.amount for move in moves):  # It would have to beg.
            for move in moves:
                if isinstance(move.effect, Trade) and FOOD in dict(move.effect.get):
                    return move
        return min(moves, key=lambda move: (move.any_time, move is SKIP))
