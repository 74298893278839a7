"""Small questions about Python's syntax tree, and the nodes that the rewriting adds to it."""

import ast
from collections.abc import Iterator

from .sites import Site

# No program can spell a name that starts so.
PREFIX = "chalk."
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def probe(name: str, site: Site, *arguments: ast.expr) -> ast.Call:
    """A call of one of `probes.py`'s functions."""
    return ast.Call(load(PREFIX + name), [ast.Constant(site.number), *arguments], [])


def logged(site: Site, value: ast.expr | None = None) -> ast.stmt:
    """A statement that logs a value, or only that it was reached."""
    return ast.Expr(probe("value", site, value or ast.Constant(0)))


def dotted(node: ast.AST) -> str:
    """`dp` or `self.dp`, and nothing for any other expression."""
    if isinstance(node, ast.Attribute) and (owner := dotted(node.value)):
        return f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def is_index(node: ast.Subscript) -> bool:
    """Whether it names one element, and not a slice."""
    parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    return not any(isinstance(part, ast.Slice) for part in parts)


def chain(node: ast.expr) -> tuple[str, list[ast.expr]]:
    """`dp[i][j]` as its name and its indices."""
    indices: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        indices.insert(0, node.slice)
        node = node.value
    return dotted(node), indices


def names_in(node: ast.AST) -> list[str]:
    found = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
    return [name.id for name in sorted(found, key=lambda name: (name.lineno, name.col_offset))]


def locate(site: Site, node: ast.expr, further: int = 0) -> Site:
    """Tells a site which container it reaches, `further` indices beyond those that are written."""
    site.name, indices = chain(node)
    site.depth = len(indices) + further
    for index in indices:
        for part in index.elts if isinstance(index, ast.Tuple) else [index]:
            site.indices.append(next(iter(names_in(part)), ""))
    site.deliberate = bool(indices) and is_from_the_end(indices[-1])
    return site


def is_from_the_end(index: ast.expr) -> bool:
    while isinstance(index, ast.BinOp):
        index = index.left
    return isinstance(index, ast.UnaryOp)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that is inside a node, short of the functions and classes that it defines."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, SCOPES):
            yield from own_nodes(child)


def copied_from(node: ast.expr) -> ast.expr | None:
    """What an expression copies, if it is one of the usual ways to copy a container."""
    match node:
        case ast.Subscript(value=source, slice=ast.Slice(lower=None, upper=None, step=None)):
            return source
        case ast.List(elts=[ast.Starred(value=ast.Name() | ast.Subscript() as source)]):
            return source
        case ast.Call(func=ast.Attribute(value=source, attr="copy"), args=[]):
            return source
        case ast.Call(func=function, args=[ast.Name() | ast.Subscript() as source]):
            is_copy = dotted(function).split(".")[-1] in ("list", "dict", "copy", "deepcopy")
            return source if is_copy else None
        case ast.ListComp(
            elt=row, generators=[ast.comprehension(target=ast.Name(id=name)) as loop]
        ):
            inner = copied_from(row)
            return loop.iter if inner and dotted(inner) == name and not loop.ifs else None
        case _:
            return None
