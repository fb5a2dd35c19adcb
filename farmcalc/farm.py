"""One farm, to build, look at and score from Python."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from farmcalc.drawing.svg import farm_svg
from farmcalc.drawing.terminal import farm_text, holdings
from farmcalc.files.game_file import GameFile, farm_to_dict, game_from_dict
from farmcalc.rules.card import Card
from farmcalc.rules.farm import FarmState, Position
from farmcalc.score_files import score_game
from farmcalc.scoring.score import Problem, Score

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Farm:
    """A farmyard with its family, goods and cards. The arguments are a game file's keys.

    Goods may also be given one by one. An impossible farm can be built; `problems` says why it is.

    >>> farm = Farm("F Fg2 . . . / R . . 1 1S / R . . 1 1", "clay", people=2, sheep=6)
    >>> farm.score().categories["sheep"]
    3
    >>> Farm(fences=["E1 top left bottom right"]).to_dict()["farmyard"]
    ['. . . . 1', 'R . . . .', 'R . . . .']
    """

    def __init__(
        self,
        farmyard: str | Sequence[str] = (". . . . .", "R . . . .", "R . . . ."),
        house: str = "wood",
        people: int = 2,
        *,
        name: str = "",
        fences: str | Sequence[str] = (),
        goods: Mapping[str, int] | None = None,
        cards: Sequence[str | Card | Mapping[str, Any]] = (),
        newborns: int = 0,
        people_in_bed: int = 0,
        begging: int = 0,
        bonus_points: int = 0,
        claimed: int | Mapping[str, int] | None = None,
        moor: bool = False,
        player_count: int | None = None,
        **more_goods: int,
    ) -> None:
        player = {
            "name": name,
            "farmyard": farmyard,
            "fences": fences,
            "house": house,
            "people": people,
            "newborns": newborns,
            "people_in_bed": people_in_bed,
            "begging": begging,
            "goods": dict(goods or {}, **more_goods) if more_goods else goods,
            "cards": cards,
            "bonus_points": bonus_points,
            "claimed": claimed,
        }
        expansions = ["moor"] if moor else []
        self._game = game_from_dict(
            {"players": [player], "expansions": expansions, "player_count": player_count}
        )
        self._seat = 0
        if not name:
            self._state.name = ""

    @classmethod
    def from_position(cls, position: Position, seat: int = 0) -> Farm:
        """Return one farm of a game, as it is now. It is scored among the others."""
        farms = [state.copy() for state in position.farms]
        frozen = Position(
            farms, position.moor, position.player_count, position.variants, position.round
        )
        farm = cls.__new__(cls)
        farm._game = GameFile(frozen, [None] * len(farms))
        farm._seat = seat
        return farm

    @property
    def _state(self) -> FarmState:
        return self._game.position.farms[self._seat]

    def score(self) -> Score:
        """Return the points in every category, with problems and notes."""
        return score_game(self._game).players[self._seat]

    def problems(self) -> list[Problem]:
        """Return every reason why the farm cannot exist, or why the claimed score is wrong."""
        return self.score().problems

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw the farm with matplotlib, into a new figure unless `ax` is given."""
        from farmcalc.drawing.plot import plot_farm

        return plot_farm(self._state, ax, self.score().total)

    def to_svg(self) -> str:
        """Return the picture that a notebook shows."""
        return farm_svg(self._state)

    def to_dict(self) -> dict[str, Any]:
        """Return the farm as a player of a game file."""
        claim = self._game.claims[self._seat]
        return farm_to_dict(self._state) | ({} if claim is None else {"claimed": claim})

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        lines = [*farm_text(self._state).plain.split("\n"), *holdings(self._state)]
        return "\n".join(line.rstrip() for line in lines if line.strip())

    def __repr__(self) -> str:
        player = self.to_dict()
        first = [repr(player.pop(key)) for key in ("farmyard", "house")]
        position = self._game.position
        rest = {"people": player.pop("people"), **player.pop("goods"), **player}
        rest |= {"moor": position.moor, "player_count": position.player_count}
        kept = [key for key, value in rest.items() if value or key in ("people", "claimed")]
        return f"Farm({', '.join([*first, *[f'{key}={rest[key]!r}' for key in kept]])})"

    def __eq__(self, other: object) -> bool:
        return repr(self) == repr(other) if isinstance(other, Farm) else NotImplemented

    def __hash__(self) -> int:
        return hash(repr(self))
