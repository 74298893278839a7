"""What the rewritten program calls. Each does what the program wrote, and logs it."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from types import GeneratorType
from typing import Protocol, cast

from .log import Log
from .sites import Fixed
from .syntax import PREFIX


class Box(Protocol):
    """Whatever the program indexes. If it is not that, Python raises what it would have."""

    def __getitem__(self, key: object, /) -> "Box": ...
    def __setitem__(self, key: object, value: object, /) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[object]: ...
    def get(self, key: object, /, *default: object) -> object: ...
    def append(self, value: object, /) -> None: ...


# Of a range that cannot be logged as its two ends, only so many cells are logged.
MOST_SINGLY = 2000


def probes_for(log: Log) -> dict[str, object]:
    """
    They are closures, and the busiest append to the columns themselves. A method's look-ups, or
    one more call, would each add a third to the time of a run.
    """
    note, meet, switch = log.note, log.meet, log.switch
    sites, boxes, keys, values = log.events
    met, ids = log.last_boxes, log.last_ids
    # The last container that was reached through, which needs no second look.
    last_outer: object = None

    def fall(site: int, box: object, key: object) -> None:
        meet(box)
        note(Fixed.FALL, box, key, site)

    def note_negative(site: int, box: Box, key: int, value: object) -> None:
        """The site's sign says that the index counted from the end."""
        if isinstance(box, (list, tuple, str, bytearray)):
            site, key = -site, key + len(box)
        note(site, box, key, value)

    def read(site: int, box: Box, key: object) -> object:
        try:
            value = box[key]
        except LookupError:
            fall(site, box, key)
            raise
        if type(key) is int and key < 0:
            note_negative(site, box, key, value)
        else:
            if box is not met[site]:
                switch(site, box)
            sites.append(site)
            boxes.append(ids[site])
            keys.append(key)
            values.append(value)
        return value

    def peek(site: int, box: Box, key: object) -> object:
        """A read whose value is never shown, so that of a string need not be logged."""
        return box[key] if type(box) is str else read(site, box, key)

    def row(site: int, box: Box, key: object) -> Box:
        if box is not last_outer:
            hold(box)
        try:
            return box[key]
        except LookupError:
            fall(site, box, key)
            raise

    def hold(box: object) -> None:
        nonlocal last_outer
        last_outer = box
        log.hold(box)

    def read_two(site: int, outer: Box, first: object, key: object) -> object:
        if outer is not last_outer:
            hold(outer)
        try:
            box = outer[first]
        except LookupError:
            fall(site, outer, first)
            raise
        try:
            value = box[key]
        except LookupError:
            fall(site, box, key)
            raise
        if type(box) is tuple:
            # The cell is the tuple, and only a part of it is wanted.
            box, key = outer, first
        if type(key) is int and key < 0:
            note_negative(site, box, key, value)
        elif type(first) is int and first < 0 and type(outer) is list:
            note(-site, box, key, value)
        else:
            if box is not met[site]:
                switch(site, box)
            sites.append(site)
            boxes.append(ids[site])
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
            fall(site, box, key)
            raise
        if type(key) is int and key < 0:
            note_negative(site, box, key, value)
        else:
            sites.append(site)
            boxes.append(ids[site])
            keys.append(key)
            values.append(value)

    def write_two(site: int, value: object, outer: Box, first: object, key: object) -> None:
        try:
            box = outer[first]
        except LookupError:
            fall(site, outer, first)
            raise
        if box is not met[site]:
            meet(box, outer, first)
            switch(site, box)
        try:
            box[key] = value
        except LookupError:
            fall(site, box, key)
            raise
        if type(key) is int and key < 0:
            note_negative(site, box, key, value)
        else:
            sites.append(site)
            boxes.append(ids[site])
            keys.append(key)
            values.append(value)

    def append(site: int, box: Box, value: object) -> None:
        # A list of generators stands in for the call stack, and is no table.
        if type(value) is GeneratorType:
            box.append(cast(object, value))
            return
        meet(box)
        box.append(value)
        note(site, box, len(box) - 1 if type(box) is list else 0, value)

    def splice(site: int, value: object, box: Box, *bounds: int | None) -> None:
        meet(box)
        start, _, step = slice(*bounds).indices(len(box)) if type(box) is list else (0, 0, 0)
        box[slice(*bounds)] = value
        note(site, box, start, step)

    def built[Made](site: int, made: Made) -> Made:
        if type(made) is list:
            log.charge(len(cast(Box, made)))
            note(site, made, len(cast(Box, made)), 0)
        return made

    def whole_copy[Copied](site: int, box: Copied) -> Copied:
        if isinstance(box, (list, dict)):
            log.charge(len(cast(Box, box)))
        note(site, box, 0, 0)
        return cast(Copied, box)

    def span(site: int, box: Box, *bounds: int | None) -> object:
        part = box[slice(*bounds)]
        if type(box) is list:
            places = range(len(box))[slice(*bounds)]
            if abs(places.step) > 1:
                for key in places[:MOST_SINGLY]:
                    note(site + 1, box, key, box[key])
            elif places:
                note(site, box, min(places[0], places[-1]), max(places[0], places[-1]) + 1)
        return part

    def whole(site: int, box: Box, *view: object) -> object:
        if type(box) is list and len(box) > 0:
            note(site, box, 0, len(box))
        elif view and isinstance(box, dict):
            for key in itertools.islice(cast(Box, box), MOST_SINGLY):
                note(site + 1, box, key, box[key])
        return view[0] if view else box

    def walk(
        site: int, box: Box, places: Iterable[int], items: Iterable[object]
    ) -> Iterator[object]:
        for key, value in zip(places, items, strict=False):
            note(site, box, key, value)
            yield value

    def each(site: int, box: Box) -> object:
        return walk(site, box, itertools.count(), box) if type(box) is list else box

    def each_between(site: int, box: Box, *bounds: int | None) -> object:
        part = box[slice(*bounds)]
        return walk(site, box, range(len(box))[slice(*bounds)], part) if type(box) is list else part

    def backwards(site: int, box: Box) -> object:
        items = reversed(box)
        return walk(site, box, reversed(range(len(box))), items) if type(box) is list else items

    def pairs(site: int, box: Box, items: Iterable[tuple[object, object]]) -> Iterator[object]:
        for item in items:
            if type(item) is tuple and len(item) == 2:
                note(site, box, *item)
            yield item

    def value[Value](site: int, found: Value) -> Value:
        sites.append(site)
        boxes.append(0)
        keys.append(0)
        values.append(found)
        return found

    serials = itertools.count()

    def serial(_site: int) -> int:
        return next(serials)

    def turn(site: int, generator: int, passed: object = None) -> object:
        note(site, 0, generator, 0)
        return passed

    def test(site: int, found: object) -> object:
        sites.append(site)
        boxes.append(0)
        keys.append(0)
        values.append(1 if found is True else 0 if found is False else -1)
        return found

    def pick_of_two(site: int, choose: Callable[..., object], one: object, other: object) -> object:
        best = choose(one, other)
        sites.append(site)
        boxes.append(0)
        keys.append(0 if best is one else 1 if best is other else -1)
        values.append(best)
        return best

    def pick(site: int, choose: Callable[..., object], *options: object) -> object:
        best = choose(*options)
        note(site, 0, next((at for at, one in enumerate(options) if one is best), -1), best)
        return best

    offered: list[Callable[..., object]] = [
        *(read, read_two, peek, row, get, span, whole, each, each_between, backwards, pairs),
        *(write, write_two, append, splice, built, whole_copy, value, test, pick, pick_of_two),
        *(serial, turn),
    ]
    named: dict[str, object] = {one.__name__: one for one in offered}
    return {PREFIX + name: one for name, one in (named | {"extended": built}).items()}
