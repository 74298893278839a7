"""What each container held before its first change."""

from collections.abc import Collection, Container, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import cast

from .containers import CHANGEABLE, contents_of, has_type, length_of

# The values that cells began with are left out past this many.
MOST_INITIAL_CELLS = 2_500_000
# A table may have a million rows, so only this many that the run never reached are saved.
MOST_UNREACHED_ROWS = 2000
MOST_UNREACHED_ROWS_PER_TABLE = 200


@dataclass(slots=True)
class InitialCells:
    container: object
    length: int
    keys: list[object]
    values: list[object]
    # Whether `values` has one value, which is that of every cell.
    is_fill: bool


def is_filled_with_one_number(values: Collection[object]) -> bool:
    if type(values) is not list or not values:
        return False
    first = values[0]
    types = {type(first)}
    is_number = types <= {int, float, bool}
    return is_number and set(map(type, values)) == types and values.count(first) == len(values)


class InitialCellStore:
    def __init__(self) -> None:
        # The containers, in the order in which they were saved.
        self.containers: list[object] = []
        # Each container's length, keys and values. A fill has no keys, and one value.
        self._contents: list[tuple[int, list[object] | None, list[object]]] = []
        self._cell_count = 0

    def save_length(self, container: object) -> None:
        self.containers.append(container)
        self._contents.append((length_of(container), [], []))

    def save_contents(self, container: object) -> int:
        """Returns the container's length."""
        keys, values = contents_of(container)
        length = len(values)
        self.containers.append(container)
        if is_filled_with_one_number(values):
            self._contents.append((length, None, [next(iter(values))]))
        elif self._cell_count + length <= MOST_INITIAL_CELLS:
            self._cell_count += length
            self._contents.append((length, list(islice(keys, length)), list(values)))
        else:
            self._contents.append((length, [], []))
        return length

    def all_initial_cells(
        self, reached_ids: Container[int], is_complete: bool
    ) -> Iterator[InitialCells]:
        """
        `reached_ids` has the ids of the objects that are values of records. If the run was logged
        to its end, the rows that it never reached are as they began, and some of those are given
        too.
        """
        saved_ids = set(map(id, self.containers))
        unreached_rows_left = MOST_UNREACHED_ROWS if is_complete else 0
        # Both lists grow during the loop, as unreached rows are saved.
        for container, (length, keys, values) in zip(self.containers, self._contents, strict=True):
            if keys is None:
                yield InitialCells(container, length, [0], values, is_fill=True)
                continue
            if values and has_type(values[-1], CHANGEABLE):
                leading_rows = min(unreached_rows_left, MOST_UNREACHED_ROWS_PER_TABLE, length)
                unreached_rows_left -= leading_rows
                for row in values[:leading_rows]:
                    if type(row) is list and id(row) not in saved_ids:
                        saved_ids.add(id(cast(object, row)))
                        self.save_contents(cast(object, row))
                kept = [
                    index
                    for index, address in enumerate(map(id, values))
                    if index < leading_rows or address in reached_ids or address in saved_ids
                ]
                keys = [keys[index] for index in kept]
                values = [values[index] for index in kept]
            yield InitialCells(container, length, keys, values, is_fill=False)
