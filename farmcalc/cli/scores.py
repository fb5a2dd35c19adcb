"""Showing scored games, for every command that ends in scores."""

import json
import sys
import textwrap
from collections.abc import Sequence

from rich.text import Text

from farmcalc.cli.output import complain, exit_status, out, print_heading
from farmcalc.drawing.score_pad import remarks, score_pad
from farmcalc.drawing.terminal import farms_text
from farmcalc.errors import InputError
from farmcalc.files.text import printable
from farmcalc.scoring.score import ScoredGame
from farmcalc.wording import counted

FORMAT_VERSION = 1
MOST_IN_FULL = 10


def show_games(
    games: Sequence[ScoredGame],
    as_json: bool = False,
    errors: Sequence[InputError] = (),
    details: bool = False,
) -> int:
    """Print games as score pads or as JSON, and return the exit status.

    `errors` tell what could not be read. Many games take a line each, unless
    `details` asks for all their pads.
    """
    if games and as_json:
        _print_json(games, errors)
    elif games:
        in_full = details or len(games) <= MOST_IN_FULL
        for game in games:
            (_print_in_full if in_full else _print_briefly)(game)
        _print_verdict(games, in_full)
    complain(*errors)
    return exit_status(errors, any(map(_is_faulty, games)))


def _is_faulty(game: ScoredGame) -> bool:
    return any(score.problems for score in game.players)


def _print_json(games: Sequence[ScoredGame], errors: Sequence[InputError]) -> None:
    """Print a game at a time, so that the whole document is never in memory."""
    indent = 2 if len(games) <= MOST_IN_FULL else None
    write = sys.stdout.write
    write(f'{{\n  "format_version": {FORMAT_VERSION},\n  "games": [')
    for index, game in enumerate(games):
        entry = {"label": game.label, "players": [score.to_dict() for score in game.players]}
        write(",\n" if index else "\n")
        write(textwrap.indent(json.dumps(entry, indent=indent), "    "))
    write(f'\n  ],\n  "errors": {json.dumps(list(map(str, errors)))}\n}}\n')


def _print_in_full(game: ScoredGame) -> None:
    if game.label:
        print_heading(game.label)
    if game.position:
        out.print(farms_text(game.position.farms, out.width), end="\n\n", soft_wrap=True)
    out.print(score_pad(game, out.width), end="\n\n", soft_wrap=True)
    lines = [line for score in game.players for line in remarks(score)]
    if lines:
        out.print(Text("\n").join(lines), end="\n\n", soft_wrap=True)


def _print_briefly(game: ScoredGame) -> None:
    ranked = sorted(game.players, key=lambda score: score.rank)
    totals = ", ".join(f"{score.name} {score.total}" for score in ranked)
    print(printable(f"{game.label}: {totals}" if game.label else totals))
    for score in game.players:
        for line in remarks(score, bonuses=False):
            out.print(Text("  ") + line, soft_wrap=True)


def _print_verdict(games: Sequence[ScoredGame], in_full: bool) -> None:
    faulty = sum(map(_is_faulty, games))
    if len(games) == 1:
        count = sum(len(score.problems) for score in games[0].players)
        verdict = f"{counted(count, 'problem') if count else 'No problems'} found."
    else:
        verdict = f"{len(games):,} games, {f'{faulty:,}' if faulty else 'none'} with problems."
    if not in_full:
        verdict = f"\n{verdict} Add --details to see each score pad."
    out.print(verdict, style="red" if faulty else "green", soft_wrap=True)
