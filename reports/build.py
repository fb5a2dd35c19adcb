"""Rebuild the reports from datasets/simulated. Every finding is worded from the numbers."""

import argparse
import sys
from pathlib import Path

import pandas as pd
from threadpoolctl import threadpool_limits

from farmcalc import FarmcalcError, Results
from farmcalc.cards import CARDS
from farmcalc.plots.batches import plot_estimates
from farmcalc.plots.style import rows_high
from farmcalc.reporting import sections, verdicts
from farmcalc.reporting.markdown import Page, figure_of
from farmcalc.setups.variants import variants
from farmcalc.stats.cards import card_stats, confounding
from farmcalc.stats.comparison import comparison_of
from farmcalc.stats.variants import variant_effects

HERE = Path(__file__).resolve().parent
METHODS = "The methods are in [Statistics](../docs/statistics.md)."


def begun(title: str, *sources: tuple[str, Results]) -> Page:
    page = Page(title)
    page.add(*[f"{use}: {verdicts.on_games(results)}" for use, results in sources])
    page.add(f"{sections.INTERVALS} {METHODS}")
    return page


def cards(draft: Results, dealt: Results) -> Page:
    page = begun("Card strength", ("For PWR", draft), ("For effects, pairs and categories", dealt))
    sections.card_power(page, card_stats(draft))
    sections.card_effects(page, card_stats(dealt), confounding(dealt))
    sections.pairs(page, dealt)
    sections.categories(page, dealt)
    return page


def seats_and_spaces(draft: Results) -> Page:
    page = begun("Seats and action spaces", ("From", draft))
    sections.seats(page, draft)
    sections.spaces(page, draft)
    return page


def strategies(results: Results) -> Page:
    page, comparison = begun("Strategies", ("From", results)), comparison_of(results)
    page.add("A [strategy](../docs/strategies.md) is the quick bot with a leaning.")
    sections.contenders(page, comparison, "Against the plain bot", "strategies")
    sections.trade_offs(page, comparison)
    return page


def moor(results: Results) -> Page:
    page = begun("The Moor's cards and start cards", ("From", results))
    table = card_stats(results)
    table = table[[CARDS[key].box == "moor" for key in table.id]]
    sections.card_effects(page, table, confounding(results), "moor-effects")
    sections.card_power(page, table, "moor-pwr")
    sections.start_cards(page, results)
    sections.special_actions(page, results)
    return page


def special_actions(results: Results) -> Page:
    page = begun("The worth of each special action", ("From", results))
    page.add(
        "One player is forbidden one special action, and the opponent keeps all seven. The points "
        "lost are what the action is worth to this bot, which was not retrained to do without it."
    )
    sections.contenders(page, comparison_of(results), "Doing without", "special-actions")
    return page


def variant_page(seats: pd.DataFrame) -> Page:
    page, table = Page("Variants"), variant_effects(seats)
    games = seats.groupby(["variant", "players", "moor", "game"]).ngroups
    page.add(
        f"From **{games:,} simulated games** of the {seats.attrs['bot']} bot, which was not "
        "retrained for any variant. Each game is paired with one of the same seed and table "
        "without the variant. Points are each farm's own total, in team play too. The advantage is "
        "the starting player's points above the table's mean.",
        f"{sections.INTERVALS} {METHODS} `farmcalc variants` explains each variant.",
    )
    if missing := sorted(set(variants()) - set(table.variant)):
        page.add(f"Not measured: {', '.join(missing)}.")
    for measure, words in (("points", "the mean score"), ("advantage", "the seat advantage")):
        change, title = f"{measure}_change", words.capitalize()
        rows = table.sort_values(change, ascending=False)
        page.section(title, verdicts.on_variants(table, measure, words))
        names = [f"{row.variant} ({row.players} players)" for row in rows.itertuples()]
        plot = rows, change, names, "Change in points", f"What a variant does to {words}"
        height = rows_high(len(rows))
        page.figure(f"variant-{measure}", f"Changes in {words}", height, plot_estimates, *plot)
    page.add("## All figures")
    columns = {
        "Variant": "variant",
        "Players": "players",
        "Moor level": lambda row: str(row["moor"] or "-"),
        "Pairs": "games",
        "Pairs that differ": "changed",
        "Mean score": figure_of("points", ".1f"),
        "Change in score": figure_of("points_change"),
        "Advantage": figure_of("advantage"),
        "Change in advantage": figure_of("advantage_change"),
    }
    page.table(table, columns)
    return page


PAGES = {
    "cards.md": (cards, "draft", "random-deal"),
    "seats-and-spaces.md": (seats_and_spaces, "draft"),
    "strategies.md": (strategies, "strategies"),
    "moor.md": (moor, "moor"),
    "special-actions.md": (special_actions, "special-actions"),
    "variants.md": (variant_page, "variants.parquet"),
}


def build(data: Path, out: Path) -> None:
    index = Page("Findings")
    index.add(
        "All of this comes from [simulated games](../datasets/README.md) between bots, and "
        "describes those bots, not people. `make reports` rebuilds it from the data, words "
        "included. `farmcalc report DIR` does the same for your own games.",
        sections.INTERVALS,
    )
    for name, (make, *needed) in PAGES.items():
        paths = [data / each for each in needed]
        if missing := [path.stem for path in paths if not path.exists()]:
            advice = f"run `python datasets/simulate.py {' '.join(missing)}`"
            index.add(f"## Not built: {Path(name).stem}", f"Its data are missing; {advice}.")
            print(f"{name} is not built; {advice}", file=sys.stderr)
            (out / name).unlink(missing_ok=True)
            continue
        page = make(*[Results(path) if path.is_dir() else pd.read_parquet(path) for path in paths])
        print(f"Wrote {page.save(out / name)}")
        index.add(f"## [{page.title}]({name})", verdicts.together(*page.findings))
    print(f"Wrote {index.save(out / 'README.md')}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=HERE.parent / "datasets" / "simulated")
    parser.add_argument("--out", type=Path, default=HERE)
    given = parser.parse_args()
    try:
        with threadpool_limits(1):  # The figures must not depend on the number of cores.
            build(given.data, given.out)
    except FarmcalcError as error:
        sys.exit(str(error))
