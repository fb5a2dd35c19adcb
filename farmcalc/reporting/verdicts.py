"""Tables of statistics, put into words. No sentence here claims more than its numbers show."""

import pandas as pd

from farmcalc.batch.plan import SOURCE
from farmcalc.reporting.markdown import bounded, plain
from farmcalc.stats.comparison import Comparison
from farmcalc.stats.intervals import CONFIDENCE, SMALL_SAMPLE
from farmcalc.stats.moor import USUAL_MARGIN, StartCards
from farmcalc.stats.multiple import clear
from farmcalc.stats.sources import Source, opened
from farmcalc.wording import counted, listed

_NAMED = 3  # cards or pairs in one sentence


def together(*verdicts: str) -> str:
    return "\n".join(f"- {verdict}" for verdict in verdicts)


def on_games(source: Source) -> str:
    """Say what games these are."""
    results = opened(source)
    games, settings = results.games, results.manifest.get("settings", {})
    if settings.get("source") == SOURCE:
        bots = dict.fromkeys([*settings["contenders"], *settings["bots"]])
        rules = [counted(settings["players"], "player")]
        rules += [f"Farmers of the Moor at level {settings['moor']}"] * bool(settings["moor"])
        rules += [f"deal: {settings['deal']}" if settings["deal"] else "no hand cards"]
        rules += [f"variant: {name}" for name in settings["variants"]]
        text = (
            f"**{counted(len(games), 'simulated game')}** ({plain(', '.join(rules))}), played by "
            f"{listed(map(plain, bots))}. The figures describe these bots, not people."
        )
    else:
        simulated = int(games.source.eq(SOURCE).sum())
        sources = listed(map(plain, games.source.dropna().unique()))
        text = f"**{counted(len(games), 'imported game')}** ({sources})."
        text += f" Of these, {simulated:,} are simulated." * bool(simulated)
    if results.failures:
        text += f" Left out for raising an error: {counted(len(results.failures), 'game')}."
    return text + _small(len(games))


def on_pwr(cards: pd.DataFrame) -> str:
    """Name the card with the highest PWR, from `card_stats`."""
    ranked = cards.dropna(subset="pwr").sort_values("pwr", ascending=False, kind="stable")
    if ranked.empty or not ranked.pwr.iloc[0]:
        return "No winner played one of these cards, so PWR ranks nothing."
    best = ranked.iloc[0]
    return (
        f"Of {counted(len(ranked), 'card')}, **{plain(best['name'])}** has the highest PWR: "
        f"{bounded(best, 'pwr', '.1f')} in {counted(best.dealt, 'deal')}. "
        + _overlaps(ranked, "pwr", best)
        + _small(best.dealt)
    )


def on_effects(cards: pd.DataFrame, causal: bool) -> str:
    """Say which cards are worth more or less than the average one, from `card_stats`."""
    known = cards.dropna(subset="effect").sort_values("effect", ascending=False)
    if known.empty:
        return "These games are too few to measure what any card is worth."
    above, below = known[known.effect_low > 0], known[known.effect_high < 0]
    link = "give their holder" if causal else "go with"
    text = (
        f"Of {counted(len(known), 'card')}, {len(above)} {link} more points than the average card "
        f"and {len(below)} fewer, by an interval that excludes zero."
    )
    for word, rows in (("Highest", above), ("Lowest", below[::-1])):
        named = [
            f"**{plain(row['name'])}** {bounded(row, 'effect')} in {counted(row.drafted, 'hand')}"
            for _, row in rows.head(_NAMED).iterrows()
        ]
        text += f" {word}, in points: {listed(named)}." if named else ""
    return text + _small(known.drafted.median())


def on_pairs(pairs: pd.DataFrame) -> str:
    """Say which pairs differ from the sum of their cards, from `card_pairs`."""
    if pairs.empty:
        return "No pair of cards shared enough hands to be tested."
    found, tested = pairs[pairs.discovery], counted(len(pairs), "tested pair")
    if found.empty:
        margin = ((pairs.synergy_high - pairs.synergy_low) / 2).median()
        return (
            f"Of {tested} of cards, none clearly differs from the sum of its two cards. A typical "
            f"pair is known to within {margin:.1f} points, so small synergies would be missed."
        )
    named = [
        f"**{plain(row.first_name)} with {plain(row.second_name)}** {bounded(row, 'synergy')} "
        f"in {counted(row.together, 'hand')}"
        for _, row in found.head(_NAMED).iterrows()
    ]
    return (
        f"Pairs that clearly differ from the sum of their cards: {len(found)} of {tested}. "
        f"The surest, in points: {listed(named)}. Being picked from many, these are overstated."
    )


def on_categories(categories: pd.DataFrame) -> str:
    """Say which printed categories stand out, from `category_stats`."""
    named = [
        f"**{plain(row.category)}** {bounded(row, 'effect', '+z.2f')}, "
        f"held {counted(row.held, 'time')}"
        for _, row in categories[clear(categories, "effect", "held")].iterrows()
    ]
    return _standouts(named, len(categories), "categories", "differ from the average card")


def on_seats(seats: pd.DataFrame) -> str:
    """Say which seats are ahead or behind, from `seat_stats`."""
    named = [
        f"**seat {row.seat} of {row.players}** {bounded(row, 'advantage')} "
        f"in {counted(row.games, 'game')}"
        for _, row in seats[clear(seats, "advantage", "games")].iterrows()
    ]
    text = _standouts(named, len(seats), "seats", "differ from the table's mean")
    if seats.confounded.any():
        text += " The bots did not share the seats evenly, so this may be the bots' doing."
    return f"{text} Seat 0 starts.{_small(seats.games.max())}"


