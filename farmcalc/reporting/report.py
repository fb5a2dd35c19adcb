"""One report on whatever some results hold."""

from pathlib import Path

from farmcalc.errors import InputError
from farmcalc.files.text import FilePath
from farmcalc.reporting import sections, verdicts
from farmcalc.reporting.markdown import Page
from farmcalc.stats.cards import card_stats, confounding
from farmcalc.stats.comparison import comparison_of
from farmcalc.stats.sources import ONE_GAME_A_DEAL, Source, games_per_deal, opened


def write_report(source: Source, out: FilePath) -> Path:
    """Write a batch's or imported games' findings to README.md in `out`, and return that file."""
    return report_on(source).save(Path(out) / "README.md")


def report_on(source: Source) -> Page:
    results = opened(source)
    if not len(results):
        raise InputError(f"{results.folder or 'the results'}: there is no game to report on")
    page = Page("Report")
    page.add(verdicts.on_games(results), sections.INTERVALS)
    if games_per_deal(results) > 1:
        comparison = comparison_of(results)
        sections.contenders(page, comparison, "The comparison", "contenders")
        sections.trade_offs(page, comparison)
        page.add(ONE_GAME_A_DEAL)
    elif results.players.bot.notna().all():
        sections.bots(page, results)
    else:
        sections.players(page, results)
    sections.seats(page, results)
    if results.cards.dealt.eq(True).any() and not (cards := card_stats(results)).empty:
        sections.card_power(page, cards)
        sections.card_effects(page, cards, confounding(results))
        sections.pairs(page, results)
        sections.categories(page, results)
    sections.spaces(page, results)
    if not results.special_actions.empty:
        sections.special_actions(page, results)
        sections.start_cards(page, results)
    return page
