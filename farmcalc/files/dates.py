"""Dates as people write them."""

import datetime
import re

_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})(?!\d)")


def day_in(value: object) -> str | None:
    """Return a date as in 2024-03-31, or None if it is none or could mean two days.

    >>> [day_in(text) for text in ("2.3.2024", "3/31/2024", "2/3/2024")]
    ['2024-03-02', '2024-03-31', None]
    """
    text = str(value).strip() if isinstance(value, str | datetime.date) else ""
    readings = []
    if found := _YEAR_FIRST.match(text):
        readings = [(found[1], found[2], found[3])]
    elif found := _YEAR_LAST.match(text):
        first, mark, second, year = found.groups()
        readings = [(year, second, first)] + [(year, first, second)] * (mark != ".")
    days = set()
    for reading in readings:
        try:
            days.add(datetime.date(*map(int, reading)).isoformat())
        except ValueError:
            continue
    return days.pop() if len(days) == 1 else None
