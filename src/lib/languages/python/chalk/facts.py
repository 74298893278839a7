"""What each container held before its first change."""

from collections.abc import Collection, Container, Iterator
from itertools import islice
from typing import NamedTuple, cast

from .containers import CHANGEABLE, contents_of, is_a, length_of

# The values that cells began with are left out past this many.
MOST_INITIAL_CELLS = 2_500_000
# A table may have a million rows, so only so many of those that the run never reached are told of.
MOST_UNREACHED = 2000
MOST_UNREACHED_EACH = 200


class InitialCells(NamedTuple):
    container: object
    length: int
    keys: list[object]
    values: list[object]
    # Its one value is that of every cell.
    is_fill: bool


def is_filled_with_one_number(values: Collection[object]) -> bool:
    if type(values) is not list or not values:
        return False
    first = values[0]
    kinds = {type(first)}
    is_number = kinds <= {int, float, bool}
    return is_number and set(map(type, values)) == kinds and values.count(first) == len(values)


class Facts:
    def __init__(self) -> None:
        # The containers, in the order of their facts.
        self.containers: list[object] = []
        # By container: its length, and its keys and values. A fill has no keys, and one value.
        self._contents: list[tuple[int, list[object] | None, list[object]]] = []
        self._cells = 0

    def note_length(self, box: object) -> None:
        self.containers.append(box)
        self._contents.append((length_of(box), [], []))

    def note_contents(self, box: object) -> int:
        """Gives the container's length."""
        keys, values = contents_of(box)
        length = len(values)
        self.containers.append(box)
        if is_filled_with_one_number(values):
            self._contents.append((length, None, [next(iter(values))]))
        elif self._cells + length <= MOST_INITIAL_CELLS:
            self._cells += length
            self._contents.append((length, list(islice(keys, length)), list(values)))
        else:
            self._contents.append((length, [], []))
        return length

    def initial_cells(self, reached: Container[int], is_whole: bool) -> Iterator[InitialCells]:
        """
        `reached` has the ids of the objects that the run met. If the run was logged to its end,
        the rows that it never reached are as they began, and some of those are given too.
        """
        known = set(map(id, self.containers))
        allowance = MOST_UNREACHED if is_whole else 0
        # Both lists grow as unreached rows are noted.
        for box, (length, keys, values) in zip(self.containers, self._contents, strict=True):
            if keys is None:
                yield InitialCells(box, length, [0], values, is_fill=True)
                continue
            if values and is_a(values[-1], CHANGEABLE):
                spared = min(allowance, MOST_UNREACHED_EACH, length)
                allowance -= spared
                for row in values[:spared]:
                    if type(row) is list and id(row) not in known:
                        known.add(id(cast(object, row)))
                        self.note_contents(cast(object, row))
                kept = [
                    at
                    for at, address in enumerate(map(id, values))
                    if at < spared or address in reached or address in known
                ]
                keys = [keys[at] for at in kept]
                values = [values[at] for at in kept]
            yield InitialCells(box, length, keys, values, is_fill=False)
