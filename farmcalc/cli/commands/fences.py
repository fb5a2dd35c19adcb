"""`farmcalc fences`: the best pastures for a farm, its wood and its animals."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.text import Text

from farmcalc.cli.options import JsonFlag, PlotOption
from farmcalc.cli.output import complain, exit_status, out, print_heading, print_json, say, wrote
from farmcalc.drawing.terminal import farmyard_text, listed, side_by_side
from farmcalc.errors import InputError
from farmcalc.files.game_file import GameFile, farm_to_dict, game_from_dict, read_games
from farmcalc.files.text import printable
from farmcalc.files.values import at, whole_number
from farmcalc.planning.fences import FencePlan, plan_fences, unmodelled_cards
from farmcalc.planning.layouts import layouts
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.farmyard import MAX_FENCES, STARTING_FARMYARD
from farmcalc.rules.goods import ANIMALS, HORSES, NAMES, WOOD, bundle, phrase
from farmcalc.rules.housing import PASTURE, pens
from farmcalc.rules.notation import farmyard_rows
from farmcalc.scoring.layout import layout_problems
from farmcalc.scoring.score import Problem, Score, ScoredGame
from farmcalc.scoring.tally import replacing
from farmcalc.wording import counted

FORMAT_VERSION = 1
MOST_GAMES = 200
MOST_LAYOUTS = 24

_Animals = Annotated[int | None, typer.Option(metavar="N", help="How many to house in all.")]


@dataclass
class _Advice:
    farm: FarmState
    plans: list[FencePlan]
    problems: list[Problem]
    notes: list[str]


def command(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="A game file. Without one, the farm at the start."),
    ] = None,
    farmyard: Annotated[
        str | None, typer.Option(metavar="ROWS", help="As in 'F F . . . / R . . . S / R . . . .'")
    ] = None,
    wood: Annotated[
        int | None, typer.Option(metavar="N", help="Wood to spend, instead of the farm's own.")
    ] = None,
    free: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=MAX_FENCES, help="Further fences that cost no wood."),
    ] = 0,
    sheep: _Animals = None,
    boar: _Animals = None,
    cattle: _Animals = None,
    horses: _Animals = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this player: a name, or a seat from 1.")
    ] = None,
    top: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_LAYOUTS, help="How many layouts.")
    ] = 3,
    plot: PlotOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the best fences for a farm, its wood and its animals."""
    if file and farmyard is not None:
        raise InputError("give a game file or --farmyard, not both")
    if file is None and wood is None and not free:
        raise InputError("name a game file, or say how much wood there is, as in --wood 9")
    typed = zip([WOOD, *ANIMALS], [wood, sheep, boar, cattle, horses], strict=True)
    given = {good: whole_number(n, f"--{NAMES[good]}") for good, n in typed if n is not None}
    errors: list[InputError] = []
    games = _read(file, errors) if file else [_typed(farmyard, bool(horses))]
    advised = [(game, list(_advise(game, player, given, free, top))) for game in games]
    everyone = [advice for _, advices in advised for advice in advices]
    if games and not everyone:
        names = dict.fromkeys(farm.name for game in games for farm in game.position.farms)
        raise InputError(f"there is no player {player!r}; choose from {', '.join(names)}")
    if plot:
        _plot(everyone, plot)
    if as_json and games:
        entries = [{"label": g.label, "players": list(map(_as_dict, own))} for g, own in advised]
        messages = [str(error) for error in errors]
        print_json({"format_version": FORMAT_VERSION, "games": entries, "errors": messages})
    for game, advices in [] if as_json else advised:
        if advices and len(games) > 1:
            print_heading(game.label)
        for advice in advices:
            _show(advice, free)
    complain(*errors)
    raise typer.Exit(exit_status(errors, any(advice.problems for advice in everyone)))


def _read(file: Path, errors: list[InputError]) -> list[GameFile]:
    games = list(islice(read_games(file, errors.append), MOST_GAMES + 1))
    if len(games) > MOST_GAMES:
        raise InputError(f"{file}: fences are planned for {MOST_GAMES} games at most; split it")
    return games


def _typed(farmyard: str | None, horses: bool) -> GameFile:
    rows = farmyard_rows(STARTING_FARMYARD) if farmyard is None else farmyard
    player = {"name": "Farm", "farmyard": rows, "house": "wood", "people": 2}
    game = game_from_dict({"players": [player]}, "" if farmyard is None else "--farmyard")
    yard = game.position.farms[0].farmyard
    game.position.moor = bool(horses or yard.forests or yard.moors)
    return game


