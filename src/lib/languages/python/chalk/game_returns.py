"""Tells a `return` of all the next positions from one that was meant as a `yield`."""

import ast
from collections.abc import Collection, Iterable, Iterator
from typing import cast

from .describe import Describer, truncate
from .faults import Refusal

LONGEST_QUOTED = 60
SCOPES = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
ADVICE = "Write yield in place of return, or return one list of all the next positions."


def quoted(value: object) -> str:
    """A value's text, short enough to leave room for the rest of a message."""
    return truncate(Describer().text_of(value), LONGEST_QUOTED)


def nodes_in(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes inside a node that are in the same scope."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, SCOPES):
            yield child
            yield from nodes_in(child)


def returns_one_iteration(statement: ast.Return, loop: ast.For | ast.While) -> bool:
    """Whether a `return` gives what one iteration made, and not what all of them accumulated."""
    inside = list(nodes_in(loop))
    if statement in loop.body and not any(isinstance(node, ast.Continue) for node in inside):
        return True
    if not isinstance(statement.value, (ast.List, ast.Tuple, ast.Set, ast.Name)):
        return False
    names_read = {node.id for node in nodes_in(statement) if isinstance(node, ast.Name)}
    accumulated = accumulators_in(inside) if isinstance(statement.value, ast.Name) else ()
    return any(
        isinstance(node.ctx, ast.Store) and node.id in names_read and node.id not in accumulated
        for node in inside
        if isinstance(node, ast.Name)
    )


def accumulators_in(nodes: list[ast.AST]) -> set[str]:
    """The names such as `found`, in `found += [n - 1]` or `found = found + [n - 1]`."""
    names: set[str] = set()
    for node in nodes:
        match node:
            case ast.AugAssign(target=ast.Name(id=name)):
                names.add(name)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.BinOp(left=ast.Name(id=left))):
                if name == left:
                    names.add(name)
            case _:
                pass
    return names


def early_return_lines(source: str) -> set[int]:
    """The lines of each `return` that ends a loop with the move of one iteration."""
    return {
        line
        for loop in ast.walk(ast.parse(source))
        if isinstance(loop, (ast.For, ast.While))
        for part in loop.body
        if not isinstance(part, SCOPES)
        for node in (part, *nodes_in(part))
        if isinstance(node, ast.Return) and returns_one_iteration(node, loop)
        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
    }


def means_no_moves(value: object) -> bool:
    """Whether a value is a way to say that there are no more moves."""
    if value is None or value is False:
        return True
    return isinstance(value, (list, tuple, set, range)) and not value


def depth_of(value: object) -> int:
    if not isinstance(value, (tuple, frozenset, list)):
        return 0
    return 1 + max(map(depth_of, cast(Collection[object], value)), default=0)


def is_one_position(returned: object, position: object) -> bool:
    """A tuple may be one position or several. It is several only if nested deeper than one."""
    if isinstance(returned, (str, bytes)) or not isinstance(returned, Iterable):
        return True
    items = cast(Iterable[object], returned)
    return isinstance(returned, (tuple, frozenset)) and depth_of(items) <= depth_of(position)


def check_returned(returned: object, position: object, line: int, ends_loop_early: bool) -> None:
    """Checks the result of a `moves` that does not yield."""
    if is_one_position(returned, position):
        raise Refusal(
            f"From {quoted(position)}, this returns {quoted(returned)} alone, but moves must give"
            f" every next position. {ADVICE}",
            line,
        )
    if ends_loop_early:
        raise Refusal(
            f"From {quoted(position)}, this returns {quoted(returned)} from inside a loop, so the"
            f" loop gives no other move. {ADVICE}",
            line,
        )


def check_returned_by_generator(returned: object, position: object, line: int) -> None:
    if not means_no_moves(returned):
        raise Refusal(
            f"From {quoted(position)}, this returns {quoted(returned)}, which Python drops in a"
            " function that yields. Yield it if it is a move, or write return alone to stop.",
            line,
        )
