"""The head of a reply, as `reply.ts` reads it."""

from array import array
from collections import defaultdict
from dataclasses import asdict

from .containers import INDEXED, kind_of
from .describe import Describer, brackets_of, is_huge, number_of
from .log import Log
from .sites import Site, Sites

# The huge integers of a run keep their digits up to this many bits in all, the latest first.
MOST_BITS = 160_000_000
MOST_BITS_EACH = 4_000_000


def in_camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.title() for word in others)


def describe_sites(sites: Sites) -> list[dict[str, object]]:
    usual = asdict(Site(""))
    names = {name: in_camel_case(name) for name in usual}
    return [
        {names[name]: value for name, value in vars(site).items() if value != usual[name]}
        for site in sites.all
    ]


def describe_containers(log: Log) -> dict[str, object]:
    """For each container, in the order of its facts, the place of its style."""
    styles: dict[type, int] = {}
    described: list[dict[str, object]] = []
    for box in log.facts.containers:
        if type(box) not in styles:
            styles[type(box)] = len(described)
            style = {"kind": kind_of(box), "addsKeys": isinstance(box, defaultdict)}
            described.append(style | brackets_of(box)._asdict())
    return {
        "styles": described,
        "styleOf": [styles[type(box)] for box in log.facts.containers],
        "caches": list(log.caches.items()),
    }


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


def describe_log(log: Log, sites: Sites) -> dict[str, object]:
    events = log.close()
    columns = log.columns
    if equal := log.keys.equal_numbers():
        columns.keys[:] = array("i", map(equal.get, columns.keys, columns.keys))
    describer = Describer(log.met)
    # First, so that an object which is a key has the same label as a value.
    keys = [describer.describe_key(key) for key in log.keys.objects]
    templates = [describer.template_of(value) for value in columns.objects]
    return {
        "events": events,
        "isCut": log.is_full,
        "sites": describe_sites(sites),
        "owners": sites.owners,
        "keys": keys,
        "texts": [describer.text_in(template) for template in templates],
        "templates": [
            (place, template)
            for place, template in enumerate(templates)
            if int in map(type, template)
        ],
        "numbers": list(map(number_of, columns.objects)),
        "huge": huge_integers(columns.objects),
        "addresses": [
            id(one) if isinstance(one, INDEXED) or id(one) in log.met else 0
            for one in columns.objects
        ],
        **describe_containers(log),
    }
