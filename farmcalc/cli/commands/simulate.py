"""farmcalc simulate"""

import warnings
from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli import figures
from farmcalc.cli import game_options as game
from farmcalc.cli.output import FAULT, JsonFlag, print_json
from farmcalc.cli.output import out as console


def command(
    players: game.PlayersOption = 4,
    bots: Annotated[
        str,
        typer.Option(
            help="By seat, between commas; one stands for all. A bot (random, quick, strong), "
            "a strategy's name or .toml file, or module:Class."
        ),
    ] = "quick",
    games: Annotated[int, typer.Option(help="How many games.")] = 100,
    cards: game.CardsOption = "base",
    deal: game.DealOption = "",
    moor: game.MoorOption = 0,
    variant: game.VariantOption = None,
    ban: game.BanOption = None,
    seed: game.SeedOption = None,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move the bots on a seat each game.")
    ] = False,
    rounds: Annotated[
        bool, typer.Option("--rounds", help="Keep the farms after each round.")
    ] = False,
    out: figures.OutOption = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write the tables here, as CSV.")
    ] = None,
    jobs: figures.JobsOption = None,
    scheduler: figures.SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Let bots play many games, and save them as tidy tables."""
    from farmcalc.batch.simulating import FailedGamesWarning, simulate

    try:
        with warnings.catch_warnings(action="ignore", category=FailedGamesWarning):
            results = simulate(
                players,
                bots,
                games,
                cards=cards,
                deal=deal,
                moor=moor,
                variants=variant or (),
                banned=ban or (),
                seed=seed,
                rotate=rotate,
                rounds=rounds,
                out=out,
                jobs=jobs,
                scheduler=scheduler,
            )
    except KeyboardInterrupt:
        raise figures.interrupted(out) from None
    from farmcalc.stats.table import bot_stats, strategy_stats

    if csv:
        results.to_csv(csv)
    failures = figures.report_failures(results)
    settings, summary = results.manifest["settings"], bot_stats(results)
    followed = figures.records(strategy_stats(results))
    if as_json:
        print_json(
            {
                "games": len(results),
                "folder": out and str(out),
                "settings": settings,
                "bots": figures.records(summary),
                "followed": followed,
                "failures": failures,
            }
        )
    else:
        figures.show_bots(summary)
        figures.show_followed(followed)
        saved = f"saved in {out}" if out else "not saved (see --out)"
        console.print(f"{len(results)} simulated games with seed {settings['seed']}, {saved}.")
    if failures:
        raise typer.Exit(FAULT)
