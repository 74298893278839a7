"""What the memos that a request adds have in common: their keys, and when they must be emptied."""

from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from types import CodeType, FunctionType
from typing import cast

from .describe import Describer
from .keys import PLAIN_TYPES, ObjectKey, TextKey


def is_immutable(value: object) -> bool:
    if type(value) is tuple:
        return all(map(is_immutable, cast(tuple[object, ...], value)))
    return type(value) in PLAIN_TYPES or type(value) is Fraction


def names_used_by(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_used_by(constant)


def surroundings_of(function: FunctionType) -> list[object]:
    """The values of the global variables and the enclosing variables that a function names."""
    values: list[object] = list(map(function.__globals__.get, names_used_by(function.__code__)))
    for cell in function.__closure__ or ():
        try:
            values.append(cell.cell_contents)
        except ValueError:
            values.append(None)
    return values


class AddedMemos:
    def __init__(self) -> None:
        # How many calls with an added memo are under way.
        self.depth = 0
        # Each of these empties a memo that holds something.
        self.clearers: set[Callable[[], None]] = set()
        # What the last outermost call depended on, if none of that can change.
        self._surroundings: list[object] | None = None
        # Each argument that has a stand-in is kept with it, so that no other gets its id.
        self._stand_ins: dict[int, tuple[object, ObjectKey]] = {}
        self._stand_ins_by_contents: dict[Hashable, ObjectKey] = {}
        self._describer = Describer()

    def start_outermost_call(self, function: FunctionType, wrapper: object) -> None:
        surroundings = [function, *surroundings_of(function)]
        earlier = self._surroundings
        if earlier is None or list(map(id, earlier)) != list(map(id, surroundings)):
            for clear in self.clearers:
                clear()
            self.clearers.clear()
            self._stand_ins.clear()
        is_steady = all(value is wrapper or is_immutable(value) for value in surroundings[1:])
        self._surroundings = surroundings if is_steady else None

    def note_result(self, value: object) -> None:
        if type(value) is not int and not is_immutable(value):
            self._surroundings = None

    def stand_in(self, argument: object) -> object:
        """A key that is equal only for equal arguments. It runs none of the program's code."""
        if type(argument) is int or type(argument) is str:
            return argument
        if type(argument) is tuple:
            return tuple(map(self.stand_in, cast(tuple[object, ...], argument)))
        if is_immutable(argument):
            return TextKey(repr(argument))
        self._surroundings = None
        if id(argument) not in self._stand_ins:
            self._stand_ins[id(argument)] = (argument, self._new_stand_in(argument))
        return self._stand_ins[id(argument)][1]

    def _new_stand_in(self, argument: object) -> ObjectKey:
        """A list or a set goes by its items, and any other object by its identity."""
        if type(argument) not in (list, set, frozenset):
            return ObjectKey(type(argument).__name__)
        items = list(cast(list[object], argument))
        contents = (type(argument), *map(self.stand_in, items))
        if contents not in self._stand_ins_by_contents:
            is_plain = all(map(is_immutable, items))
            text = self._describer.text_of(argument) if is_plain else "[…]"
            self._stand_ins_by_contents[contents] = ObjectKey(text)
        return self._stand_ins_by_contents[contents]
