"""`farmcalc harvest`: the best way to feed and heat."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.table import Table
from rich.text import Text

from farmcalc.cli.options import JsonFlag
from farmcalc.cli.output import complain, exit_status, out, print_heading, print_json
from farmcalc.drawing.terminal import listed
from farmcalc.errors import InputError
from farmcalc.files.game_file import GameFile, read_games
from farmcalc.files.text import printable
from farmcalc.files.values import at
from farmcalc.planning.harvest import HarvestPlan, harvests_ahead, plan_harvest
from farmcalc.rules.farm import ROUNDS
from farmcalc.rules.goods import bundle
from farmcalc.scoring.score import Problem
from farmcalc.scoring.validator import problems

FORMAT_VERSION = 1

_AHEAD_KEYS = ("round", "food_needed", "fuel_needed", "begging", "fuel_short", "people_in_bed")


@dataclass
class _Advice:
    plans: list[HarvestPlan]  # this harvest, and any later ones
    problems: list[Problem]

    @property
    def notes(self) -> list[str]:
        first = self.plans[0]
        unsure = [str(plan.round) for plan in self.plans[1:] if not plan.proven]
        later = [f"a better plan may exist for round {', '.join(unsure)}"] if unsure else []
        return first.notes + later


def command(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A game file of the farms before the field phase."),
    ],
    as_json: JsonFlag = False,
    round: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=ROUNDS, help="The current round. By default the file's, or 14."
        ),
    ] = None,
    ahead: Annotated[
        bool, typer.Option("--ahead", help="Also show the shortage at each remaining harvest.")
    ] = False,
) -> None:
    """Find the best way to feed and heat, and what begging, beds and breeding come of it."""
    errors: list[InputError] = []
    games = []
    for game in read_games(file, errors.append):
        game.position.round = round or game.position.round
        try:
            with at(game.label):
                games.append((game, _advise(game, ahead)))
        except InputError as error:
            errors.append(error)
    if games and as_json:
        messages = [str(error) for error in errors]
        entries = [
            {"label": game.label, "players": [_entry(advice, ahead) for advice in players]}
            for game, players in games
        ]
        print_json({"format_version": FORMAT_VERSION, "games": entries, "errors": messages})
    for game, players in () if as_json else games:
        print_heading(game.label)
        for advice in players:
            _print(advice, game.position.moor, ahead)
    complain(*errors)
    faulty = any(advice.problems for _, players in games for advice in players)
    raise typer.Exit(exit_status(errors, faulty))


def _advise(game: GameFile, ahead: bool) -> list[_Advice]:
    position = game.position
    return [
        _Advice(
            harvests_ahead(position, seat) if ahead else [plan_harvest(position, seat)],
            game.notation_problems(seat) + problems(farm, position),
        )
        for seat, farm in enumerate(position.farms)
    ]


def _entry(advice: _Advice, ahead: bool) -> dict[str, Any]:
    entry = advice.plans[0].to_dict()
    entry |= {"problems": [vars(problem) for problem in advice.problems], "notes": advice.notes}
    if ahead:
        entry["ahead"] = [{key: getattr(plan, key) for key in _AHEAD_KEYS} for plan in advice.plans]
    return entry


def _print(advice: _Advice, moor: bool, ahead: bool) -> None:
    plan = advice.plans[0]
    needs = f"{plan.food_needed} food" + (f" and {plan.fuel_needed} fuel" if moor else "")
    name = printable(plan.after.name)
    lines = [Text.assemble((name, "bold"), f" needs {needs} in round {plan.round}")]
    lines += [Text(f"{number:>3}. {step}") for number, step in enumerate(plan.steps, 1)]
    left = listed(bundle(plan.after.goods)) or "nothing"
    lines.append(Text(f"  Left: {left}. The farm then scores {plan.points}."))
    remarks = [("problem", "bold red", problem.message) for problem in advice.problems]
    remarks += [("note", "yellow", note) for note in advice.notes]
    lines += [Text.assemble((f"  {kind}: ", style), printable(s)) for kind, style, s in remarks]
    out.print(Text("\n").join(lines), end="\n\n", soft_wrap=True)
    if ahead and len(advice.plans) > 1:
        out.print("  If the farm gets nothing more than its harvests bring:")
        out.print(_shortages(advice.plans, moor))
    elif ahead:
        out.print("  This is the last harvest. For an earlier one, give --round.", end="\n\n")


def _shortages(plans: list[HarvestPlan], moor: bool) -> Table:
    columns = {"Round": "round", "Food needed": "food_needed", "Food short": "begging"}
    if moor:
        columns |= {"Fuel needed": "fuel_needed", "Fuel short": "fuel_short"}
    table = Table(box=box.SIMPLE_HEAD)
    for header in columns:
        table.add_column(header, justify="right")
    for plan in plans:
        table.add_row(*[str(getattr(plan, key)) for key in columns.values()])
    return table
