"""Tells a `return` of all the next positions from one that was meant as a `yield`."""

import ast
from collections.abc import Collection, Iterable, Iterator
from typing import cast

from .describe import Describer, cut
from .faults import Refused

LONGEST_QUOTED = 60
SCOPES = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
ADVICE = "Write yield in place of return, or return one list of all the next positions."


def quoted(value: object) -> str:
    """Short enough to leave room for the rest of a message."""
    return cut(Describer().text_of(value), LONGEST_QUOTED)


def nodes_in(node: ast.AST) -> Iterator[ast.AST]:
    """Those in the same scope."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, SCOPES):
            yield child
            yield from nodes_in(child)


def gives_one_turn(statement: ast.Return, loop: ast.For | ast.While) -> bool:
    """Whether it returns what one turn of the loop made, and not what the turns have gathered."""
    inside = list(nodes_in(loop))
    if statement in loop.body and not any(isinstance(node, ast.Continue) for node in inside):
        return True
    if not isinstance(statement.value, (ast.List, ast.Tuple, ast.Set, ast.Name)):
        return False
    read = {node.id for node in nodes_in(statement) if isinstance(node, ast.Name)}
    gathered = names_built_on_themselves(inside) if isinstance(statement.value, ast.Name) else ()
    return any(
        isinstance(node.ctx, ast.Store) and node.id in read and node.id not in gathered
        for node in inside
        if isinstance(node, ast.Name)
    )


def names_built_on_themselves(nodes: list[ast.AST]) -> set[str]:
    """Such as `found`, in `found += [n - 1]` or `found = found + [n - 1]`."""
    names: set[str] = set()
    for node in nodes:
        match node:
            case ast.AugAssign(target=ast.Name(id=name)):
                names.add(name)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.BinOp(left=ast.Name(id=left))):
                names |= {name} & {left}
            case _:
                pass
    return names


def lines_that_cut_loops(source: str) -> set[int]:
    """The lines of each `return` that ends a loop with the move of one turn."""
    return {
        line
        for loop in ast.walk(ast.parse(source))
        if isinstance(loop, (ast.For, ast.While))
        for part in loop.body
        if not isinstance(part, SCOPES)
        for node in (part, *nodes_in(part))
        if isinstance(node, ast.Return) and gives_one_turn(node, loop)
        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
    }


def is_nothing(value: object) -> bool:
    """Whether it is a way to say that there are no more moves."""
    if value is None or value is False:
        return True
    return isinstance(value, (list, tuple, set, range)) and not value


def depth_of(value: object) -> int:
    if not isinstance(value, (tuple, frozenset, list)):
        return 0
    return 1 + max(map(depth_of, cast(Collection[object], value)), default=0)


def is_one_position(returned: object, position: object) -> bool:
    """A tuple may be either. It holds positions only if it is nested deeper than one."""
    if isinstance(returned, (str, bytes)) or not isinstance(returned, Iterable):
        return True
    items = cast(Iterable[object], returned)
    return isinstance(returned, (tuple, frozenset)) and depth_of(items) <= depth_of(position)


def check_returned(returned: object, position: object, line: int, cuts_loop: bool) -> None:
    """For a `moves` that does not yield."""
    if is_one_position(returned, position):
        raise Refused(
            f"From {quoted(position)}, this returns {quoted(returned)} alone, but moves must give"
            f" every next position. {ADVICE}",
            line,
        )
    if cuts_loop:
        raise Refused(
            f"From {quoted(position)}, this returns {quoted(returned)} from inside a loop, so the"
            f" loop gives no other move. {ADVICE}",
            line,
        )


def check_returned_by_generator(returned: object, position: object, line: int) -> None:
    if not is_nothing(returned):
        raise Refused(
            f"From {quoted(position)}, this returns {quoted(returned)}, which Python drops in a"
            " function that yields. Yield it if it is a move, or write return alone to stop.",
            line,
        )
