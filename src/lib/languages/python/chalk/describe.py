"""Texts for a program's values and keys. They are made once its output is complete."""

import itertools
import math
from array import array
from collections import Counter
from collections.abc import Collection, Container, Iterable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, cast

from .containers import CHANGEABLE, contents_of, fields_of, is_program_object, kind_of
from .keys import ObjectKey

# A text, with the id of each container that changed during the run in place of its own text.
type Template = list[str | int]

LONGEST_TEXT = 500
LONGEST_KEY = 100
MOST_ITEMS = 100
FEW_ITEMS = 3
MOST_DEPTH = 4
MOST_DIGITS = 100
MOST_INDICES = 8
# Once all texts together are this long, containers are written with a few items only.
MOST_CHARACTERS = 5_000_000
SMALL_TYPES = {bool, float, type(None)}


class Brackets(NamedTuple):
    opening: str
    closing: str
    empty: str


def brackets_of(value: object) -> Brackets:
    if isinstance(value, tuple):
        return Brackets("(", ")", "()")
    if isinstance(value, (set, frozenset)):
        return Brackets("{", "}", "set()")
    if isinstance(value, CHANGEABLE):
        return Brackets("{", "}", "{}") if isinstance(value, dict) else Brackets("[", "]", "[]")
    name = type(value).__name__[:LONGEST_KEY]
    return Brackets(f"{name}(", ")", f"{name}()")


def truncate(text: str, longest: int = LONGEST_TEXT) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def is_huge(value: int) -> bool:
    return abs(value) >= 10**MOST_DIGITS


def integer_text(value: int) -> str:
    """A huge integer is rounded. `head.py` sends its digits separately."""
    if not is_huge(value):
        return str(value)
    exponent = math.log10(abs(value))
    mantissa = min(10 ** (exponent % 1), 9.9999)
    return f"{'-' if value < 0 else ''}{mantissa:.4f}e+{int(exponent)}"


def are_small_numbers(values: list[object]) -> bool:
    if not values or not {int, float, bool}.issuperset(map(type, values)):
        return False
    return max(map(abs, cast(list[float], values))) < 2**63


def node_text(value: object) -> str | None:
    """A node of the program's own `TreeNode` or `ListNode` is written as LeetCode's is here."""
    if type(value).__name__ not in ("TreeNode", "ListNode"):
        return None
    held = fields_of(value).get("val")
    return f"node({held})" if type(held) is int and abs(held) < 2**53 else None


def custom_text(value: object) -> str | None:
    """A value's `str`, or `None` if that fails or holds an address, which differs between runs."""
    try:
        text = str(value)
    except Exception:
        return None
    return node_text(value) if text.startswith("<") and " at 0x" in text else truncate(text)


def number_of(value: object) -> float | None:
    """The number that a value stands for, which colours its cell and judges a prediction."""
    if not isinstance(value, (int, Fraction, Decimal)):
        return None
    try:
        number = float(value)
    except Exception:
        return None
    return number if math.isfinite(number) else None


