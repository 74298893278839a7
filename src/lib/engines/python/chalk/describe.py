"""Short texts for a program's values. They are made after its output is complete."""

import itertools
import math
from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from typing import cast

LONGEST = 60
MOST_ITEMS = 8
MOST_DIGITS = 30
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}"}


def whole_text(value: int) -> str:
    if abs(value) < 10**MOST_DIGITS:
        return str(value)
    power = math.log10(abs(value))
    return f"{'-' if value < 0 else ''}{10 ** (power % 1):.4f}e+{int(power)}"


def text_of(value: object, depth: int = 0) -> str:
    if type(value) is int:
        text = whole_text(value)
    elif type(value) is Fraction:
        text = "/".join(map(whole_text, value.as_integer_ratio())).removesuffix("/1")
    elif type(value) is Decimal:
        text = str(value)
    elif type(value) is str:
        text = repr(value[:LONGEST])
    elif isinstance(value, dict):
        text = "{…}"
    elif marks := BRACKETS.get(type(value)):
        items = cast(Collection[object], value)
        shown = [
            text_of(one, depth + 1) for one in itertools.islice(items, MOST_ITEMS * (depth < 2))
        ]
        text = marks[0] + ", ".join(shown + ["…"] * (len(items) > len(shown))) + marks[1]
    else:
        text = own_text(value)
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def own_text(value: object) -> str:
    try:
        text = str(value)
    except Exception:
        text = "<"
    # Python's own words for an object hold its address, which differs from run to run.
    return f"<{type(value).__name__}>" if text.startswith("<") else text


def number_of(value: object) -> float | None:
    """For a cell's colour, and for judging a prediction."""
    if not isinstance(value, (int, Fraction, Decimal)):
        return None
    try:
        number = float(value)
    except (OverflowError, ValueError):
        return None
    return number if math.isfinite(number) else None


def parts_of(key: object) -> list[int | str]:
    """A key as indices: a tuple has several. An object such as `self` is no index."""
    if isinstance(key, tuple):
        parts = [
            part if type(part) is int and abs(part) < 2**53 else text_of(part)
            for part in cast(tuple[object, ...], key)
        ]
        return [part for part in parts if not str(part).startswith("<")][:MOST_ITEMS] or ["()"]
    return parts_of((key,))
