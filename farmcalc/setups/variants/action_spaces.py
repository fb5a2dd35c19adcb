"""More action spaces for small tables."""

from farmcalc.engine.setup import Setup
from farmcalc.engine.spaces import Space
from farmcalc.rules.goods import goods
from farmcalc.setups.five_six_players import EXTENSION
from farmcalc.setups.options import Options
from farmcalc.setups.variants import like, variant

_LIKE_THE_LARGE_BOARD = {space.name: space for space in EXTENSION}
_COPSE = _LIKE_THE_LARGE_BOARD["Copse"]
_RESOURCE_MARKET = Space("Resource Market", gives=goods(stone=1, food=1))
_SMALL_TILE = [
    _LIKE_THE_LARGE_BOARD["Animal Market"],
    _LIKE_THE_LARGE_BOARD["Modest Wish for Children"],
]


def _add_tile(setup: Setup, spaces: list[Space]) -> None:
    """Add spaces of which only one can be used in a round."""
    taken = {space.name for space in setup.spaces}
    tile = [like(space, space.action) for space in spaces]
    for space in tile:
        if space.name in taken:
            space.name += " (tile)"
    for space in tile:
        space.links = tuple(other.name for other in tile if other is not space)
    setup.spaces = [*setup.spaces, *tile]


@variant("copse", "Szongott's Copse: one more space, where 1 wood accumulates", (2,))
def _copse(setup: Setup, _: Options) -> None:
    _add_tile(setup, [_COPSE])


@variant(
    "additional-spaces",
    "a tile for one person a round: Animal Market and Modest Wish for Children, "
    "and with 2 players also Copse and Resource Market",
    (2, 3, 4),
    order=1,
)
def _additional_spaces(setup: Setup, _: Options) -> None:
    _add_tile(
        setup, [_COPSE, _RESOURCE_MARKET, *_SMALL_TILE] if setup.players == 2 else _SMALL_TILE
    )
