"""Which nodes each node holds, for a table whose keys are the program's own objects."""

from collections.abc import Iterator
from typing import cast

from .containers import fields_of
from .describe import Describer
from .leetcode import TreeNode

# A structure of more nodes than this is left out whole, as a part of it would mislead.
MOST_NODES = 300_000


def nodes_held_by(node: object) -> Iterator[object | None]:
    """Objects of the node's own class, in a field or in a field's list or dict."""
    for field in fields_of(node).values():
        if field is None or type(field) is type(node):
            yield field
        elif type(field) in (list, tuple, dict):
            items = cast(list[object], field)
            if type(field) is dict:
                items = cast(dict[object, object], field).values()
            yield from (item for item in items if type(item) is type(node))


def label_tree_nodes(describer: Describer, values: list[object]) -> None:
    """A recursion over LeetCode's tree may store nothing, so nodes count though none is a key."""
    # The program may define the class itself.
    node_types = {kind for kind in set(map(type, values)) if kind.__name__ == TreeNode.__name__}
    for value in values if node_types else ():
        if type(value) in node_types:
            describer.label_of(value)


def describe_references(describer: Describer) -> list[tuple[object, list[object]]]:
    references: list[tuple[object, list[object]]] = []
    # The list grows during the loop, as the nodes that are no keys get their labels.
    for node in describer.labelled_objects:
        labels: list[object] = [
            None if held is None else describer.label_of(held) for held in nodes_held_by(node)
        ]
        if len(describer.labelled_objects) > MOST_NODES:
            return []
        if any(labels):
            references.append((describer.label_of(node), labels))
    return references
