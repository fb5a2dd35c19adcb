"""Farms and scores as pieces of HTML, for notebooks. All text is escaped."""

import base64
from collections.abc import Sequence
from html import escape

from farmcalc.drawing.score_pad import category_label, remarks
from farmcalc.drawing.svg import farm_svg
from farmcalc.files.text import printable
from farmcalc.rules.points import CATEGORIES
from farmcalc.scoring.score import Score, ScoredGame

_PLAIN = 'class="tex2jax_ignore mathjax_ignore"'  # Jupyter would take $...$ for a formula.


def row_of(pieces: Sequence[str]) -> str:
    """Return pieces of HTML side by side, as far as they fit."""
    cells = "".join(f'<div style="flex:1 1 280px;max-width:440px">{p}</div>' for p in pieces)
    return f'<div {_PLAIN} style="display:flex;flex-wrap:wrap;gap:16px">{cells}</div>'


def captioned(svg: str, lines: Sequence[str] = ()) -> str:
    """Return a picture that fits its place, under lines of which the first is bold."""
    texts = [escape(printable(line)) for line in lines]
    caption = "<br>".join([f"<b>{texts[0]}</b>", *texts[1:]]) if texts else ""
    # Notebook viewers strip an <svg> element, but show it as an image.
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    picture = f'<img alt="A farm" style="max-width:100%" src="{source}">' if svg else ""
    return f"<div {_PLAIN}>{caption}</div>{picture}"


def pad_html(scores: Sequence[Score]) -> str:
    """Return the score pad, with the players' bonuses, problems and notes under it."""
    rows: list[tuple[str, str, list[object]]] = [("th", "", [score.name for score in scores])]
    rows += [
        ("td", category_label(name), [score.categories.get(name, "") for score in scores])
        for name in CATEGORIES
        if any(name in score.categories for score in scores)
    ]
    rows.append(("th", "Total", [score.total for score in scores]))
    if len(scores) > 1:
        rows.append(("td", "Rank", [score.rank for score in scores]))
    table = ""
    for tag, label, values in rows:
        texts = [escape(printable(str(value))) for value in (label, *values)]
        cells = [f'<{tag} style="padding:2px 10px;text-align:right">{t}</{tag}>' for t in texts]
        table += f"<tr>{''.join(cells)}</tr>"
    notes = "".join(f"<li>{escape(line.plain)}</li>" for s in scores for line in remarks(s))
    return f'<div {_PLAIN} style="line-height:1.4"><table>{table}</table><ul>{notes}</ul></div>'


def game_html(game: ScoredGame) -> str:
    """Return the farms, where they are known, over the score pad."""
    farms = zip(game.position.farms if game.position else [], game.players, strict=False)
    pictures = [captioned(farm_svg(farm, score.total)) for farm, score in farms]
    return row_of(pictures) + pad_html(game.players)
