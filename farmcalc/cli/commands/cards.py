"""`farmcalc cards`: rank the hand cards of a batch."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from farmcalc.cli import batches
from farmcalc.cli.options import JsonFlag, PlotOption
from farmcalc.cli.output import out, print_json
from farmcalc.cli.tables import Rows, bounded, number, records, show_table
from farmcalc.errors import InputError
from farmcalc.wording import counted


class Order(StrEnum):
    pwr = "pwr"
    effect = "effect"


def command(
    folder: batches.FolderArgument,
    sort: Annotated[
        Order, typer.Option(metavar="|".join(Order), help="The column to rank and to plot by.")
    ] = Order.pwr,
    top: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Show only so many cards.")
    ] = None,
    pairs: Annotated[bool, typer.Option("--pairs", help="Pairs that work together.")] = False,
    categories: Annotated[bool, typer.Option("--categories", help="Strength by category.")] = False,
    csv: batches.CsvOption = None,
    plot: PlotOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank the hand cards of a batch: PWR, ADP, APR, and the points gained by holding each."""
    from farmcalc.stats import cards, sources

    batches.check_plot(plot)
    batch = sources.opened(folder)
    results = sources.independent(batch)
    table = cards.card_stats(results).sort_values(sort.value, ascending=False, kind="stable")
    caveat = cards.confounding(results)
    document: dict[str, Any] = {
        "games": len(results),
        "causal": not caveat,
        "notes": [caveat] if caveat else [],
        "cards": records(table.iloc[:top]),
    }
    if results is not batch:
        document["notes"].append(sources.ONE_GAME_A_DEAL)
    if table.empty:
        document["notes"].append("No hand cards are known in these games.")
    if failures := batches.report_failures(batch):
        document["notes"].append(f"Not counted: {counted(len(failures), 'game')} that failed.")
    if pairs:
        tested = cards.card_pairs(results)
        document |= {
            "pairs_tested": len(tested),
            "pairs": records(tested[tested.discovery]),
        }
    if categories:
        document["categories"] = records(cards.category_stats(results))
    if csv:
        batches.write_csv(table, csv)
    if plot:
        if table.empty:
            raise InputError(f"{folder}: no hand cards are known, so there is nothing to plot")
        from farmcalc.plots import plot_cards

        shown = top or 30
        batches.save_plot(
            lambda cards, ax: plot_cards(cards, sort.value, shown, ax=ax),
            table,
            plot,
            1.2 + shown / 4.5,
        )
    if as_json:
        print_json(document)
        return
    if not table.empty:
        _show_cards(document["cards"], len(results))
    if categories:
        _show_categories(document["categories"])
    if pairs:
        _show_pairs(document["pairs"], document["pairs_tested"], cards.FEWEST_TOGETHER)
    for note in document["notes"]:
        out.print(note)


def _show_cards(rows: Rows, games: int) -> None:
    show_table(
        f"Cards in {counted(games, 'game')}, with 95% intervals",
        ["Card", "PWR", "ADP", "APR", "Deals", "Plays", "Effect"],
        [
            [
                row["name"],
                bounded(row, "pwr"),
                number(row["adp"]),
                number(row["apr"]),
                row["dealt"],
                row["played"],
                bounded(row, "effect", "+.1f"),
            ]
            for row in rows
        ],
    )
    out.print("Effect: the points gained by holding the card instead of another of its kind.")


def _show_categories(rows: Rows) -> None:
    out.print()
    show_table(
        "By category",
        ["Category", "Cards", "Held", "PWR", "Mean effect"],
        [
            [
                row["category"],
                row["cards"],
                row["held"],
                bounded(row, "pwr", ".2f"),
                bounded(row, "effect", "+.2f"),
            ]
            for row in rows
        ],
    )


def _show_pairs(rows: Rows, tested: int, fewest: int) -> None:
    out.print()
    if rows:
        show_table(
            "Pairs",
            ["Card", "With", "Hands", "Points beyond their sum"],
            [
                [
                    row["first_name"],
                    row["second_name"],
                    row["together"],
                    bounded(row, "synergy", "+.1f"),
                ]
                for row in rows
            ],
            words=2,
        )
    out.print(
        f"Of {tested} pairs that were in at least {fewest} hands, {len(rows) or 'none'} stand out, "
        "with false discoveries held to 5%."
    )
