"""Reading files as people really save them, within limits, and writing them safely."""

import codecs
import gzip
import io
import json
import math
import os
import re
import tomllib
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from farmcalc.errors import InputError

FilePath = str | os.PathLike[str]

MEGABYTE = 1 << 20
DEFAULT_LIMIT = 64 * MEGABYTE
ANY_SIZE = 1 << 62  # for a look at the start of a file, whose reader has its own limit
MOST_DIGITS = 100

_SYNTAX_HINT = "look for a missing comma, quote or bracket"
_NO_BREAK_HINT = "replace the no-break spaces, as web pages have them, with ordinary ones"
_TOML_HINTS = [("[“”„]", 'use straight quotes (")'), ("\u00a0", _NO_BREAK_HINT)]
_LONG_DOTTED_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:\\.|[^"\\])*+"|'[^']*+')[ \t]*+){100}"""
)
_GZIP = b"\x1f\x8b"
_BOMS = [
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def read_bytes(path: FilePath, limit: int = DEFAULT_LIMIT) -> bytes:
    """Return a file's content, unpacked if it is gzipped. More than `limit` bytes is refused."""
    with _opened(path, limit) as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise _too_large(path, limit)
    return data


def read_text(path: FilePath, limit: int = DEFAULT_LIMIT) -> str:
    """Return a file's text, whatever its encoding, with "\\n" at the ends of lines."""
    return decode(read_bytes(path, limit))


def read_start(path: FilePath, length: int, limit: int = DEFAULT_LIMIT) -> bytes:
    """Return the first bytes of a file, to tell its format by."""
    with _opened(path, limit) as file:
        return file.read(length)


def read_lines(path: FilePath, limit: int, line_limit: int) -> Iterator[str]:
    """Yield the lines of `read_text` one by one, without holding the file in memory."""
    with _opened(path, limit) as file:
        encoding = _encoding(file.peek(64))
        errors = "surrogateescape" if encoding == "utf-8" else "replace"
        with io.TextIOWrapper(file, encoding, errors) as text:
            total = 0
            while line := text.readline(line_limit + 1):
                total += len(line)
                if total > limit:
                    raise _too_large(path, limit)
                if len(line) > line_limit:
                    raise _too_large(path, line_limit, "a line")
                if not line.isascii() and _NOT_UTF8.search(line):
                    line = decode(line.encode(encoding, errors))
                yield line.removeprefix("\ufeff")


def decode(data: bytes) -> str:
    """Return the text in bytes of UTF-8, UTF-16, UTF-32 or Windows-1252."""
    encoding = _encoding(data[:64])
    try:
        text = data.decode(encoding, "strict" if encoding == "utf-8" else "replace")
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """Return a user's text without the characters that steer a terminal or break XML."""
    return _UNPRINTABLE.sub(" ", text)


def parse_json(text: str, where: str) -> Any:
    """Parse JSON. `where` names the file, and the line if the text is one line of it."""
    try:
        return json.loads(
            text,
            parse_int=_integer,
            parse_float=_finite,
            parse_constant=_finite,
            object_pairs_hook=_table,
        )
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text.rstrip() else ""
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(
            f"{where}: {line}column {error.colno}: not valid JSON "
            f"({cause[0].lower()}{cause[1:]}); {_json_hint(text, error.pos)}"
        ) from None
    except RecursionError:
        raise InputError(f"{where}: the JSON is nested too deeply") from None
    except ValueError as error:
        raise InputError(f"{where}: {error}") from None


def parse_toml(text: str, where: str) -> dict[str, Any]:
    """Parse TOML. `where` names the file."""
    try:
        if _LONG_DOTTED_KEY.search(text):  # The parser takes minutes over these.
            raise RecursionError
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        hint = next((hint for marks, hint in _TOML_HINTS if re.search(marks, text)), _SYNTAX_HINT)
        raise InputError(f"{where}: not valid TOML: {error}; {hint}") from None
    except RecursionError:
        raise InputError(f"{where}: the TOML is nested too deeply") from None
    except ValueError:
        raise InputError(f"{where}: a number has too many digits") from None


def write_atomically(path: FilePath, text: str | bytes) -> None:
    """Write bytes or UTF-8 text so that the file is never half written, even after a crash."""
    data = text.encode() if isinstance(text, str) else text
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or device stays one
            Path(path).write_bytes(data)
            return
        try:
            with open(draft, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


@contextmanager
def _opened(path: FilePath, limit: int) -> Iterator[io.BufferedReader | gzip.GzipFile]:
    try:
        with open(path, "rb") as file:
            if os.fstat(file.fileno()).st_size > limit:
                raise _too_large(path, limit)
            yield gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP) else file
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{path}: the gzip file is damaged or cut short") from None
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file") from None
    except IsADirectoryError:
        raise InputError(f"{path}: this is a folder; name the files in it") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def _too_large(path: FilePath, limit: int, what: str = "the content") -> InputError:
    size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit} bytes"
    return InputError(f"{path}: {what} is larger than the limit of {size}; split the file")


def _encoding(start: bytes) -> str:
    for mark, encoding in _BOMS:
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by a zero beside each Latin letter.
    for zeros, letters, encoding in [
        (start[1:64:2], start[0:64:2], "utf-16-le"),
        (start[0:64:2], start[1:64:2], "utf-16-be"),
    ]:
        if zeros.count(0) * 2 > len(zeros) and 0 not in letters:
            return encoding
    return "utf-8"


def _integer(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise ValueError(f"a number has more than {MOST_DIGITS} digits")
    return int(digits)


def _finite(digits: str) -> float:
    number = float(digits)
    if not math.isfinite(number):
        raise ValueError(f"{digits[:20]} is not a usable number")
    return number


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise ValueError(f"the key {key[:40]!r} is given twice in one object; keep one")
    return table


def _json_hint(text: str, position: int) -> str:
    found = text[position:].lstrip()[:1]
    if not found:
        return "the text ends too early"
    if found in "'‘’“”„":
        return 'JSON needs straight double quotes (")'
    if found in "]}" and text[:position].rstrip().endswith(","):
        return "remove the comma before the closing bracket"
    if text[position] == "\u00a0":
        return _NO_BREAK_HINT
    return "JSON has no comments; remove this one" if found in "/#" else _SYNTAX_HINT
