"""Small questions about Python's syntax tree, and the nodes that the rewriting adds to it."""

import ast
from collections.abc import Iterator

from .sites import Site

# No program can spell a name that starts with this prefix.
PREFIX = "chalk."
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def probe(name: str, site: Site, *arguments: ast.expr) -> ast.Call:
    """A call of the probe whose function has this name. `probes_for` in `probes.py` lists them."""
    return ast.Call(load(PREFIX + name), [ast.Constant(site.number), *arguments], [])


def log_statement(site: Site, value: ast.expr | None = None) -> ast.stmt:
    """A statement that logs a value, or only that it was reached."""
    return ast.Expr(probe("value", site, value or ast.Constant(0)))


def temporary(label: int | str, value: ast.expr) -> tuple[ast.stmt, ast.expr]:
    """A statement that puts a value in a hidden variable, and that variable."""
    name = f"{PREFIX}{label}"
    return ast.Assign([ast.Name(name, ast.Store())], value), load(name)


def bounds_of(part: ast.Slice) -> list[ast.expr]:
    """A slice's start, stop and step, with `None` for any that is left out."""
    return [bound or ast.Constant(None) for bound in (part.lower, part.upper, part.step)]


def dotted_name(node: ast.AST) -> str:
    """The text of a name such as `dp` or `self.dp`. It is empty for any other expression."""
    if isinstance(node, ast.Attribute):
        owner = dotted_name(node.value)
        return f"{owner}.{node.attr}" if owner else ""
    return node.id if isinstance(node, ast.Name) else ""


def is_index(node: ast.Subscript) -> bool:
    """Whether a subscript names one element, and not a slice."""
    parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    return not any(isinstance(part, ast.Slice) for part in parts)


def name_and_indices(node: ast.expr) -> tuple[str, list[ast.expr]]:
    """`dp[i][j]` as its name and its indices."""
    indices: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        indices.insert(0, node.slice)
        node = node.value
    return dotted_name(node), indices


def root_name(node: ast.expr) -> str:
    """The `dp` of `dp` or `dp[i][j]`. It is empty if the expression starts with no name."""
    return name_and_indices(node)[0]


def names_in(node: ast.AST) -> list[str]:
    names = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
    names = [name for name in names if not name.id.startswith(PREFIX)]
    return [name.id for name in sorted(names, key=lambda name: (name.lineno, name.col_offset))]


def identifiers_in(tree: ast.AST) -> set[str]:
    """The names of a tree's variables, attributes and functions."""
    names: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.FunctionDef(name=name):
                names.add(name)
            case _:
                pass
    return names


def called_name(node: ast.AST) -> str:
    """The `max` of `max(a)`, or the `add` of `dp[i].add(a)`. It is empty for anything else."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
        case _:
            return ""


def is_private(attribute: ast.Attribute) -> bool:
    """Python renames such an attribute, so it cannot be asked for by the name that is written."""
    return attribute.attr.startswith("__")


def ends_with_exit(body: list[ast.stmt]) -> bool:
    return isinstance(body[-1], (ast.Continue, ast.Break, ast.Return))


def is_from_the_end(index: ast.expr) -> bool:
    """Whether an index is written as negative, as `-1`, `-k - 1` and `~i` are."""
    while isinstance(index, ast.BinOp):
        index = index.left
    return isinstance(index, ast.UnaryOp)


def has_text_key(index: ast.expr) -> bool:
    """Whether an index ends in a string literal, as that of `item["cost"]` does."""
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


def build_or_copy_site(value: ast.expr) -> int:
    """The `build` or `copy` site of a value that has been rewritten, or 0 if it is neither."""
    match value:
        case ast.Call(func=ast.Name(id=name), args=[ast.Constant(value=int() as site), *_]):
            return site if name in (f"{PREFIX}build", f"{PREFIX}copy") else 0
        case _:
            return 0


def nodes_in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """All that is inside a node, short of the functions and classes that it defines."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, SCOPES):
            yield from nodes_in_scope(child)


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
            is_copy = dotted_name(function).split(".")[-1] in ("list", "dict", "copy", "deepcopy")
            return source if is_copy else None
        case ast.ListComp(
            elt=row, generators=[ast.comprehension(target=ast.Name(id=name)) as loop]
        ):
            inner = copied_from(row)
            return loop.iter if inner and dotted_name(inner) == name and not loop.ifs else None
        case _:
            return None
