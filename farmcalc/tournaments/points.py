"""From places to points."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from farmcalc.errors import InputError
from farmcalc.files.values import shown
from farmcalc.rules.farm import MOST_PLAYERS

Scheme = Mapping[int, Sequence[Fraction | int]]  # the points by place, for each size of table

OFFICIAL: Scheme = {4: (8, 5, 3, 1), 3: (7, 4, 2), 2: (7, 4)}

_NUMBER = re.compile(r"-?[0-9]{1,6}(\.[0-9]{1,4})?")


def split_points(ranks: Sequence[int], points: Sequence[Fraction | int]) -> list[Fraction]:
    """Return each player's points. Those who share a place split the points of those they cover."""
    return [
        Fraction(sum(points[rank - 1 : rank - 1 + ranks.count(rank)]), ranks.count(rank))
        for rank in ranks
    ]


def scheme_with(rows: Iterable[str], base: Scheme = OFFICIAL) -> Scheme:
    """Return a scheme in which each row, such as "10/6/3/1", serves the tables of its length."""
    scheme = dict(base)
    for row in rows:
        words = re.split(r"[\s/;]+" if re.search("[/;]", row) else r"[\s,]+", row.strip())
        words = [word.replace(",", ".") for word in words]
        if not 2 <= len(words) <= MOST_PLAYERS or not all(map(_NUMBER.fullmatch, words)):
            raise InputError(
                f"{shown(row)} is no row of points; give one number for each of 2 to "
                f"{MOST_PLAYERS} places, as in 8/5/3/1"
            )
        points = [Fraction(word) for word in words]
        if points != sorted(points, reverse=True):
            raise InputError(f"the points {row} favour a worse place; begin with the winner's")
        scheme[len(points)] = tuple(points)
    return dict(sorted(scheme.items(), reverse=True))


def scheme_rows(scheme: Scheme) -> list[str]:
    """Return a scheme as `scheme_with` reads it."""
    return ["/".join(str(number(points)) for points in row) for row in scheme.values()]


def number(points: Fraction | int) -> int | float:
    """Return points for display. Ranking uses the exact fractions."""
    return int(points) if points == int(points) else round(float(points), 4)
