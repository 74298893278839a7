"""The events of a run. Each is a site, a container, a key and a value."""

import itertools
from array import array
from collections import deque
from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import cast

from .columns import Columns
from .sites import Fixed

CONTAINERS = (list, dict, bytearray, array, deque)
# Containers are kept until the run ends, where the program would have let them go.
MOST_KEPT_CELLS = 60_000_000
# The values that cells began with are left out past this many.
MOST_INITIAL_CELLS = 2_500_000
DEEPEST = 5


def entries(box: object) -> tuple[Iterable[object], Collection[object]]:
    """A container's keys and values."""
    if isinstance(box, dict):
        mapping = cast(Mapping[Hashable, object], box)
        return mapping.keys(), mapping.values()
    return itertools.count(), cast(Collection[object], box)


class Log:
    def __init__(self, most_events: int) -> None:
        # Sites, containers' ids, keys and values, until `flush` packs them.
        self.events: tuple[list[int], list[int], list[object], list[object]] = ([], [], [], [])
        # By site, the container that it met last and its id. Most events repeat them.
        self.last_boxes: list[object] = []
        self.last_ids: list[int] = []
        self.columns = Columns()
        self.is_full = False
        self._room = most_events
        self._cells_kept = self._cells_initial = 0
        self._held: dict[int, object] = {}
        self._met: set[int] = set()
        # What is known of the containers themselves, as events that follow the run's.
        self._facts: list[object] = []

    def expect(self, site_count: int) -> None:
        self.last_boxes += [self] * site_count
        self.last_ids += [0] * site_count

    def switch(self, site: int, box: object) -> None:
        self.hold(box)
        self.last_boxes[site], self.last_ids[site] = box, id(box)

    def note(self, site: int, box: object, key: object, value: object) -> None:
        if not self.is_full:
            self._held[id(box)] = box
        sites, boxes, keys, values = self.events
        sites.append(site)
        boxes.append(id(box))
        keys.append(key)
        values.append(value)

    def hold(self, box: object) -> None:
        """Keeps a container, so that its `id` is never another's."""
        if not self.is_full:
            self._held[id(box)] = box

    def charge(self, cells: int) -> None:
        self._cells_kept += cells
        if self._cells_kept > MOST_KEPT_CELLS and not self.is_full:
            self.flush()
            self.is_full = True

    def meet(self, box: object, outer: object = None, key: object = 0) -> None:
        """Notes what a container holds, before its first write. `outer` has it at `key`."""
        if id(box) in self._met or self.is_full or not isinstance(box, CONTAINERS):
            return
        container = cast(Collection[object], box)
        self._note_contents(container)
        self.charge(len(container))
        if isinstance(outer, CONTAINERS):
            parent = cast(Collection[object], outer)
            self.hold(parent)
            if type(key) is int and key < 0 and not isinstance(parent, dict):
                key += len(parent)
            self._facts += (Fixed.CHILD, container, key, id(parent))

    def title(self, box: object, name: str) -> None:
        """Names a container that the program has no name for."""
        self._facts += (Fixed.TITLE, box, 0, name)

    def _note_contents(self, box: Collection[object]) -> None:
        self._met.add(id(box))
        self._held[id(box)] = box
        keys, values = entries(box)
        self._facts += (Fixed.STRIP, box, isinstance(box, dict), len(box))
        first = next(iter(values), None)
        if type(box) is list and type(first) in (int, float, bool) and box.count(first) == len(box):
            self._facts += (Fixed.FILL, box, 0, first)
        elif type(first) is not list and self._cells_initial + len(box) <= MOST_INITIAL_CELLS:
            self._cells_initial += len(box)
            rows = zip(itertools.repeat(Fixed.INITIAL), itertools.repeat(box), keys, values)
            self._facts += itertools.chain.from_iterable(rows)

    def flush(self) -> None:
        """Packs the events so far. Past the limit they are dropped, and the program runs on."""
        # A signal may have come in the middle of an event, whose value is the last thing logged.
        whole = len(self.events[-1])
        kept = 0 if self.is_full else min(whole, self._room)
        self.is_full = self.is_full or kept < whole
        self._room -= kept
        sites, boxes, keys, values = self.events
        self.columns.add(sites[:kept], boxes[:kept], keys[:kept], values[:kept])
        for column in self.events:
            del column[:whole]

    def drop_unfinished(self) -> None:
        for column in self.events:
            del column[len(self.events[-1]) :]

    def _note_rows(self, box: object, depth: int) -> None:
        keys, values = entries(box)
        if depth == DEEPEST or not any(
            issubclass(kind, CONTAINERS) for kind in set(map(type, values))
        ):
            return
        for key, row in zip(keys, values, strict=False):
            if id(row) in self._held and isinstance(row, CONTAINERS):
                self._facts += (Fixed.CHILD, cast(object, row), key, id(box))
            # Only a row of rows can have a touched one inside it.
            elif type(row) is list and row and type(cast(list[object], row)[0]) is list:
                known = len(self._facts)
                self._note_rows(cast(object, row), depth + 1)
                if len(self._facts) > known:
                    self._note_contents(cast(list[object], row))
                    self._facts += (Fixed.CHILD, cast(object, row), key, id(box))

    def close(self) -> int:
        """Packs the rest, then the facts. Gives the number of the run's own events."""
        self.flush()
        count = len(self.columns.sites)
        boxes = [
            cast(Collection[object], box)
            for box in self._held.values()
            if isinstance(box, CONTAINERS)
        ]
        for box in boxes:
            self._note_rows(box, 0)
            if id(box) not in self._met:
                self._note_contents(box)
        sites, owners, keys, values = (self._facts[field::4] for field in range(4))
        self.columns.add(cast(list[int], sites), list(map(id, owners)), keys, values)
        return count
