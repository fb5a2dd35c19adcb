"""Numbers as people type them into a score cell: "3+2", "51-6", "86+84+", "21,7"."""

import re
import unicodedata

_LONGEST = 200  # characters
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_NUMBER = r"(?:[0-9]{1,15}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})"
_SUM = re.compile(rf"[+-]? ?{_NUMBER}(?: ?[+-] ?[+-]? ?{_NUMBER})*(?: ?\+)?")
_EXPONENT = re.compile(rf"[+-]?{_NUMBER}[eE][+-]?[0-9]{{1,2}}")  # a spreadsheet's 3.6E+01
_TERM = re.compile(rf"([+\- ]*)({_NUMBER})")


def parse_sum(text: str) -> float | None:
    """Return the value of a number or of a sum of numbers, or None if the text is neither.

    A comma is a decimal mark. A leading "=" and a trailing "+" are ignored.

    >>> parse_sum("51-6"), parse_sum("21,7"), parse_sum("many")
    (45.0, 21.7, None)
    """
    if len(text) > _LONGEST:
        return None
    if not text.isascii():
        if any(unicodedata.category(sign) == "No" for sign in text):
            return None  # "3²" would turn into 32
        text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    text = " ".join(text.strip().removeprefix("'").removeprefix("=").split())
    if _EXPONENT.fullmatch(text):
        return round(float(text.replace(",", ".")), 10)
    if not _SUM.fullmatch(text):
        return None
    terms = _TERM.findall(text)
    total = sum((-1) ** signs.count("-") * float(n.replace(",", ".")) for signs, n in terms)
    return round(total, 10)  # so that 0.1+0.2 is 0.3
