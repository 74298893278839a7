"""The records of a run. Each is a site, a container, a key and a value."""

import contextlib
import sys
from dataclasses import dataclass
from typing import cast

from .columns import Columns, pack_ids
from .containers import INDEXED, has_type
from .initial_cells import InitialCells, InitialCellStore
from .keys import Keys
from .sites import SharedSite, Site

# Containers are kept until the run ends, even those that the program has let go. Past this many
# cells in them, logging stops.
MOST_KEPT_CELLS = 60_000_000
# Details are left out past this many records. It is `LIMITS.detailedRecords` in `request.ts`.
MOST_DETAILED_RECORDS = 3_000_000
# The value of a cell that has been removed. It is the first of the log's objects.
ABSENT = object()
# An error that a missing cell raised has this attribute, which no program can spell.
MISSING_MARK = "chalk.missing"
# It stands for no container, as no program can index it.
NO_CONTAINER = object()


@dataclass(slots=True)
class LastUse:
    """The container that a site used last, with its id pair and the path that led to it."""

    id_pair: bytes
    container: object = NO_CONTAINER
    parent: object = NO_CONTAINER
    row_key: object = None


class Log:
    def __init__(self, most_records: int) -> None:
        # The id pairs, keys and values of the records that `flush` has not packed yet. An id pair
        # is a site's number and a container's id, packed into bytes.
        self.buffers: tuple[list[bytes], list[object], list[object]] = ([], [], [])
        self.sites: list[Site] = []
        # Each site's id pair for a record that has no container.
        self.bare_id_pairs: list[bytes] = []
        # What each site used last, which most of its records repeat.
        self.last_uses: list[LastUse] = []
        self.keys = Keys()
        self.columns = Columns(self.keys, ABSENT)
        self.is_full = False
        self.is_detailed = True
        # The sites of each choice's options, by the site of the choice.
        self.option_sites: dict[int, list[int]] = {}
        # The containers whose initial cells have been saved, by id.
        self.saved_containers: dict[int, object] = {}
        # The name of each cached function, by the id of its table.
        self.caches: dict[int, str] = {}
        self.initial_cell_store = InitialCellStore()
        # The count is set when the log is closed.
        self.record_count = 0
        self._missing_count = 0
        self._records_left = most_records
        self._cells_kept = 0
        self._kept_alive: dict[int, object] = {}

    def set_sites(self, sites: list[Site]) -> None:
        self.sites = sites
        self.bare_id_pairs += [pack_ids(site.number, 0) for site in sites]
        self.last_uses += map(LastUse, self.bare_id_pairs)
        for site in sites:
            if site.role == "option":
                choice, _ = site.options[-1]
                self.option_sites.setdefault(choice, []).append(site.number)

    def set_last_container(self, site: int, container: object) -> None:
        self.keep_alive(container)
        last = self.last_uses[site]
        last.container = container
        last.id_pair = pack_ids(site, id(container))

    def add_record(self, site: int, container: object, key: object, value: object) -> None:
        if not self.is_full:
            self._kept_alive[id(container)] = container
        id_pairs, keys, values = self.buffers
        id_pairs.append(pack_ids(site, id(container)))
        keys.append(key)
        values.append(value)

    def add_bare_record(self, site: int, key: object, value: object) -> None:
        """A record that has no container."""
        id_pairs, keys, values = self.buffers
        id_pairs.append(self.bare_id_pairs[site])
        keys.append(key)
        values.append(value)

    def record_missing(self, site: int, container: object, key: object) -> None:
        """Call this only while the error that the missing cell raised is being handled."""
        self.add_record(SharedSite.MISSING, container, key, site)
        self._missing_count += 1
        object.__setattr__(sys.exception(), MISSING_MARK, self._missing_count)

    def is_from_last_missing(self, error: BaseException) -> bool:
        return not self.is_full and vars(error).get(MISSING_MARK) == self._missing_count

    def keep_alive(self, container: object) -> None:
        """Keeps a container from being freed, so that no other is given its `id`."""
        if self.is_full:
            return
        self._kept_alive[id(container)] = container
        # Reading a `defaultdict` may change it.
        if (
            type(container) is not list
            and has_type(container, dict)
            and hasattr(type(container), "__missing__")
        ):
            self.save_initial_cells(container)

    def count_kept_cells(self, cells: int) -> None:
        self._cells_kept += cells
        if self._cells_kept > MOST_KEPT_CELLS and not self.is_full:
            self.flush()
            self.is_full = True

    def save_initial_cells(self, container: object) -> None:
        """Saves what a container or an object holds. Call this before its first change."""
        if id(container) not in self.saved_containers and not self.is_full:
            self.saved_containers[id(container)] = container
            self.count_kept_cells(self.initial_cell_store.save_contents(container))

    def ignore(self, container: object) -> None:
        """Marks a container as saved without saving its cells, so that it is never a table."""
        self.saved_containers[id(container)] = container

    def add_cache(self, table: object, name: str) -> None:
        self.save_initial_cells(table)
        self.caches[id(table)] = name

    def flush(self) -> None:
        """Packs the records so far. Past the limit they are dropped, and the program runs on."""
        # A signal may have come in the middle of a record, whose value is appended last.
        finished_count = len(self.buffers[-1])
        kept_count = 0 if self.is_full else min(finished_count, self._records_left)
        self.is_full = self.is_full or kept_count < finished_count
        self._records_left -= kept_count
        id_pairs, keys, values = self.buffers
        self.columns.add(id_pairs[:kept_count], keys[:kept_count], values[:kept_count])
        self.is_detailed = not self.is_full and len(self.columns.sites) < MOST_DETAILED_RECORDS
        for column in self.buffers:
            del column[:finished_count]

    def forget_plain_run(self) -> None:
        """A plain run keeps no records, and these are all that it leaves behind."""
        self.flush()
        self.caches.clear()
        self.saved_containers.clear()

    def drop_unfinished(self) -> None:
        for column in self.buffers:
            del column[len(self.buffers[-1]) :]

    def _move_results_into_calls(self) -> None:
        """
        A cache stores a result just after its function has been left. The log must tell of that
        while the call is still under way, so the two records change places.
        """
        sites = self.columns.sites
        is_leave = [site.role == "leave" for site in self.sites]
        store_site = int(SharedSite.CACHE_STORE)
        result_site = int(SharedSite.CACHE_RESULT)
        results: list[int] = []
        index = 0
        # `sites.index` raises a `ValueError` once there are no more such records.
        with contextlib.suppress(ValueError):
            while self.caches:
                index = sites.index(store_site, index + 1)
                if is_leave[abs(sites[index - 1])]:
                    sites[index] = result_site
                    results.append(index)
        self.columns.swap_with_previous(results)

    def close(self) -> list[InitialCells]:
        """Packs the last records, and after them the initial cells, which it also returns."""
        self.flush()
        self.record_count = len(self.columns.sites)
        self._move_results_into_calls()
        # A container that never changed still holds its initial cells. If the log is full, changes
        # may have been missed, so only lengths and lists of rows are saved.
        for container in list(self._kept_alive.values()):
            if id(container) in self.saved_containers or not has_type(container, INDEXED):
                continue
            holds_rows = (
                type(container) is list and len(container) > 0 and type(container[0]) is list
            )
            if self.is_full and not holds_rows:
                self.initial_cell_store.save_length(container)
            else:
                self.initial_cell_store.save_contents(cast(object, container))
        initial = list(
            self.initial_cell_store.all_initial_cells(
                self.columns.object_numbers, is_complete=not self.is_full
            )
        )
        keys = [key for cells in initial for key in cells.keys]
        values = [value for cells in initial for value in cells.values]
        self.columns.add([], keys, values)
        return initial
