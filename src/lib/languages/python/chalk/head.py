"""The head of the log, as `program/log/contract.ts` declares it."""

from array import array
from collections import defaultdict
from dataclasses import asdict
from enum import IntEnum

from .containers import INDEXED, kind_of
from .describe import Describer, brackets_of, is_huge, number_of
from .facts import InitialCells
from .log import Log
from .sites import Site, Sites

# The huge integers of a run keep their digits up to this many bits in all, the latest first.
MOST_BITS = 160_000_000
MOST_BITS_EACH = 4_000_000
KEY_SEPARATORS = {"dict": ": ", "object": "="}
NOTATION = {
    "true": "True",
    "false": "False",
    "wholeFloatEnding": ".0",
    "singleTupleEnding": ",",
    "tightOperators": ["**", "."],
}


class ObjectKind(IntEnum):
    OTHER = 0
    COLLECTION = 1
    NOTHING = 2
    ROUNDED_INTEGER = 3


def in_camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.title() for word in others)


def describe_sites(sites: Sites) -> list[dict[str, object]]:
    usual = asdict(Site(""))
    del usual["number"]
    names = {name: in_camel_case(name) for name in usual}
    return [
        {key: vars(site)[name] for name, key in names.items() if vars(site)[name] != usual[name]}
        for site in sites.all
    ]


def style_of(box: object) -> dict[str, object]:
    kind = kind_of(box)
    style: dict[str, object] = {"kind": kind, "addsKeys": isinstance(box, defaultdict)}
    style |= brackets_of(box)._asdict()
    if kind in KEY_SEPARATORS:
        style["keySeparator"] = KEY_SEPARATORS[kind]
    return style


def describe_containers(log: Log, initial: list[InitialCells]) -> dict[str, object]:
    style_numbers: dict[type, int] = {}
    styles: list[dict[str, object]] = []
    containers: list[dict[str, object]] = []
    first = 0
    for box, length, keys, _, is_fill in initial:
        if type(box) not in style_numbers:
            style_numbers[type(box)] = len(styles)
            styles.append(style_of(box))
        described: dict[str, object] = {
            "id": id(box),
            "style": style_numbers[type(box)],
            "length": length,
            "first": first,
            "count": len(keys),
        }
        if is_fill:
            described["isFill"] = True
        if id(box) in log.caches:
            described["cacheOf"] = log.caches[id(box)]
        containers.append(described)
        first += len(keys)
    return {"styles": styles, "containers": containers}


def huge_integers(objects: list[object]) -> list[tuple[int, str]]:
    """In hexadecimal, as turning them all into decimal would take long."""
    found: list[tuple[int, str]] = []
    bits = 0
    for place in reversed(range(len(objects))):
        value = objects[place]
        if type(value) is int and is_huge(value) and value.bit_length() <= MOST_BITS_EACH:
            bits += value.bit_length()
            if bits > MOST_BITS:
                break
            found.append((place, f"{value:x}"))
    return found


def object_kind(value: object, text: str) -> ObjectKind:
    if value is None:
        return ObjectKind.NOTHING
    if type(value) is int and is_huge(value):
        return ObjectKind.ROUNDED_INTEGER
    return ObjectKind.COLLECTION if text.startswith(("[", "{", "<")) else ObjectKind.OTHER


def describe_objects(log: Log, describer: Describer) -> dict[str, object]:
    objects = log.columns.objects
    templates = [describer.template_of(value) for value in objects]
    texts = [describer.text_in(template) for template in templates]
    return {
        "texts": texts,
        "kinds": list(map(object_kind, objects, texts)),
        "numbers": list(map(number_of, objects)),
        "containerIds": [
            id(value) if isinstance(value, INDEXED) or id(value) in log.met else 0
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
    has_fields = any(kind_of(box) == "object" for box in log.facts.containers)
    return [
        describer.describe_key(key)
        | ({"fieldName": key} if has_fields and type(key) is str else {})
        for key in log.keys.objects
    ]


def describe_log(log: Log, sites: Sites) -> dict[str, object]:
    initial = log.close()
    columns = log.columns
    if equal := log.keys.equal_numbers():
        columns.keys[:] = array("i", map(equal.get, columns.keys, columns.keys))
    describer = Describer(log.met)
    # The keys come first, so that an object which is a key has the same label as a value.
    keys = describe_keys(log, describer)
    return {
        "isCut": log.is_full,
        "notation": NOTATION,
        "comments": sites.comments(),
        "sites": describe_sites(sites),
        "variableScopes": sites.variable_scopes,
        "keys": keys,
        "objects": describe_objects(log, describer),
        **describe_containers(log, initial),
    }
