"""What the rewritten program calls. Each does what the program wrote, and logs it."""

import itertools
from collections.abc import Callable

from .cell_probes import cell_probes
from .changes import Changes
from .containers import INDEXED, is_a, is_own_object, length_of
from .log import Log
from .syntax import PREFIX
from .walks import Walks


def value_probes(log: Log) -> list[Callable[..., object]]:
    note = log.note
    heads, keys, values = log.events
    bare_heads = log.bare_heads
    serials = itertools.count()

    def value[Value](site: int, found: Value) -> Value:
        heads.append(bare_heads[site])
        keys.append(0)
        values.append(found)
        return found

    def spread(site: int, arguments: tuple[object, ...]) -> None:
        for argument in arguments:
            value(site, argument)

    def attribute(site: int, owner: object, name: str) -> object:
        found: object = getattr(owner, name)
        note(site, owner, name, found)
        return found

    def add_attribute(site: int, found: object, owner: object, name: str) -> None:
        setattr(owner, name, found)
        note(site, owner, name, found)

    def set_attribute(site: int, found: object, owner: object, name: str) -> None:
        if id(owner) not in log.met and is_own_object(owner):
            log.meet(owner)
        setattr(owner, name, found)
        note(site, owner, name, found)

    def built[Made](site: int, made: Made) -> Made:
        if type(made) is list or type(made) is dict:
            log.charge(length_of(made))
            note(site, made, length_of(made), 0)
        return made

    def whole_copy[Copied](site: int, box: Copied) -> Copied:
        if is_a(box, INDEXED):
            log.charge(length_of(box))
        note(site, box, 0, 0)
        return box

    def serial(_site: int) -> int:
        return next(serials)

    def turn(site: int, generator: int, passed: object = None) -> object:
        note(site, 0, generator, 0)
        return passed

    def test(site: int, found: object) -> object:
        heads.append(bare_heads[site])
        keys.append(0)
        values.append(1 if found is True else 0 if found is False else -1)
        return found

    def pick_of_two(site: int, choose: Callable[..., object], one: object, other: object) -> object:
        best = choose(one, other)
        heads.append(bare_heads[site])
        keys.append(0 if best is one else 1 if best is other else -1)
        values.append(best)
        return best

    def pick(site: int, choose: Callable[..., object], *options: object, **key: object) -> object:
        best = choose(*options, **key)
        note(site, 0, next((at for at, one in enumerate(options) if one is best), -1), best)
        return best

    fields = (attribute, add_attribute, set_attribute)
    return [value, spread, built, whole_copy, serial, turn, test, pick_of_two, pick, *fields]


def probes_for(log: Log) -> dict[str, object]:
    named: dict[str, object] = {one.__name__: one for one in cell_probes(log) + value_probes(log)}
    named |= Changes(log).probes() | Walks(log).probes()
    return {PREFIX + name: one for name, one in named.items()}
