"""`farmcalc simulate`: a batch of games between bots."""

from typing import Annotated

import typer

from farmcalc.cli import batches
from farmcalc.cli import game_options as game
from farmcalc.cli.options import CsvFolderOption, JsonFlag
from farmcalc.cli.output import FAULT, print_json
from farmcalc.cli.output import out as console
from farmcalc.cli.tables import records
from farmcalc.wording import counted


def command(
    players: game.PlayersOption = 4,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="By seat; one stands for all. A bot (random, first-free, quick, strong), "
            "a strategy's name or .toml file, or module:Class.",
        ),
    ] = "quick",
    games: Annotated[int, typer.Option(metavar="N", help="How many games.")] = 100,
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
    out: batches.OutOption = None,
    csv: CsvFolderOption = None,
    jobs: batches.JobsOption = None,
    scheduler: batches.SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Let bots play many games, and save them as tidy tables."""
    from farmcalc.batch.simulating import simulate

    with batches.playing(out):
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
    from farmcalc.stats.table import bot_stats, strategy_stats

    if csv:
        results.to_csv(csv)
    failures = batches.report_failures(results)
    settings, summary = results.manifest["settings"], records(bot_stats(results))
    followed = records(strategy_stats(results))
    if as_json:
        print_json(
            {
                "games": len(results),
                "folder": out and str(out),
                "settings": settings,
                "bots": summary,
                "followed": followed,
                "failures": failures,
            }
        )
    else:
        batches.show_bots(summary)
        batches.show_followed(followed)
        saved = f"saved in {out}" if out else "not saved (see --out)"
        played = counted(len(results), "simulated game")
        console.print(f"{played} with seed {settings['seed']}, {saved}.")
    if failures:
        raise typer.Exit(FAULT)
