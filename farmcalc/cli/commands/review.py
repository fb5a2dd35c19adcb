"""`farmcalc review`: one game as a web page."""

from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli.options import JsonFlag
from farmcalc.cli.output import FAULT, out, print_json, wrote
from farmcalc.errors import InputError
from farmcalc.files.text import ANY_SIZE, printable, read_start

_OUR_MARK = b'name="generator" content="farmcalc'


def command(
    file: Annotated[
        Path,
        typer.Argument(metavar="GAME", help="A record, a Board Game Arena replay, or a batch."),
    ],
    page: Annotated[
        Path | None,
        typer.Option(
            "--out", metavar="FILE", help="The page to write. By default NAME-review.html, here."
        ),
    ] = None,
    number: Annotated[
        int | None,
        typer.Option(
            "--game", metavar="N", min=0, help="Which game: from 1 in a file, from 0 in a batch."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a page to step through a game, with its scores, goods, cards and costliest moves."""
    from farmcalc.review import review_game
    from farmcalc.review.judging import costliest

    stem = Path(file.absolute().name.removesuffix(".gz")).stem
    page = page or Path(f"{stem}{'' if number is None else f'-{number}'}-review.html")
    if page.is_file() and _OUR_MARK not in read_start(page, 1000, ANY_SIZE):
        raise InputError(f"{page}: is there already, and is no review; choose another with --out")
    review = review_game(file, number)
    review.save(page)
    scores = review.game.scores
    if as_json:
        print_json({**review.to_dict(), "page": str(page)})
    else:
        lines = []
        for seat, score in enumerate(scores):
            lines.append(f"{score.name}: {score.total} points, rank {score.rank}")
            lines += [f"  problem: {problem.message}" for problem in score.problems]
            lines += [
                f"  round {verdict.round}: {', '.join(verdict.played)} lost {verdict.loss:.1f} "
                f"against {', '.join(verdict.better)}"
                for verdict in costliest(review.verdicts, seat)
            ]
        for line in filter(None, [*lines, review.caveat]):
            out.print(printable(line), soft_wrap=True)
    wrote(page)
    raise typer.Exit(FAULT if any(score.problems for score in scores) else 0)
