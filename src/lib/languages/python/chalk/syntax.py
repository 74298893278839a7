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


def held(label: int | str, value: ast.expr) -> tuple[ast.stmt, ast.expr]:
    """A statement that puts a value in a hidden variable, and that variable."""
    name = f"{PREFIX}{label}"
    return ast.Assign([ast.Name(name, ast.Store())], value), load(name)


def bounds_of(part: ast.Slice) -> list[ast.expr]:
    """Its start, stop and step, with `None` for any that is left out."""
    return [one or ast.Constant(None) for one in (part.lower, part.upper, part.step)]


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
    found = [name for name in found if not name.id.startswith(PREFIX)]
    return [name.id for name in sorted(found, key=lambda name: (name.lineno, name.col_offset))]


def identifiers_in(tree: ast.AST) -> set[str]:
    """The names of its variables, attributes and functions."""
    found: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.FunctionDef(name=name):
                found.add(name)
            case _:
                pass
    return found


def called_name(node: ast.AST) -> str:
    """The `max` of `max(a)`, or the `add` of `dp[i].add(a)`. Nothing for any other expression."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
        case _:
            return ""


def is_private(attribute: ast.Attribute) -> bool:
    """Python renames such an attribute, so it cannot be asked for by the name that is written."""
    return attribute.attr.startswith("__")


def leaves(body: list[ast.stmt]) -> bool:
    return isinstance(body[-1], (ast.Continue, ast.Break, ast.Return))


def is_from_the_end(index: ast.expr) -> bool:
    """Whether it is written as negative, as `-1`, `-k - 1` and `~i` are."""
    while isinstance(index, ast.BinOp):
        index = index.left
    return isinstance(index, ast.UnaryOp)


def has_text_key(index: ast.expr) -> bool:
    """Whether it ends in a string that is written out, as the `"cost"` of `item["cost"]` does."""
    last = index.elts[-1] if isinstance(index, ast.Tuple) and index.elts else index
    return isinstance(last, (ast.Constant, ast.JoinedStr)) and ast.unparse(last)[-1] in "'\""


def has_modulus(node: ast.expr) -> bool:
    """`% 2` does not count, as it picks one of two rows and makes no ring."""
    return any(
        isinstance(part, ast.BinOp)
        and isinstance(part.op, ast.Mod)
        and not (isinstance(part.right, ast.Constant) and part.right.value == 2)
        for part in ast.walk(node)
    )


def subtracts_variable(node: ast.expr) -> bool:
    for part in ast.walk(node):
        match part:
            case ast.BinOp(op=ast.Sub(), right=amount) | ast.UnaryOp(op=ast.USub(), operand=amount):
                if not isinstance(amount, ast.Constant):
                    return True
            case _:
                pass
    return False


def site_that_makes(value: ast.expr) -> int:
    """The `build` or `copy` site of a value that has been rewritten, or 0 if it is neither."""
    match value:
        case ast.Call(func=ast.Name(id=name), args=[ast.Constant(value=int() as site), *_]):
            return site if name in (f"{PREFIX}built", f"{PREFIX}whole_copy") else 0
        case _:
            return 0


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
