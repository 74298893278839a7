"""The head of the log, as `program/log/contract.ts` declares it."""

from array import array
from collections import defaultdict
from dataclasses import asdict

from .containers import INDEXED, kind_of
from .describe import Describer, brackets_of, is_huge, number_of
from .initial_cells import InitialCells
from .log import Log
from .references import describe_references, label_tree_nodes
from .sites import Site, Sites

# The huge integers of a run keep their digits up to this many bits in all, the latest first.
MOST_BITS = 160_000_000
MOST_BITS_PER_INTEGER = 4_000_000
KEY_SEPARATORS = {"dict": ": ", "object": "="}
NOTATION = {
    "lineComment": "#",
    "true": "True",
    "false": "False",
    "wholeFloatEnding": ".0",
    "singleTupleEnding": ",",
    "tightOperators": ["**", "."],
}


# The values of the contract's `ObjectKind`.
OTHER, COLLECTION, NOTHING, ROUNDED_INTEGER = range(4)


def in_camel_case(name: str) -> str:
    first, *later_words = name.split("_")
    return first + "".join(word.title() for word in later_words)


def describe_sites(sites: Sites) -> list[dict[str, object]]:
    defaults = asdict(Site(""))
    del defaults["number"]
    names = {name: in_camel_case(name) for name in defaults}
    return [
        {key: vars(site)[name] for name, key in names.items() if vars(site)[name] != defaults[name]}
        for site in sites.all
    ]


def style_of(container: object) -> dict[str, object]:
    kind = kind_of(container)
    style: dict[str, object] = {"kind": kind, "addsKeys": isinstance(container, defaultdict)}
    style |= brackets_of(container)._asdict()
    if kind in KEY_SEPARATORS:
        style["keySeparator"] = KEY_SEPARATORS[kind]
    return style


def describe_containers(log: Log, initial: list[InitialCells]) -> dict[str, object]:
    container_by_type = {type(cells.container): cells.container for cells in initial}
    style_numbers = {kind: number for number, kind in enumerate(container_by_type)}
    return {
        "styles": [style_of(container) for container in container_by_type.values()],
        "containers": {
            "ids": [id(cells.container) for cells in initial],
            "styles": [style_numbers[type(cells.container)] for cells in initial],
            "lengths": [cells.length for cells in initial],
            "initialCounts": [len(cells.keys) for cells in initial],
            "fills": [number for number, cells in enumerate(initial) if cells.is_fill],
            "caches": list(log.caches.items()),
        },
    }


def huge_integers(objects: list[object]) -> list[tuple[int, str]]:
    """The digits are in hexadecimal, as turning them all into decimal would take long."""
    digits: list[tuple[int, str]] = []
    bits = 0
    for number in reversed(range(len(objects))):
        value = objects[number]
        if type(value) is int and is_huge(value) and value.bit_length() <= MOST_BITS_PER_INTEGER:
            bits += value.bit_length()
            if bits > MOST_BITS:
                break
            digits.append((number, f"{value:x}"))
    return digits


def object_kind(value: object, text: str) -> int:
    if value is None:
        return NOTHING
    if type(value) is int and is_huge(value):
        return ROUNDED_INTEGER
    return COLLECTION if text.startswith(("[", "{", "<")) else OTHER


def describe_objects(log: Log, describer: Describer) -> dict[str, object]:
    objects = log.columns.objects
    templates = [describer.template_of(value) for value in objects]
    texts = [describer.text_in(template) for template in templates]
    return {
        "texts": texts,
        "kinds": list(map(object_kind, objects, texts)),
        "numbers": list(map(number_of, objects)),
        "containerIds": [
            id(value) if isinstance(value, INDEXED) or id(value) in log.saved_containers else 0
            for value in objects
        ],
        "templates": [
            (number, template)
            for number, template in enumerate(templates)
            if int in map(type, template)
        ],
        "hugeIntegers": huge_integers(objects),
    }


def describe_keys(log: Log, describer: Describer) -> list[dict[str, object]]:
    has_fields = any(
        kind_of(container) == "object" for container in log.initial_cell_store.containers
    )
    return [
        describer.describe_key(key)
        | ({"fieldName": key} if has_fields and type(key) is str else {})
        for key in log.keys.objects
    ]


def describe_log(log: Log, sites: Sites) -> dict[str, object]:
    initial = log.close()
    columns = log.columns
    equal = log.keys.equal_numbers()
    if equal:
        columns.keys[:] = array("i", map(equal.get, columns.keys, columns.keys))
    describer = Describer(log.saved_containers)
    # Nodes with one value are numbered in the order in which they are met, so a root is the first.
    label_tree_nodes(describer, columns.objects)
    # The keys come first, so that an object which is a key has the same label as a value.
    keys = describe_keys(log, describer)
    return {
        "isCut": log.is_full,
        "notation": NOTATION,
        "comments": sites.comments(),
        "maskNames": sorted(sites.mask_names),
        "sites": describe_sites(sites),
        "variableScopes": sites.variable_scopes,
        "keys": keys,
        "objects": describe_objects(log, describer),
        "references": describe_references(describer),
        **describe_containers(log, initial),
    }
