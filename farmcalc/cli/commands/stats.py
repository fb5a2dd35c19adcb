"""`farmcalc stats`: a batch's bots, seats and action spaces."""

from typing import Annotated

import typer

from farmcalc.cli import batches
from farmcalc.cli.options import JsonFlag, PlotOption
from farmcalc.cli.output import out, print_json
from farmcalc.cli.tables import Rows, bounded, records, show_table

_SPACES_SHOWN = 3  # in each round


def command(
    folder: batches.FolderArgument,
    spaces: Annotated[
        bool,
        typer.Option(
            "--spaces",
            help="Add action spaces by round. --csv and --plot then give these, not the seats.",
        ),
    ] = False,
    csv: batches.CsvOption = None,
    plot: PlotOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Report on a batch: its bots, seat advantage, and action spaces by round."""
    from farmcalc.results.frames import Results
    from farmcalc.stats import sources, table

    batches.check_plot(plot)
    results = Results(folder)
    batches.report_failures(results)
    frames = {
        "bots": table.bot_stats(results),
        "followed": table.strategy_stats(results),
        "seats": table.seat_stats(results),
    }
    if spaces:
        frames["spaces"] = table.space_stats(results)
    chosen = frames["spaces" if spaces else "seats"]
    if csv:
        batches.write_csv(chosen, csv)
    if plot:
        from farmcalc.plots import plot_seats, plot_spaces

        batches.save_plot(plot_spaces if spaces else plot_seats, chosen, plot, 9 if spaces else 3.5)
    document = {name: records(frame) for name, frame in frames.items()}
    notes = [sources.ONE_GAME_A_DEAL] if sources.games_per_deal(results) > 1 else []
    if as_json:
        print_json({"games": len(results), **document, "notes": notes})
        return
    if document["bots"]:
        batches.show_bots(document["bots"])
    batches.show_followed(document["followed"])
    _show_seats(document["seats"])
    if spaces:
        _show_spaces(document["spaces"])
    for note in notes:
        out.print(note)


def _show_seats(rows: Rows) -> None:
    show_table(
        "Seats, with 95% intervals; seat 0 starts",
        ["Seat", "Games", "Points above the table", "Wins"],
        [
            [
                f"{row['seat']} of {row['players']}",
                row["games"],
                bounded(row, "advantage", "+.1f"),
                bounded(row, "win_rate", ".0%"),
            ]
            for row in rows
        ],
    )
    if any(row["confounded"] for row in rows):
        out.print(
            "The bots did not share the seats evenly; simulate with --rotate to part the two.\n"
        )


def _show_spaces(rows: Rows) -> None:
    common = [row for row in rows if row["use_rate"] >= 0.5]
    shown = []
    for round in sorted({row["round"] for row in common}):
        own = [row for row in common if row["round"] == round]
        shown += sorted(own, key=lambda row: row["turn"])[:_SPACES_SHOWN]
    show_table(
        "Of the spaces taken in most games, the earliest in each round (--json has all)",
        ["Round", "Space", "Taken", "Turn", "Value"],
        [
            [
                row["round"],
                row["space"],
                row["taken"],
                bounded(row, "turn"),
                bounded(row, "value", "+.1f"),
            ]
            for row in shown
        ],
        words=2,
    )
    out.print(
        "Value: how far its takers ended above their usual. That need not be the space's doing."
    )
