"""The probes that read or write one cell."""

from collections.abc import Callable
from typing import Protocol

from .containers import INDEXED, SEQUENCES, has_type, length_of
from .log import NO_CONTAINER, Log


class Indexable(Protocol):
    """Whatever the program indexes. If it cannot be indexed, Python raises its usual error."""

    def __getitem__(self, key: object, /) -> "Indexable": ...
    def __setitem__(self, key: object, value: object, /) -> None: ...
    def get(self, key: object, /, *default: object) -> object: ...


def cell_probes(log: Log) -> list[Callable[..., object]]:
    """
    The probes are closures, and the busiest append to the log's buffers themselves. A method's
    look-ups, or one more call, would each add a third to the time of a run.
    """
    add_record = log.add_record
    set_last_container = log.set_last_container
    id_pairs, keys, values = log.buffers
    last_uses = log.last_uses
    # The path to each row, by the row's id: its parent's id and its index there. The path is `None`
    # once the row has been reached by two paths.
    paths: dict[int, tuple[int, int] | None] = {}

    def record_missing(site: int, container: object, key: object) -> None:
        save_if_indexed(container)
        log.record_missing(site, container, key)

    def save_if_indexed(container: object) -> None:
        if type(container) is list or has_type(container, INDEXED):
            log.save_initial_cells(container)

    def record_cell(site: int, container: object, key: object, value: object) -> None:
        """A negated site says that the index counted from the end."""
        if type(key) is int and key < 0 and has_type(container, SEQUENCES):
            add_record(-site, container, key + length_of(container), value)
        else:
            add_record(site, container, key, value)

    def enter_row(site: int, row_site: int, parent: object, key: object, container: object) -> None:
        """Moves a site to another row, and logs the path there unless it is the known one."""
        is_known_path = False
        if type(key) is int and key >= 0 and type(container) is list:
            path = (id(parent), key)
            is_known_path = paths.get(id(container)) == path
        else:
            path = None
        if not is_known_path:
            if paths.get(id(container)):
                # Other sites reached this row with no record, and must now log their paths.
                for last in last_uses:
                    last.container = NO_CONTAINER
            if type(container) is list and not log.is_full:
                paths[id(container)] = None if id(container) in paths else path
            log.keep_alive(parent)
            record_cell(row_site, parent, key, container)
        set_last_container(site, container)
        last_uses[site].row_key = key
        last_uses[site].parent = parent

    def read(site: int, container: Indexable, key: object) -> object:
        last = last_uses[site]
        if container is not last.container:
            set_last_container(site, container)
        id_pair = last.id_pair
        try:
            value = container[key]
        except LookupError:
            record_missing(site, container, key)
            raise
        if type(key) is int and key < 0:
            record_cell(site, container, key, value)
        else:
            id_pairs.append(id_pair)
            keys.append(key)
            values.append(value)
        return value

    def read_unless_text(site: int, container: Indexable, key: object) -> object:
        """Reads a cell that is no part of a value, so a string's character is only a detail."""
        if type(container) is str and not log.is_detailed:
            return container[key]
        return read(site, container, key)

    def row(site: int, parent: Indexable, key: object) -> Indexable:
        last = last_uses[site]
        if parent is not last.parent:
            log.keep_alive(parent)
            last.container = NO_CONTAINER
        try:
            container = parent[key]
        except LookupError:
            record_missing(site, parent, key)
            raise
        is_same_key = key is last.row_key or (
            type(key) is type(last.row_key) is int and key == last.row_key
        )
        if container is not last.container or not is_same_key:
            enter_row(site, site, parent, key, container)
        return container

    def read_2d(site: int, parent: Indexable, row_key: object, key: object) -> object:
        """
        Reads `parent[row_key][key]`. The row's site is `site + 1`, which
        `ExpressionRewriter.cell_path` adds straight after the read's.
        """
        last = last_uses[site]
        if parent is not last.parent:
            log.keep_alive(parent)
            last.container = NO_CONTAINER
        try:
            container = parent[row_key]
        except LookupError:
            record_missing(site + 1, parent, row_key)
            raise
        if container is not last.container or row_key != last.row_key:
            enter_row(site, site + 1, parent, row_key, container)
        try:
            value = container[key]
        except LookupError:
            record_missing(site, container, key)
            raise
        if type(key) is int and key < 0:
            record_cell(site, container, key, value)
        else:
            id_pairs.append(last.id_pair)
            keys.append(key)
            values.append(value)
        return value

    def get(site: int, container: Indexable, key: object, *default: object) -> object:
        value = container.get(key, *default)
        add_record(site, container, key, value)
        return value

    def write(site: int, value: object, container: Indexable, key: object) -> None:
        last = last_uses[site]
        if container is not last.container:
            save_if_indexed(container)
            set_last_container(site, container)
        try:
            container[key] = value
        except LookupError:
            record_missing(site, container, key)
            raise
        if type(key) is int and key < 0:
            record_cell(site, container, key, value)
        else:
            id_pairs.append(last.id_pair)
            keys.append(key)
            values.append(value)

    def write_2d(site: int, value: object, parent: Indexable, row_key: object, key: object) -> None:
        """A write's row site comes after the sites of its value, so it has to be looked up."""
        last = last_uses[site]
        if parent is not last.parent:
            log.keep_alive(parent)
            last.container = NO_CONTAINER
        try:
            container = parent[row_key]
        except LookupError:
            record_missing(log.sites[site].row_site, parent, row_key)
            raise
        if container is not last.container or row_key != last.row_key:
            save_if_indexed(container)
            enter_row(site, log.sites[site].row_site, parent, row_key, container)
        try:
            container[key] = value
        except LookupError:
            record_missing(site, container, key)
            raise
        if type(key) is int and key < 0:
            record_cell(site, container, key, value)
        else:
            id_pairs.append(last.id_pair)
            keys.append(key)
            values.append(value)

    return [read, read_unless_text, row, read_2d, get, write, write_2d]
