"""Reads a game's starting position, as people type it."""

import ast
import re
from typing import NamedTuple, cast

from .faults import Refusal

TOKEN = re.compile(r"""\w*'(?:\\.|[^'\\])*'|\w*"(?:\\.|[^"\\])*"|-?[\w.]+|\S""")
PLAIN_MARKS = str.maketrans("\u2018\u2019\u201c\u201d\u2212", "''\"\"-")
OPENING = {"(", "[", "{"}
CLOSING = {")", "]", "}"}
SEPARATORS = {",", ";", "+"}
HOW_TO_WRITE = (
    "The starting position must be written as in Python, such as 11, (3, 5) or 'abc'."
    " A list such as [4, 7] is several games side by side."
)


class Start(NamedTuple):
    # What the text may mean, the likelier first. Each is a list of parts side by side.
    readings: list[list[object]]
    # Whether nothing in the text tells the readings apart, as in `5 8`.
    is_ambiguous: bool = False


def with_commas(tokens: list[str]) -> str:
    """Values may be set apart by spaces or lines too."""
    written: list[str] = []
    for token in tokens:
        follows_value = bool(written) and written[-1] not in (*OPENING, ",")
        if follows_value and token not in SEPARATORS | CLOSING:
            written.append(",")
        written.append("," if token in SEPARATORS else token)
    return "".join(written)


def values_in(tokens: list[str]) -> list[object]:
    # Python would read 1,000 as 1 and 0.
    if any(re.fullmatch(r"0\d+", token) for token in tokens):
        raise Refusal("Write each number of the start with no commas in it, and no leading zeros.")
    try:
        values: list[object] = ast.literal_eval(f"[{with_commas(tokens)}]")
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        raise Refusal(HOW_TO_WRITE) from None
    if not values or type(values) is not list:
        raise Refusal(HOW_TO_WRITE)
    return values


def read_start(text: str) -> Start:
    has_plain_quotes = "'" in text or '"' in text
    tokens = TOKEN.findall(text if has_plain_quotes else text.translate(PLAIN_MARKS))
    values = values_in(tokens)
    if "+" in tokens:
        # The stage writes parts side by side as 4 + 7.
        return Start([values])
    if len(values) > 1:
        return Start([[tuple(values)], values], is_ambiguous=True)
    if isinstance(values[0], list):
        parts = cast(list[object], values[0])
        return Start([parts, [tuple(parts)]])
    if isinstance(values[0], tuple):
        return Start([values, list(cast(tuple[object, ...], values[0]))])
    return Start([values])
