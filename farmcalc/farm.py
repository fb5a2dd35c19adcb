"""One farm, to build, look at and score from Python."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from farmcalc.drawing.svg import farm_svg
from farmcalc.drawing.terminal import farm_text, holdings
from farmcalc.errors import InputError
from farmcalc.farm_plans import Harvest, Layout, Layouts
from farmcalc.files.game_file import (
    GameFile,
    farm_to_dict,
    game_from_dict,
    game_to_dict,
    read_games,
    score_game,
)
from farmcalc.files.text import FilePath
from farmcalc.files.values import shown, whole_number
from farmcalc.rules.card import Card
from farmcalc.rules.farm import ROUNDS, FarmState, Position
from farmcalc.rules.farmyard import MAX_FENCES
from farmcalc.rules.goods import NAMES, POINTS
from farmcalc.scoring.score import Problem, Score
from farmcalc.scoring.tally import replacing

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from farmcalc.planning.harvest import HarvestPlan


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

    @classmethod
    def load(cls, path: FilePath, player: str | None = None) -> Farm:
        """Return the first farm in a game file, or the first of a `player`."""
        names: dict[str, None] = {}
        for game in read_games(path):
            for seat, state in enumerate(game.position.farms):
                names[state.name] = None
                if player is None or state.name.casefold() == player.strip().casefold():
                    farm = cls.__new__(cls)
                    farm._game, farm._seat = game, seat
                    return farm
        known = ", ".join(map(shown, list(names)[:10]))
        raise InputError(f"{path}: there is no player {shown(player)}; choose from {known}")

    def replace(self, **changes: Any) -> Farm:
        """Return a farm of the same game with other goods or keys, and without the claimed score.

        >>> Farm(sheep=1).replace(wood=5, people=3)
        Farm(['. . . . .', 'R . . . .', 'R . . . .'], 'wood', people=3, wood=5, sheep=1)
        """
        game = game_to_dict(self._game.position)
        player = game["players"][self._seat]
        goods = {name: changes.pop(name) for name in NAMES[:POINTS] if name in changes}
        player |= changes
        player["goods"] = {**player["goods"], **goods}
        farm = type(self).__new__(type(self))
        farm._game, farm._seat = game_from_dict(game), self._seat
        farm._state.name = player.get("name", "") and farm._state.name
        return farm

    @property
    def moor(self) -> bool:
        """Whether the game is played with Farmers of the Moor."""
        return self._game.position.moor

    @property
    def _state(self) -> FarmState:
        return self._game.position.farms[self._seat]

    def score(self) -> Score:
        """Return the points in every category, with problems and notes."""
        return score_game(self._game).players[self._seat]

    def problems(self) -> list[Problem]:
        """Return every reason why the farm cannot exist, or why the claimed score is wrong."""
        return self.score().problems

    def plan_fences(self, count: int = 3, *, free: int = 0) -> Layouts:
        """Return the best ways to fence with the farm's wood, for its animals, best first.

        The animals need not fit yet, and `free` more fences cost no wood.

        >>> Farm(wood=4).plan_fences()[0].gain  # a pasture, and one unused space less
        3
        """
        from farmcalc.planning.fences import plan_fences, unmodelled_cards

        free = whole_number(free, "free", 0, MAX_FENCES)
        count = whole_number(count, "count", 1)
        plans = plan_fences(self._state, self._game.position, free=free, count=count)
        notes = [f"the plan leaves out {card}" for card in unmodelled_cards(self._state)]
        return Layouts(
            Layout(
                after=self._changed_to(plan.farm),
                fences=plan.fences,
                wood=plan.wood,
                gain=plan.gain,
                capacity=plan.capacity,
                homeless={NAMES[animal]: number for animal, number in plan.homeless},
                notes=notes,
            )
            for plan in plans
        )

    def harvest(self, round: int | None = None) -> Harvest:
        """Return the best way to feed and heat at the next harvest. The farm itself stays as it is.

        `round` is the current round: by default the game's, or the last.

        >>> Farm(food=1, grain=1).harvest().begging
        2
        """
        from farmcalc.planning.harvest import plan_harvest

        return self._harvest(plan_harvest(self._in_round(round), self._seat))

    def harvests_ahead(self, round: int | None = None) -> list[Harvest]:
        """Return each remaining harvest, should the farm get nothing in between."""
        from farmcalc.planning.harvest import harvests_ahead

        return [self._harvest(plan) for plan in harvests_ahead(self._in_round(round), self._seat)]

    def _in_round(self, round: int | None) -> Position:
        position = replacing(self._game.position, self._state, self._state)
        if round is not None:
            position.round = whole_number(round, "round", 1, ROUNDS)
        return position

    def _harvest(self, plan: HarvestPlan) -> Harvest:
        after = self._changed_to(plan.after)
        after._game.position.round = min(plan.round + 1, ROUNDS)
        needs = plan.food_needed, plan.fuel_needed
        shortages = plan.begging, plan.fuel_short, plan.people_in_bed
        return Harvest(plan.round, *needs, *shortages, plan.steps, after, plan.notes)

    def _changed_to(self, state: FarmState) -> Farm:
        return Farm.from_position(replacing(self._game.position, self._state, state), self._seat)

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
