"""Which of a program's variables hold its input as it was given, and which are sets of bits."""

import ast
from collections.abc import Iterator

from .names import bindings, bound_by, is_range
from .syntax import called_name, dotted_name

# These calls hand on what they are given, or read it from the input.
READING_CALLS = ("map", "input", "readline", "split", "strip", "rstrip", "next")


def is_handed_on(value: ast.expr) -> bool:
    """Whether a value is taken from somewhere, and not worked out."""
    match value:
        case ast.Tuple(elts=parts):
            return all(map(is_handed_on, parts))
        case ast.Call(ast.Name("int" | "float"), [text]):
            return isinstance(text, ast.Name) or is_handed_on(text)
        case ast.Call():
            # A program's own reader of input takes no arguments.
            return called_name(value) in READING_CALLS or not value.args
        case _:
            return isinstance(value, (ast.Subscript, ast.Attribute, ast.ListComp, ast.GeneratorExp))


def counters_of(loop: ast.For | ast.comprehension) -> list[str]:
    """A loop's variables that count, as the others take its elements."""
    match loop.target:
        case ast.Tuple(elts=[counter, _]) if called_name(loop.iter) == "enumerate":
            return bound_by(counter)
        case target:
            return bound_by(target) if is_range(loop.iter) else []


def item_variables_in(tree: ast.Module) -> set[str]:
    """The variables that a loop or a function sets to one item of the input after another."""
    set_repeatedly: set[str] = set()
    worked_out: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.comprehension)):
            set_repeatedly.update(bound_by(node.target))
            worked_out.update(counters_of(node))
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            for target, _ in bindings(list(ast.walk(node))):
                set_repeatedly.update(bound_by(target))
        if isinstance(node, ast.AugAssign):
            worked_out.update(bound_by(node.target))
    for target, value in bindings(list(ast.walk(tree))):
        if not is_handed_on(value):
            worked_out.update(bound_by(target))
    return set_repeatedly - worked_out


def is_one_bit(node: ast.expr) -> bool:
    """Whether an expression is `1 << k` for a `k` that varies, or all the other bits."""
    match node:
        case ast.UnaryOp(ast.Invert(), operand):
            return is_one_bit(operand)
        case ast.BinOp(ast.Constant(1), ast.LShift(), position):
            return not isinstance(position, ast.Constant)
        case _:
            return False


def used_as_sets(node: ast.AST, bit_variables: set[str]) -> Iterator[ast.expr]:
    """`n & 1`, `n >> 1` and `i & -i` treat their variable as a number, so they are left out."""
    match node:
        case ast.BinOp(ast.BinOp(mask, ast.RShift(), position), ast.BitAnd() | ast.Mod()):
            if not isinstance(position, ast.Constant):
                yield mask
        case ast.BinOp(left, ast.BitAnd() | ast.BitOr() | ast.BitXor(), right):
            for mask, other in ((left, right), (right, left)):
                if is_one_bit(other) or dotted_name(other) in bit_variables:
                    yield mask
        case ast.For(target, ast.Call(args=bounds) as counted) if is_range(counted):
            if any(map(is_one_bit, bounds)):
                yield target
        case _:
            pass


def mask_variables_in(tree: ast.Module) -> set[str]:
    """The variables whose bits the program treats as the members of a set."""
    nodes = list(ast.walk(tree))
    bit_variables = {dotted_name(target) for target, value in bindings(nodes) if is_one_bit(value)}
    bit_variables.discard("")
    masks = {dotted_name(mask) for node in nodes for mask in used_as_sets(node, bit_variables)}
    # `after = mask | 1 << k` is a set too.
    for target, value in bindings(nodes):
        is_changed_set = isinstance(value, ast.BinOp) and not isinstance(value.op, ast.BitAnd)
        if is_changed_set and any(used_as_sets(value, bit_variables)):
            masks.add(dotted_name(target))
    return masks - {""}
