"""The probes that read or write one cell."""

from collections.abc import Callable
from typing import Protocol

from .containers import INDEXED, SEQUENCES, is_a, length_of
from .log import Log


class Box(Protocol):
    """Whatever the program indexes. If it is not that, Python raises what it would have."""

    def __getitem__(self, key: object, /) -> "Box": ...
    def __setitem__(self, key: object, value: object, /) -> None: ...
    def get(self, key: object, /, *default: object) -> object: ...


def cell_probes(log: Log) -> list[Callable[..., object]]:
    """
    They are closures, and the busiest append to the columns themselves. A method's look-ups, or
    one more call, would each add a third to the time of a run.
    """
    note = log.note
    switch = log.switch
    heads, keys, values = log.events
    met = log.last_boxes
    last_heads = log.last_heads
    rows = log.last_rows
    outers = log.last_outers
    # By id: the one way that a row has been reached, or nothing once there have been two.
    ways: dict[int, tuple[int, int] | None] = {}

    def note_missing(site: int, box: object, key: object) -> None:
        meet(box)
        log.note_missing(site, box, key)

    def meet(box: object) -> None:
        if type(box) is list or is_a(box, INDEXED):
            log.meet(box)

    def note_cell(site: int, box: object, key: object, value: object) -> None:
        """The site's sign says that the index counted from the end."""
        if type(key) is int and key < 0 and is_a(box, SEQUENCES):
            note(-site, box, key + length_of(box), value)
        else:
            note(site, box, key, value)

    def reach(site: int, row_site: int, outer: object, key: object, box: object) -> None:
        """A site has come to another row. Its way there is logged unless it is the usual one."""
        is_usual = False
        if type(key) is int and key >= 0 and type(box) is list:
            way = (id(outer), key)
            is_usual = ways.get(id(box)) == way
        else:
            way = None
        if not is_usual:
            if ways.get(id(box)):
                # Other sites have come to it unlogged, and must now say how.
                met[:] = [log] * len(met)
            if type(box) is list and not log.is_full:
                ways[id(box)] = None if id(box) in ways else way
            log.hold(outer)
            note_cell(row_site, outer, key, box)
        switch(site, box)
        rows[site] = key
        outers[site] = outer

    def read(site: int, box: Box, key: object) -> object:
        if box is not met[site]:
            switch(site, box)
        head = last_heads[site]
        try:
            value = box[key]
        except LookupError:
            note_missing(site, box, key)
            raise
        if type(key) is int and key < 0:
            note_cell(site, box, key, value)
        else:
            heads.append(head)
            keys.append(key)
            values.append(value)
        return value

    def peek(site: int, box: Box, key: object) -> object:
        """A read whose value is never shown, so that of a string need not be logged."""
        return box[key] if type(box) is str else read(site, box, key)

    def row(site: int, outer: Box, key: object) -> Box:
        if outer is not outers[site]:
            log.hold(outer)
        try:
            box = outer[key]
        except LookupError:
            note_missing(site, outer, key)
            raise
        is_same_key = key is rows[site] or (
            type(key) is type(rows[site]) is int and key == rows[site]
        )
        if box is not met[site] or not is_same_key or outer is not outers[site]:
            reach(site, site, outer, key, box)
        return box

    def read_two(site: int, outer: Box, first: object, key: object) -> object:
        """The site of its row is the one after its own."""
        is_same_outer = outer is outers[site]
        if not is_same_outer:
            log.hold(outer)
        try:
            box = outer[first]
        except LookupError:
            note_missing(site + 1, outer, first)
            raise
        if box is not met[site] or first != rows[site] or not is_same_outer:
            reach(site, site + 1, outer, first, box)
        try:
            value = box[key]
        except LookupError:
            note_missing(site, box, key)
            raise
        if type(key) is int and key < 0:
            note_cell(site, box, key, value)
        else:
            heads.append(last_heads[site])
            keys.append(key)
            values.append(value)
        return value

    def get(site: int, box: Box, key: object, *default: object) -> object:
        value = box.get(key, *default)
        note(site, box, key, value)
        return value

    def write(site: int, value: object, box: Box, key: object) -> None:
        if box is not met[site]:
            meet(box)
            switch(site, box)
        try:
            box[key] = value
        except LookupError:
            note_missing(site, box, key)
            raise
        if type(key) is int and key < 0:
            note_cell(site, box, key, value)
        else:
            heads.append(last_heads[site])
            keys.append(key)
            values.append(value)

    def write_two(site: int, value: object, outer: Box, first: object, key: object) -> None:
        is_same_outer = outer is outers[site]
        if not is_same_outer:
            log.hold(outer)
        try:
            box = outer[first]
        except LookupError:
            note_missing(log.sites[site].row_site, outer, first)
            raise
        if box is not met[site] or first != rows[site] or not is_same_outer:
            meet(box)
            reach(site, log.sites[site].row_site, outer, first, box)
        try:
            box[key] = value
        except LookupError:
            note_missing(site, box, key)
            raise
        if type(key) is int and key < 0:
            note_cell(site, box, key, value)
        else:
            heads.append(last_heads[site])
            keys.append(key)
            values.append(value)

    return [read, peek, row, read_two, get, write, write_two]
