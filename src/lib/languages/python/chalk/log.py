"""The events of a run. Each is a site, a container, a key and a value."""

import contextlib
import sys
from typing import cast

from .columns import Columns, head_of
from .containers import INDEXED, is_a
from .facts import Facts, InitialCells
from .keys import Keys
from .sites import Fixed, Site

# Containers are kept until the run ends, where the program would have let them go.
MOST_KEPT_CELLS = 60_000_000
# The value of a cell that has been removed. It is the first of the log's objects.
ABSENT = object()
# An error that a missing cell raised has this attribute, which no program can spell.
MISSING_MARK = "chalk.missing"


class Log:
    def __init__(self, most_records: int) -> None:
        # Heads, keys and values, until `flush` packs them. A head is a site and a container's id.
        self.events: tuple[list[bytes], list[object], list[object]] = ([], [], [])
        self.sites: list[Site] = []
        # By site: its head for an event that has no container.
        self.bare_heads: list[bytes] = []
        # By site: the container that it met last, the head for that, its index in the one around
        # it, and that one. Most events repeat them.
        self.last_boxes: list[object] = []
        self.last_heads: list[bytes] = []
        self.last_rows: list[object] = []
        self.last_outers: list[object] = []
        self.keys = Keys()
        self.columns = Columns(self.keys, ABSENT)
        self.is_full = False
        # By id: the containers whose contents were noted before they changed.
        self.met: dict[int, object] = {}
        # By id: the tables of cached functions, with the functions' names.
        self.caches: dict[int, str] = {}
        self.facts = Facts()
        # Known once the log is closed.
        self.record_count = 0
        self._missing_count = 0
        self._room = most_records
        self._cells_kept = 0
        self._held: dict[int, object] = {}

    def expect(self, sites: list[Site]) -> None:
        self.sites = sites
        self.last_boxes += [self] * len(sites)
        self.bare_heads += [head_of(site.number, 0) for site in sites]
        self.last_heads += self.bare_heads
        self.last_rows += [None] * len(sites)
        self.last_outers += [self] * len(sites)

    def switch(self, site: int, box: object) -> None:
        self.hold(box)
        self.last_boxes[site] = box
        self.last_heads[site] = head_of(site, id(box))

    def note(self, site: int, box: object, key: object, value: object) -> None:
        if not self.is_full:
            self._held[id(box)] = box
        heads, keys, values = self.events
        heads.append(head_of(site, id(box)))
        keys.append(key)
        values.append(value)

    def note_missing(self, site: int, box: object, key: object) -> None:
        """Called while the error that the missing cell raised is being handled."""
        self.note(Fixed.MISSING, box, key, site)
        self._missing_count += 1
        object.__setattr__(sys.exception(), MISSING_MARK, self._missing_count)

    def is_from_last_missing(self, error: BaseException) -> bool:
        return not self.is_full and vars(error).get(MISSING_MARK) == self._missing_count

    def hold(self, box: object) -> None:
        """Keeps a container, so that its `id` is never another's."""
        if self.is_full:
            return
        self._held[id(box)] = box
        # To read a `defaultdict` is to change it.
        if type(box) is not list and is_a(box, dict) and hasattr(type(box), "__missing__"):
            self.meet(box)

    def charge(self, cells: int) -> None:
        self._cells_kept += cells
        if self._cells_kept > MOST_KEPT_CELLS and not self.is_full:
            self.flush()
            self.is_full = True

    def meet(self, box: object) -> None:
        """Notes what a container or an object holds, before its first change."""
        if id(box) not in self.met and not self.is_full:
            self.met[id(box)] = box
            self.charge(self.facts.note_contents(box))

    def ignore(self, box: object) -> None:
        """No facts are noted of it, so it is never a table."""
        self.met[id(box)] = box

    def meet_cache(self, table: object, name: str) -> None:
        self.meet(table)
        self.caches[id(table)] = name

    def flush(self) -> None:
        """Packs the events so far. Past the limit they are dropped, and the program runs on."""
        # A signal may have come in the middle of an event, whose value is the last thing logged.
        whole = len(self.events[-1])
        kept = 0 if self.is_full else min(whole, self._room)
        self.is_full = self.is_full or kept < whole
        self._room -= kept
        heads, keys, values = self.events
        self.columns.add(heads[:kept], keys[:kept], values[:kept])
        for column in self.events:
            del column[:whole]

    def drop_unfinished(self) -> None:
        for column in self.events:
            del column[len(self.events[-1]) :]

    def _move_results_into_calls(self) -> None:
        """
        A cache stores a result just after its function has been left. The log must tell of that
        while the call is still under way, so the two records change places.
        """
        sites = self.columns.sites
        is_leave = [site.role == "leave" for site in self.sites]
        at = 0
        # `index` raises this once there are no more.
        with contextlib.suppress(ValueError):
            while self.caches:
                at = sites.index(Fixed.CACHE_STORE, at + 1)
                if is_leave[abs(sites[at - 1])]:
                    sites[at] = Fixed.CACHE_RESULT
                    self.columns.swap_with_previous(at)

    def close(self) -> list[InitialCells]:
        """Packs the last records, and after them the initial cells, which it also returns."""
        self.flush()
        self.record_count = len(self.columns.sites)
        self._move_results_into_calls()
        # What never changed holds now what it held all along. Past the limit, nobody can tell.
        for box in list(self._held.values()):
            if id(box) in self.met or not is_a(box, INDEXED):
                continue
            if self.is_full and not (type(box) is list and box and type(box[0]) is list):
                self.facts.note_length(box)
            else:
                self.facts.note_contents(cast(object, box))
        initial = list(self.facts.initial_cells(self.columns.places, is_whole=not self.is_full))
        keys = [key for cells in initial for key in cells.keys]
        values = [value for cells in initial for value in cells.values]
        self.columns.add([], keys, values)
        return initial
