"""Laying out the review of a game as one HTML page."""

import base64
import hashlib
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from farmcalc import __version__
from farmcalc.drawing import art
from farmcalc.drawing.score_pad import category_label
from farmcalc.drawing.svg import Album, icon_svg
from farmcalc.files.text import printable
from farmcalc.results.logged import LoggedGame
from farmcalc.review import story
from farmcalc.review.charts import Chart, Point, times
from farmcalc.review.judging import NOTICEABLE, Verdict, costliest
from farmcalc.rules.farm import HARVEST_ROUNDS
from farmcalc.rules.goods import NAMES, good_named, name_of
from farmcalc.rules.points import CATEGORIES

FORMAT_VERSION = 1

_GAPS_NAMED = 3


def render(game: LoggedGame, verdicts: Sequence[Verdict], caveat: str) -> str:
    """Return the page. Every text of the game is escaped; only our own drawings are markup."""
    rounds = [position.round for position in game.positions]
    points = game.points_by_round()
    seats = range(len(game.scores))
    album = Album()
    farms = [
        [Markup(album.farm(position.farms[seat], scores[seat].total)) for seat in seats]
        for position, scores in zip(game.positions, points, strict=True)
    ]
    totals: list[list[Point]] = [
        [(round - 0.5, scores[seat].total) for round, scores in zip(rounds, points, strict=True)]
        for seat in seats
    ]
    script = _asset("page.js")
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(category=category_label, goods=_goods, signed=_signed)
    page = environment.from_string(_asset("page.html.jinja")).render(
        game=game,
        names=[printable(name) for name in game.names],
        headline=printable(_headline(game)),
        players=[_player(game, verdicts, seat) for seat in seats],
        rounds=rounds,
        harvests=HARVEST_ROUNDS,
        points=points,
        categories=[name for name in CATEGORIES if name in game.scores[0].categories],
        farms=farms,
        definitions=Markup(album.definitions()),
        icons={NAMES[good]: Markup(icon_svg(shapes)) for good, shapes in art.GOODS.items()},
        totals=Chart(totals, rounds),
        verdicts=verdicts,
        caveat=caveat,
        noticeable=NOTICEABLE,
        **_evaluation(game, verdicts, rounds),
        style=Markup(_asset("page.css")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        generator=f"farmcalc {__version__}, review format {FORMAT_VERSION}",
    )
    return _unindented(page) + "\n"


def _asset(name: str) -> str:
    """Return a file without its indentation, as the finished page has none."""
    return _unindented(files(__package__).joinpath(name).read_text(encoding="utf-8"))


def _unindented(text: str) -> str:
    return "\n".join(line.strip() for line in text.split("\n") if line.strip())


def _headline(game: LoggedGame) -> str:
    ranked = sorted(game.scores, key=lambda score: score.rank)
    winners = [score.name for score in ranked if score.rank == 1]
    if not game.decided:
        return f"An unfinished game, in round {game.positions[-1].round}"
    if len(ranked) == 1:
        return f"{ranked[0].name} scores {ranked[0].total}"
    if len(winners) > 1:
        outcome = "win as a team" if ranked[0].team and len(winners) == 2 else "share the win"
        return f"{' and '.join(winners)} {outcome}"
    if not game.complete:
        return f"{ranked[0].name} wins a conceded game"
    if ranked[0].total == ranked[1].total:
        return f"{ranked[0].name} wins on the tie-break"
    return f"{ranked[0].name} wins, {ranked[0].total} to {ranked[1].total}"


def _player(game: LoggedGame, verdicts: Sequence[Verdict], seat: int) -> dict[str, Any]:
    score, winner = game.scores[seat], min(game.scores, key=lambda score: score.rank)
    gaps: Counter[str] = Counter()
    for category, points in score.categories.items():
        subject = "rooms" if category.endswith("_rooms") else category  # A house is one or other.
        gaps[subject] += points - winner.categories.get(category, 0)
    widest = sorted(gaps.items(), key=lambda item: item[1])[:_GAPS_NAMED]
    return {
        "seat": seat,
        "score": score,
        "gaps": [(subject, gap) for subject, gap in widest if gap < 0],
        "milestones": story.milestones(game, seat),
        "accounts": story.accounts(game, seat),
        "food": story.food_by_round(game, seat),
        "cards": story.card_yields(game, seat),
        "unplayed": story.unplayed(game, seat),
        "losses": [verdict.loss for verdict in verdicts if verdict.seat == seat],
    }


def _evaluation(game: LoggedGame, verdicts: Sequence[Verdict], rounds: list[int]) -> dict[str, Any]:
    """Return the chart of expected scores, and the costliest turns with their times on it."""
    if not verdicts:
        return {"evaluation": None, "mistakes": []}
    timed = list(zip(times(verdicts), verdicts, strict=True))
    lines = [
        [(time, verdict.expected) for time, verdict in timed if verdict.seat == seat]
        + ([(rounds[-1], score.total)] if game.complete else [])
        for seat, score in enumerate(game.scores)
    ]
    worst = [verdict for seat in range(len(lines)) for verdict in costliest(verdicts, seat)]
    mistakes = sorted((pair for pair in timed if pair[1] in worst), key=lambda pair: -pair[1].loss)
    return {"evaluation": Chart(lines, rounds), "mistakes": mistakes}


def _goods(amounts: dict[str, int]) -> str:
    return ", ".join(f"{n}\u00a0{name_of(good_named(good), n)}" for good, n in amounts.items())


def _signed(number: float, digits: int = 0) -> str:
    return f"{number:.{digits}f}".replace("-", "−")
