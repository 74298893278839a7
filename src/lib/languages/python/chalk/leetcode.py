"""What LeetCode gives a program that it does not define or import itself."""

import ast
import builtins
import importlib
from collections import deque
from collections.abc import Iterable, Iterator
from typing import cast

RECURSION_LIMIT = 550_000
# A program may use each module, and all that it exports. If two export a name, the first counts.
MODULES = (
    *("collections", "typing", "math", "functools", "itertools", "operator", "heapq", "bisect"),
    *("copy", "random", "string", "re", "sys", "io", "json"),
)
# These are slow to import, so they are given only to a program that uses one of their names.
SLOW_MODULES = {
    "statistics": {"mean", "fmean", "median", "median_low", "median_high", "mode", "multimode"},
    "datetime": {"date", "timedelta"},
}
JSON_NAMES: dict[str, object] = {"null": None, "true": True, "false": False}


class ListNode:
    def __init__(self, val: object = 0, next: "ListNode | None" = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"node({self.val})"


class TreeNode:
    def __init__(
        self, val: object = 0, left: "TreeNode | None" = None, right: "TreeNode | None" = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"node({self.val})"


def is_solution(tree: ast.Module) -> bool:
    return any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body)


def names_for(identifiers: set[str]) -> dict[str, object]:
    slow = [name for name, exports in SLOW_MODULES.items() if identifiers & {name, *exports}]
    modules = {name: importlib.import_module(name) for name in (*MODULES, *slow)}
    names: dict[str, object] = {"ListNode": ListNode, "TreeNode": TreeNode, **modules}
    for module in modules.values():
        public = [name for name in vars(module) if not name.startswith("_")]
        for name in identifiers.intersection(getattr(module, "__all__", public)):
            names.setdefault(name, getattr(module, name))
    return {name: value for name, value in names.items() if name not in vars(builtins)}


def linked_list(values: Iterable[object], node_type: type[ListNode]) -> ListNode | None:
    head = None
    for value in reversed(list(values)):
        node = node_type(value)
        node.next = head
        head = node
    return head


def binary_tree(values: Iterable[object], node_type: type[TreeNode]) -> TreeNode | None:
    """Builds a tree from its values level by level, with `None` for a child that is missing."""
    nodes = (None if value is None else node_type(value) for value in values)
    root = next(nodes, None)
    parents = deque([root] if root else [])
    while parents:
        parent = parents.popleft()
        parent.left = next(nodes, None)
        parent.right = next(nodes, None)
        parents.extend(child for child in (parent.left, parent.right) if child is not None)
    return root


def with_nodes(value: object, kind: str, node_type: type) -> object:
    """An argument that is written as a list, as the nodes that its parameter expects."""
    if type(value) is not list:
        return value
    values = cast(list[object], value)
    if values and all(type(element) is list for element in values):
        return [with_nodes(element, kind, node_type) for element in values]
    return (binary_tree if kind == "TreeNode" else linked_list)(values, node_type)


def list_values(node: ListNode | None) -> Iterator[object]:
    while node is not None:
        yield node.val
        node = node.next


def without_nodes(value: object) -> object:
    """A result, with its nodes written as lists."""
    if type(value) is list:
        return [without_nodes(element) for element in cast(list[object], value)]
    if type(value).__name__ == "ListNode":
        return list(list_values(cast(ListNode, value)))
    if type(value).__name__ != "TreeNode":
        return value
    nodes: list[TreeNode | None] = [cast(TreeNode, value)]
    for node in nodes:
        if node is not None:
            nodes += (node.left, node.right)
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]