class Describer:
    def __init__(self, changed_ids: Container[int] = ()) -> None:
        self._changed_ids = changed_ids
        self._characters = 0
        # The labels, such as `Node#2`, of the objects that are keys, by id.
        self._labels: dict[int, str] = {}
        self.labelled_objects: list[object] = []
        self._label_counts = Counter[str]()
        # The keys and the parts of keys that have been given each text.
        self._keys_by_text: dict[str, list[object]] = {}
        self._final_labels: dict[int, str] = {}

    def template_of(self, value: object, depth: int = 0) -> Template:
        if id(value) in self._labels:
            return [self._labels[id(value)]]
        if id(value) in self._changed_ids:
            return [id(value)]
        if type(value) is int:
            return [integer_text(value)]
        if type(value) is str:
            return [truncate(repr(value[:LONGEST_TEXT]))]
        if type(value) is Fraction:
            return ["/".join(map(integer_text, value.as_integer_ratio())).removesuffix("/1")]
        if isinstance(value, (*CHANGEABLE, tuple, frozenset)):
            return self._items_template(value, depth)
        if is_program_object(value):
            # The object's `str` would show its containers as they are at the end of the run.
            has_changed = any(id(field) in self._changed_ids for field in contents_of(value)[1])
            text = None if has_changed else custom_text(value)
            return [text] if text is not None else self._items_template(value, depth)
        return [custom_text(value) or f"<{type(value).__name__}>"]

    def _items(self, value: object, most: int) -> tuple[Iterable[object], list[object], int]:
        if isinstance(value, (tuple, frozenset, array)):
            items = cast(Collection[object], value)
            return itertools.count(), list(itertools.islice(items, most)), len(items)
        keys, values = contents_of(value)
        return keys, list(itertools.islice(values, most)), len(values)

    def _items_template(self, value: object, depth: int) -> Template:
        opening, closing, empty = brackets_of(value)
        most = (
            MOST_ITEMS >> (2 * depth) if self._characters < MOST_CHARACTERS else FEW_ITEMS >> depth
        )
        keys, items, count = self._items(value, most if depth < MOST_DEPTH else 0)
        if count == 0:
            return [empty]
        if count > MOST_ITEMS // 2 and items and isinstance(items[0], CHANGEABLE):
            items = items[:FEW_ITEMS]
        if type(value) is tuple and count == 1:
            closing = ",)"
        kind = "list" if isinstance(value, (tuple, frozenset)) else kind_of(value)
        if kind == "list" and are_small_numbers(items):
            rest = ", …" if len(items) < count else ""
            return self._joined([opening, ", ".join(map(repr, items)), rest, closing])
        parts: Template = []
        for key, item in zip(keys, items, strict=False):
            if kind == "dict":
                parts += (self.text_of(key, depth + 1), ": ")
            elif kind == "object":
                parts.append(f"{key}=")
            if type(item) in SMALL_TYPES or (type(item) is int and -(2**63) < item < 2**63):
                parts.append(f"{item}, ")
            else:
                parts += (*self.template_of(item, depth + 1), "", ", ")
        if len(items) < count:
            parts.append("…, ")
        parts[-1] = str(parts[-1]).removesuffix(", ")
        return self._joined([opening, *parts, closing])

    def _joined(self, parts: Template) -> Template:
        joined: Template = []
        for is_text, group in itertools.groupby(parts, lambda part: type(part) is str):
            pieces = list(group)
            joined += [truncate("".join(cast(list[str], pieces)))] if is_text else pieces
        self._characters += sum(len(part) for part in joined if type(part) is str)
        return joined

    def text_of(self, value: object, depth: int = 0) -> str:
        return self.text_in(self.template_of(value, depth))

    def text_in(self, template: Template) -> str:
        return truncate("".join(part if isinstance(part, str) else "[…]" for part in template))

    def label_of(self, key: object) -> int | str:
        """A key, or one part of it, as an index. Two that differ never get the same text."""
        if type(key) is int and abs(key) < 2**53:
            return key
        if id(key) in self._final_labels:
            return self._final_labels[id(key)]
        if is_program_object(key) and id(key) not in self._labels and custom_text(key) is None:
            name = type(key).__name__[:LONGEST_KEY]
            self._label_counts[name] += 1
            self._labels[id(key)] = f"{name}#{self._label_counts[name]}"
        text = custom_text(key) if is_program_object(key) else None
        text = truncate(text or self.text_of(key), LONGEST_KEY)
        same_text_keys = self._keys_by_text.setdefault(text, [])
        # A tree may have thousands of nodes with one text, and each is equal only to itself.
        rivals = [] if is_program_object(key) and not has_own_equality(key) else same_text_keys
        index = next(
            (position for position, earlier in enumerate(rivals) if is_same(earlier, key)),
            len(same_text_keys),
        )
        if index == len(same_text_keys):
            same_text_keys.append(key)
        label = text if index == 0 else f"{text}#{index + 1}"
        if is_program_object(key):
            self._labels[id(key)] = self._final_labels[id(key)] = label
            self.labelled_objects.append(key)
        return label

    def describe_key(self, key: object) -> dict[str, object]:
        """A tuple may be an index on each of several axes. `objects` are parts such as `self`."""
        if not isinstance(key, tuple) or not 0 < len(key) <= MOST_INDICES:
            return {"whole": self.label_of(key)}
        parts = cast(tuple[object, ...], key)
        described: dict[str, object] = {"parts": [self.label_of(part) for part in parts]}
        objects = [
            position
            for position, part in enumerate(parts)
            if is_program_object(part) or type(part) is ObjectKey
        ]
        if objects:
            described["objects"] = objects
        return described


def has_own_equality(value: object) -> bool:
    return any("__eq__" in vars(owner) for owner in type(value).__mro__[:-1])


def is_same(first: object, second: object) -> bool:
    try:
        return first is second or bool(first == second)
    except Exception:
        return False
