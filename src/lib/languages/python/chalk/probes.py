"""
The probes: functions that the rewritten program calls. Each does what the program wrote, and logs
it. The rewriters ask for a probe by its function's name, as in `probe("value", …)`.

The busiest probes append to the log's buffers themselves, as one more call would slow every run.
"""

import itertools
from collections.abc import Callable

from .bulk_probes import BulkProbes
from .cell_probes import cell_probes
from .change_probes import ChangeProbes
from .containers import INDEXED, has_type, is_program_object, length_of
from .detail_probes import detail_probes
from .log import Log
from .syntax import PREFIX


def value_probes(log: Log) -> list[Callable[..., object]]:
    add_record = log.add_record
    id_pairs, keys, values = log.buffers
    bare_id_pairs = log.bare_id_pairs
    generator_ids = itertools.count()

    def value[Value](site: int, result: Value) -> Value:
        id_pairs.append(bare_id_pairs[site])
        keys.append(0)
        values.append(result)
        return result

    def star_arguments(site: int, arguments: tuple[object, ...]) -> None:
        for argument in arguments:
            value(site, argument)

    def read_field(site: int, owner: object, name: str) -> object:
        result: object = getattr(owner, name)
        add_record(site, owner, name, result)
        return result

    def init_field(site: int, new_value: object, owner: object, name: str) -> None:
        """Sets a field inside `__init__`, where the object has no initial cells to save yet."""
        setattr(owner, name, new_value)
        add_record(site, owner, name, new_value)

    def write_field(site: int, new_value: object, owner: object, name: str) -> None:
        if id(owner) not in log.saved_containers and is_program_object(owner):
            log.save_initial_cells(owner)
        setattr(owner, name, new_value)
        add_record(site, owner, name, new_value)

    def build[Container](site: int, container: Container) -> Container:
        if type(container) is list or type(container) is dict:
            log.count_kept_cells(length_of(container))
            add_record(site, container, length_of(container), 0)
        return container

    def copy[Container](site: int, container: Container) -> Container:
        if has_type(container, INDEXED):
            log.count_kept_cells(length_of(container))
        add_record(site, container, 0, 0)
        return container

    def new_generator_id(_site: int) -> int:
        return next(generator_ids)

    def generator_state(site: int, generator_id: int, passed: object = None) -> object:
        """Logs that a generator resumes, suspends or finishes, as the site's role says."""
        log.add_bare_record(site, generator_id, 0)
        return passed

    return [
        value,
        star_arguments,
        read_field,
        init_field,
        write_field,
        build,
        copy,
        new_generator_id,
        generator_state,
    ]


def probes_for(log: Log) -> dict[str, object]:
    probes = cell_probes(log) + value_probes(log) + detail_probes(log)
    by_name: dict[str, object] = {probe.__name__: probe for probe in probes}
    by_name |= ChangeProbes(log).probes() | BulkProbes(log).probes()
    return {PREFIX + name: probe for name, probe in by_name.items()}