def on_first_round(spaces: pd.DataFrame) -> str:
    """Name the space that goes earliest in the first round, from `space_stats`."""
    common = spaces[(spaces["round"] == 1) & (spaces.use_rate >= 0.5)]
    if common.empty:
        return "No action space is taken in round 1 of half of the games."
    row = common.loc[common.turn.idxmin()]
    return (
        f"Of the spaces taken in round 1 of at least half of the games, **{plain(row.space)}** "
        f"goes earliest: at turn {bounded(row, 'turn', '.1f')} on average, taken "
        f"{counted(row.taken, 'time')}." + _small(row.taken)
    )


def on_comparison(comparison: Comparison) -> str:
    """Say how each contender did against the first."""
    table, first = comparison.against_first, plain(comparison.names[0])
    groups = {
        "Clearly better": table[table.clear & (table.points > 0)],
        "Clearly worse": table[table.clear & (table.points < 0)],
        "No clear difference": table[~table.clear],
    }
    text = f"Points a game against {first}, on the same {counted(comparison.deals, 'deal')}."
    for words, rows in groups.items():
        named = [f"**{plain(r.contender)}** {bounded(r, 'points')}" for _, r in rows.iterrows()]
        text += f" {words}: {listed(named)}." if named else ""
    return text + _small(comparison.deals)


def on_trade_offs(comparison: Comparison) -> str:
    """Say in which category each contender gained and lost most against the first."""
    first, lines = comparison.names[0], []
    table = comparison.categories.assign(deals=comparison.deals)
    table = table[table["first"] == first]
    table = table.assign(
        points=-table.points,
        points_low=-table.points_high,
        points_high=-table.points_low,
        clear=clear(table, "points", "deals"),
    )
    for name, own in table.groupby("second", sort=False):
        own = own[own.clear].sort_values("points")
        ends = {"gains": own[own.points > 0].tail(1), "loses": own[own.points < 0].head(1)}
        said = [
            f"{verb} most on {row.category.replace('_', ' ')}, {bounded(row, 'points')}"
            for verb, rows in ends.items()
            for _, row in rows.iterrows()
        ]
        lines.append(f"**{plain(name)}** {'; it '.join(said) or 'differs clearly in no category'}.")
    lead = f"Points against {plain(first)}, in {counted(comparison.deals, 'deal')}:"
    return f"{lead}\n\n{together(*lines)}"


def on_start_cards(found: StartCards | None, margin: float = USUAL_MARGIN) -> str:
    """Say whether the start cards differ, and whether all lie within `margin` of their mean."""
    if found is None:
        return "These games are too few to compare the nine start cards."
    differ, close = found.p < 1 - CONFIDENCE, found.bound <= margin
    verdict = {
        (False, True): f"are equivalent to within {margin} points",
        (True, True): f"differ, but by less than {margin} points from their mean",
        (True, False): "are not all alike",
        (False, False): f"are shown neither to differ nor to be equivalent within {margin} points",
    }[differ, close]
    p = "p < 0.001" if found.p < 0.001 else f"p = {found.p:.3f}"
    return (
        f"**The nine start cards {verdict}.** In {counted(found.games, 'game')}, the test that all "
        f"are alike gives {p}, and the equivalence test places each within {found.bound:.2f} "
        "points of their mean."
    )


def on_variants(variants: pd.DataFrame, measure: str, words: str) -> str:
    """Say which variants change "points" or "advantage", from `variant_effects`."""
    change = f"{measure}_change"
    found = variants[clear(variants, change, "games")].sort_values(change, ascending=False)
    named = [
        f"**{plain(row.variant)}** {bounded(row, change)} in {counted(row.games, 'pair')} of games"
        for _, row in found.iterrows()
    ]
    text = _standouts(named, len(variants), "variants", f"change {words}")
    margin = ((variants[f"{change}_high"] - variants[f"{change}_low"]) / 2).median()
    if pd.notna(margin):
        text += f" A typical change is known to within {margin:.1f} points."
    return text + _small(variants.games.min())


def on_players(standings: pd.DataFrame) -> str:
    """Name the player with the highest share of wins, from `Players.standings`."""
    known = standings[standings.contests > 0]
    if known.empty:
        return "No game has a known winner."
    best = known.loc[known.win_rate_low.idxmax()]
    return (
        f"**{plain(best.player)}** wins most often, judged by the lower bound: "
        f"{bounded(best, 'win_rate', '.0%')} of {counted(best.contests, 'game')}. "
        + _overlaps(known, "win_rate", best)
        + _small(best.contests)
    )


def _overlaps(table: pd.DataFrame, name: str, best: pd.Series) -> str:
    rivals = int((table[f"{name}_high"] >= best[f"{name}_low"]).sum()) - 1
    return f"That interval overlaps with {counted(rivals, 'other') if rivals else 'no other'}."


def _standouts(named: list[str], among: int, things: str, deed: str) -> str:
    if not named:
        return f"None of the {among} {things} is shown to {deed}."
    return f"Of {among} {things}, these clearly {deed}, in points: {'; '.join(named)}."


def _small(sample: float) -> str:
    return " The sample is small." if sample < SMALL_SAMPLE else ""
