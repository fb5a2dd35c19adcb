"""`farmcalc compare`: strategies or bots on the same deals."""

from typing import Annotated, Any

import typer

from farmcalc.cli import batches
from farmcalc.cli import game_options as game
from farmcalc.cli.options import JsonFlag, PlotOption
from farmcalc.cli.output import FAULT, print_json
from farmcalc.cli.output import out as console
from farmcalc.cli.tables import bounded, records, show_table
from farmcalc.wording import counted


def command(
    contenders: Annotated[
        list[str],
        typer.Argument(metavar="CONTENDER", help="Two or more bots, strategies or .toml files."),
    ],
    against: Annotated[
        str, typer.Option(metavar="A,B", help="The opponents; one stands for all.")
    ] = "quick",
    deals: Annotated[
        int | None,
        typer.Option(
            "--deals",
            "--games",
            metavar="N",
            help="Games for each contender: 100, or with --precision the most.",
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(metavar="POINTS", help="Go on until differences are known to within this."),
    ] = None,
    players: game.PlayersOption = 4,
    cards: game.CardsOption = "base",
    deal: game.DealOption = "",
    moor: game.MoorOption = 0,
    variant: game.VariantOption = None,
    ban: game.BanOption = None,
    seed: game.SeedOption = None,
    out: batches.OutOption = None,
    plot: PlotOption = None,
    jobs: batches.JobsOption = None,
    scheduler: batches.SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Compare strategies or bots on the same deals, with seats rotated."""
    from farmcalc.batch.comparing import compare

    batches.check_plot(plot)
    with batches.playing(out):
        comparison = compare(
            *contenders,
            against=against,
            players=players,
            deals=deals,
            precision=precision,
            cards=cards,
            deal=deal,
            moor=moor,
            variants=variant or (),
            banned=ban or (),
            seed=seed,
            out=out,
            jobs=jobs,
            scheduler=scheduler,
        )
    notes = []
    if precision and comparison.margin > precision:
        notes.append(
            f"The limit of deals came first: differences are known to {comparison.margin:.2f} "
            f"points, not {precision:g}. Raise --deals."
        )
    document = {
        "deals": comparison.deals,
        "settings": comparison.results.manifest["settings"],
        "contenders": records(comparison.contenders),
        "differences": records(comparison.differences),
        "categories": records(comparison.categories),
        "followed": records(comparison.followed),
        "failures": batches.report_failures(comparison.results),
        "notes": notes,
    }
    if as_json:
        print_json(document)
    else:
        _show(document, against)
        console.print("\n".join([str(comparison), *notes]))
    if plot:
        from farmcalc.plots import plot_comparison

        batches.save_plot(plot_comparison, comparison, plot, 5.5)
    if document["failures"]:
        raise typer.Exit(FAULT)


def _show(document: dict[str, Any], against: str) -> None:
    settings = document["settings"]
    deals = counted(document["deals"], "simulated deal")
    company = f"against {against}" if settings["players"] > 1 else "played solo"
    show_table(
        f"{deals} {company}, seed {settings['seed']}; 95% intervals",
        ["Contender", "Points", "Wins"],
        [
            [row["contender"], bounded(row, "points"), bounded(row, "win_rate", ".0%")]
            for row in document["contenders"]
        ],
    )
    show_table(
        "Differences, deal by deal",
        ["Lead of", "Over", "Points", "Wins"],
        [
            [
                row["first"],
                row["second"],
                bounded(row, "points", "+.1f"),
                bounded(row, "win_rate", "+.0%"),
            ]
            for row in document["differences"]
        ],
        words=2,
    )
    first, *others = (row["contender"] for row in document["contenders"])
    cells: dict[str, list[str]] = {}
    for row in document["categories"]:
        if row["first"] == first:
            cells.setdefault(row["category"], []).append(bounded(row, "points", "+.1f"))
    show_table(
        f"Where the points came from: the lead of {first}",
        ["Category", *(f"Over {other}" for other in others)],
        [[category.replace("_", " "), *leads] for category, leads in cells.items()],
    )
    batches.show_followed(document["followed"])
