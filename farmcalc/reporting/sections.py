"""The sections of a report. Each adds its verdict, figure and table to a page."""

from typing import Any

import pandas as pd

from farmcalc.plots.batches import (
    plot_cards,
    plot_comparison,
    plot_contenders,
    plot_estimates,
    plot_seats,
    plot_spaces,
)
from farmcalc.plots.style import rows_high
from farmcalc.reporting import verdicts
from farmcalc.reporting.markdown import Cell, Page, bounded, figure_of
from farmcalc.results.frames import Results
from farmcalc.stats import moor, table
from farmcalc.stats.cards import card_pairs, category_stats
from farmcalc.stats.comparison import Comparison
from farmcalc.stats.intervals import SMALL_SAMPLE
from farmcalc.stats.players import Players
from farmcalc.wording import counted

INTERVALS = (
    "Brackets hold 95% intervals. A difference is called *clear* only after allowing for the "
    "number of things compared."
)

_PLOTTED = 25  # cards
_PAIRS = 10
_PLAYERS = 50
_GAPS = 10  # players


def card_power(page: Page, cards: pd.DataFrame, name: str = "pwr") -> None:
    page.section(
        "PWR",
        verdicts.on_pwr(cards),
        "PWR is 100/7 times the share of a card's deals in which a winner played it. ADP is its "
        "mean pick in the draft, and APR the mean round in which it is played.",
    )
    height = rows_high(min(len(cards), _PLOTTED))
    page.figure(name, "The cards with the highest PWR", height, plot_cards, cards, "pwr", _PLOTTED)
    columns: dict[str, Cell] = {"Card": "name", "Deals": "dealt", "Plays": "played"}
    for column in ("pwr", "adp", "apr"):
        if cards[column].notna().any():
            columns[column.upper()] = figure_of(column, ".1f")
    page.table(cards, columns, f"All {counted(len(cards), 'card')}")


def card_effects(page: Page, cards: pd.DataFrame, confounding: str, name: str = "effects") -> None:
    page.section(
        "What holding a card is worth",
        verdicts.on_effects(cards, not confounding),
        "The effect is the points gained by holding a card instead of another of its deck, played "
        "or not. Estimates are shrunk towards zero as far as they are unsure. "
        + (confounding or "The hands were dealt by chance, so the effect is causal."),
    )
    cards = cards.dropna(subset="effect").sort_values("effect", ascending=False)
    if not cards.empty:
        caption, height = "The cards with the highest effect", rows_high(min(len(cards), _PLOTTED))
        page.figure(name, caption, height, plot_cards, cards, "effect", _PLOTTED)
    columns: dict[str, Cell] = {
        "Card": "name",
        "Hands": "drafted",
        "Effect": figure_of("effect"),
        "Not shrunk": figure_of("raw_effect"),
        "Played": figure_of("play_rate", ".0%"),
    }
    page.table(cards, columns, f"All {counted(len(cards), 'card')}")


def pairs(page: Page, results: Results) -> None:
    found = card_pairs(results)
    page.section("Pairs of cards", verdicts.on_pairs(found))
    columns: dict[str, Cell] = {
        "Card": "first_name",
        "With": "second_name",
        "Hands": "together",
        "Points beyond their sum": figure_of("synergy"),
        "Clear": lambda row: "yes" if row["discovery"] else "no",
    }
    page.table(found.head(_PAIRS), columns, "The pairs with the most evidence")


def categories(page: Page, results: Results) -> None:
    found = category_stats(results)
    page.section("Categories of cards", verdicts.on_categories(found))
    columns: dict[str, Cell] = {
        "Category": "category",
        "Cards": "cards",
        "Times held": "held",
        "Mean effect": figure_of("effect", "+z.2f"),
        "PWR": figure_of("pwr", ".1f"),
    }
    page.table(found, columns)


def seats(page: Page, results: Results, title: str = "Seats", name: str = "seats") -> None:
    found = table.seat_stats(results)
    found = found[found.players > 1]
    if found.empty:
        return
    page.section(title, verdicts.on_seats(found))
    page.figure(name, "Each seat's advantage", rows_high(len(found)), plot_seats, found)
    columns: dict[str, Cell] = {
        "Seat": lambda row: f"{row['seat']} of {row['players']}",
        "Games": "games",
        "Points": figure_of("points", ".1f"),
        "Above the table": figure_of("advantage", "+z.2f"),
        "Wins": figure_of("win_rate", ".1%"),
    }
    page.table(found, columns)


def spaces(page: Page, results: Results) -> None:
    found = table.space_stats(results)
    if found.empty:
        return
    page.section("Action spaces", verdicts.on_first_round(found))
    height = rows_high(found.space.nunique())
    page.figure(
        "space-use", "How often each space is taken", height, plot_spaces, found, "use_rate"
    )
    if found.taken.max() >= SMALL_SAMPLE:
        page.add(
            "A space's value is how far its takers ended above their usual. That need not be the "
            "space's doing: a player who is ahead can afford other spaces."
        )
        page.figure("space-value", "How each space's takers ended", height, plot_spaces, found)
    columns: dict[str, Cell] = {
        "Space": "space",
        "Round": "round",
        "Times taken": "taken",
        "Share of games": figure_of("use_rate", ".0%"),
        "Turn": figure_of("turn", ".1f"),
        "Value": figure_of("value"),
    }
    page.table(found, columns, "Every space and round")