def _advise(
    game: GameFile, player: str | None, given: dict[int, int], free: int, top: int
) -> Iterator[_Advice]:
    for seat, original in enumerate(game.position.farms):
        if player and player.casefold() not in (original.name.casefold(), str(seat + 1)):
            continue
        farm = original.copy()
        for good, amount in given.items():
            farm.goods[good] = amount
        position = replacing(game.position, original, farm)
        if farm.goods[HORSES] and not position.moor:
            raise InputError(f'{game.label}: horses need expansions = ["moor"] in the game file')
        problems = game.notation_problems(seat)
        problems += layout_problems(farm, position)
        with at(game.label):
            plans = plan_fences(farm, position, free=free, count=top)
        yield _Advice(farm, plans, problems, list(_notes(farm, plans)))


def _notes(farm: FarmState, plans: list[FencePlan]) -> Iterator[str]:
    yard = farm.farmyard
    left = MAX_FENCES - yard.fences.bit_count()
    for card in unmodelled_cards(farm):
        yield f"what {card} does for fences is not modelled; --free adds fences without wood"
    if not plans:
        cheapest = min(((f & ~yard.fences).bit_count() for f, _ in layouts(yard)), default=0)
        if cheapest:
            yield f"too little wood: the cheapest pasture takes {counted(cheapest, 'fence')}"
        elif left > 0:
            yield f"no pasture can be built or divided with the fences that are left ({left})"
        else:
            yield f"all {MAX_FENCES} fences are built"
    elif plans[0].gain <= 0:
        yield "no layout scores more than building nothing"


def _pastures(plan: FencePlan) -> list[dict[str, Any]]:
    yard = plan.farm.farmyard
    return [
        {
            "spaces": yard.grid.phrase(pen.spaces).split(),
            "stables": (pen.spaces & yard.stables).bit_count(),
            "capacity": pen.capacity,
        }
        for pen in pens(plan.farm)
        if pen.place == PASTURE
    ]


def _as_dict(advice: _Advice) -> dict[str, Any]:
    plans = [
        {
            "fences": plan.fences,
            "wood": plan.wood,
            "paid": {NAMES[good]: amount for good, amount in plan.paid},
            "points": plan.points,
            "gain": plan.gain,
            "capacity": plan.capacity,
            "homeless": {NAMES[animal]: number for animal, number in plan.homeless},
            "pastures": _pastures(plan),
            "after": farm_to_dict(plan.farm),
        }
        for plan in advice.plans
    ]
    return {
        "name": advice.farm.name,
        "wood": advice.farm.goods[WOOD],
        "layouts": plans,
        "problems": [vars(problem) for problem in advice.problems],
        "notes": advice.notes,
    }


def _show(advice: _Advice, free: int) -> None:
    farm = advice.farm
    herd = tuple((good, n) for good, n in bundle(farm.goods) if good in ANIMALS)
    means = f"{farm.goods[WOOD]} wood" + (f" and {free} free" if free else "")
    animals = listed(herd) or "no animals"
    out.print(Text(f"{printable(farm.name)}: {means}; {animals}", style="bold"), soft_wrap=True)
    blocks = [_block(number, plan) for number, plan in enumerate(advice.plans, 1)]
    if blocks:
        out.print(Text("\n") + side_by_side(blocks, out.width), soft_wrap=True)
    for problem in advice.problems:
        out.print(Text.assemble(("problem: ", "bold red"), printable(problem.message)))
    for note in advice.notes:
        out.print(Text.assemble(("note: ", "yellow"), note))
    out.print()


def _block(number: int, plan: FencePlan) -> Text:
    capacities = " + ".join(str(pasture["capacity"]) for pasture in _pastures(plan))
    points = "point" if abs(plan.gain) == 1 else "points"
    lines = [
        Text(
            f"{number}. {plan.gain:+} {points}, {phrase(plan.paid) if plan.paid else 'free'}",
            style="bold",
        ),
        farmyard_text(plan.farm.farmyard, plan.farm.house),
        Text(f"  holds {capacities}"),
        *[Text(f"  no room for {phrase((lost,))}", style="yellow") for lost in plan.homeless],
    ]
    return Text("\n").join(lines)


def _plot(everyone: list[_Advice], path: Path) -> None:
    from farmcalc.drawing.plot import save_farms

    games = []
    for advice in everyone:
        for number, plan in enumerate(advice.plans, 1):
            farm = plan.farm.copy()
            farm.name = f"{farm.name}, layout {number}"
            score = Score(farm.name, {"total": plan.points})
            games.append(ScoredGame([score], position=Position([farm])))
    if games:
        save_farms(games, path)
        wrote(path)
    else:
        say(f"No layout to draw into {path}")