def bots(page: Page, results: Results) -> None:
    page.add("## Bots")
    columns: dict[str, Cell] = {
        "Bot": "bot",
        "Games": "games",
        "Points": figure_of("points", ".1f"),
        "Wins per seat": figure_of("win_rate", ".0%"),
        "Hand cards played": figure_of("cards_played", ".1f"),
    }
    page.table(table.bot_stats(results), columns)
    _aims(page, table.strategy_stats(results))


def contenders(page: Page, comparison: Comparison, title: str, name: str) -> None:
    page.section(
        title,
        verdicts.on_comparison(comparison),
        "Each contender plays every deal in the same seat, against the same opponents.",
    )
    height = rows_high(len(comparison.names))
    page.figure(name, "Each contender against the first", height, plot_contenders, comparison)
    columns: dict[str, Cell] = {
        "Contender": "contender",
        "Deals": "deals",
        "Points": figure_of("points", ".1f"),
        "Wins": figure_of("win_rate", ".0%"),
    }
    page.table(comparison.contenders, columns)
    _aims(page, comparison.followed)


def trade_offs(page: Page, comparison: Comparison) -> None:
    page.add("## Where the points came from", verdicts.on_trade_offs(comparison))
    height = min(4 + len(comparison.names), 12)
    page.figure("trade-offs", "The differences by category", height, plot_comparison, comparison)


def _aims(page: Page, aims: pd.DataFrame) -> None:
    def reached(row: Any) -> str:
        return bounded(row, "value", ".0%" if row["share"] else ".1f")

    columns: dict[str, Cell] = {"Strategy": "bot", "Aim": "aim", "Games": "games"}
    page.table(aims, columns | {"Kept, or mean": reached}, "How closely each was followed")


def special_actions(page: Page, results: Results) -> None:
    page.add("## How often each special action is taken")
    columns: dict[str, Cell] = {
        "Special action": "action",
        "Games": "games",
        "Times per player and game": figure_of("uses", ".2f"),
    }
    page.table(moor.special_action_stats(results), columns)


def start_cards(page: Page, results: Results) -> None:
    found = moor.start_cards(results)
    page.section("The start cards", verdicts.on_start_cards(found))
    if found is None:
        return
    page.add(
        "The rule book calls them equivalent. They are drawn by chance, so their effect is causal. "
        "An F test asks whether any differs; two one-sided tests per card, at 5%, ask whether all "
        f"lie within {moor.USUAL_MARGIN} points of their mean."
    )
    rows = found.table
    names = [f"card {row.start_card} ({row.farms} farms)" for row in rows.itertuples()]
    plot = rows, "effect", names, "Points above the mean of the nine", "Start cards"
    page.figure(
        "start-cards", "Each start card's effect", rows_high(len(rows)), plot_estimates, *plot
    )
    page.table(
        rows, {"Start card": "start_card", "Farms": "farms", "Points": figure_of("effect", "+z.2f")}
    )


def players(page: Page, results: Results) -> None:
    known = Players(results)
    standings = known.standings()
    if standings.empty:
        return
    page.section("Players", verdicts.on_players(standings))
    shown = standings.nlargest(_PLAYERS, "games")
    if len(shown) < len(standings):
        page.add(f"These are the {_PLAYERS} with the most games, of {len(standings):,}.")
    columns: dict[str, Cell] = {
        "Player": "player",
        "Contests": "contests",
        "Wins": figure_of("win_rate", ".0%"),
        "Scored games": "scored",
        "Points": figure_of("mean", ".1f"),
        "Rating": figure_of("rating", ".1f"),
        "Sample": lambda row: "small" if row["small_sample"] else "",
    }
    page.table(shown, columns)
    regulars = shown.head(_GAPS)
    rated = regulars[regulars.contests > 0]
    if not rated.empty:
        names = [f"{row.player[:40]} ({row.contests} games)" for row in rated.itertuples()]
        plot = rated, "win_rate", names, "Share of games won", "Wins"
        page.figure("wins", "Shares of wins", rows_high(len(rated)), plot_estimates, *plot)
    gaps = pd.concat([known.category_gaps(name).assign(player=name) for name in regulars.player])
    gaps = gaps[gaps.clear.astype(bool) & (gaps.gap < 0)]
    if not gaps.empty:
        page.add("Where the regular players clearly trail the winner, in the games that they lose:")
        columns = {"Player": "player", "Category": "category", "Games": "games"}
        page.table(gaps, columns | {"Points against the winner": figure_of("gap")})
