"""What the log must tell of a function before its repeated calls may be folded or given a memo."""

import ast
import builtins
from collections.abc import Callable, Iterator
from types import FunctionType

from .sites import Sites
from .syntax import PREFIX, called_name, dotted_name, load, log_statement, nodes_in_scope

WRITING_CALLS = ("print", "pprint", "write", "writelines")
# What these give depends on how often they have been called, or on when.
READING_CALLS = (
    *("input", "read", "readline", "readlines", "next", "time", "perf_counter"),
    *("random", "randint", "randrange", "getrandbits", "uniform", "choice", "choices", "sample"),
)
MEMO_DECORATOR = f"{PREFIX}with_added_memo"


def functions_in(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def effects_of_calls(tree: ast.Module) -> dict[str, str]:
    """The effect of a call by each name, which may be another name, as after `say = print`."""
    effects = dict.fromkeys(WRITING_CALLS, "output") | dict.fromkeys(READING_CALLS, "input")
    for function in functions_in(tree):
        effects.pop(function.name, None)
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(id=alias)], ast.Name(id=name) | ast.Attribute(attr=name)):
                names = ["next" if name == "__next__" else name]
            case ast.Assign([ast.Name(id=alias)], ast.Lambda(body=body)):
                names = list(map(called_name, ast.walk(body)))
            case _:
                continue
        for name in filter(effects.__contains__, names):
            effects[alias] = effects[name]
    return effects


def effects_in(
    function: ast.FunctionDef, call_effects: dict[str, str]
) -> Iterator[tuple[ast.expr, str, str]]:
    """Each node that has an effect outside the function, with that effect's kind and name."""
    nodes = list(nodes_in_scope(function))
    outer_names = {
        name
        for node in nodes
        if isinstance(node, (ast.Global, ast.Nonlocal))
        for name in node.names
    }
    # A field of an object in a local variable is left to the records, as the object may be new.
    own_names = {
        node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    for node in nodes:
        match node:
            case ast.Name(id=name, ctx=ast.Store()) if name in outer_names:
                yield node, "variable", name
            case ast.Attribute(ctx=ast.Store()) if function.name != "__init__":
                if dotted_name(node).split(".")[0] not in own_names:
                    yield node, "variable", dotted_name(node) or node.attr
            # The first item of a generator that is written on the spot uses nothing up.
            case ast.Call(ast.Name(id="next"), [ast.GeneratorExp() | ast.Call(), *_]):
                pass
            case ast.Call() if called_name(node) in call_effects:
                yield node, call_effects[called_name(node)], called_name(node)
            case _:
                pass


def add_effect_sites(tree: ast.Module, sites: Sites) -> None:
    """An `effect` site writes no records. It only marks a place in a function's text."""
    call_effects = effects_of_calls(tree)
    for function in functions_in(tree):
        for node, effect, name in effects_in(function, call_effects):
            site = sites.add("effect", node)
            site.effect = effect
            site.name = name


def extra_parameter_records(function: ast.FunctionDef, sites: Sites) -> list[ast.stmt]:
    """
    Logs what tells one recursive call from another and is no plain parameter: a parameter that is
    given only by keyword, and `self` if the method calls itself on other objects.
    """
    callees = [
        node.func
        for node in ast.walk(function)
        if isinstance(node, ast.Call) and called_name(node) == function.name
    ]
    names = [argument.arg for argument in function.args.kwonlyargs] if callees else []
    is_method = any(argument.arg == "self" for argument in function.args.args)
    if is_method and any(dotted_name(callee) != f"self.{function.name}" for callee in callees):
        names.insert(0, "self")
    records: list[ast.stmt] = []
    for name in names:
        site = sites.add("extra-parameter", function)
        site.name = name
        records.append(log_statement(site, load(name)))
    return records


def add_memos(
    tree: ast.Module, names: list[str], decorator: Callable[[FunctionType], object]
) -> None:
    """Puts a memo on each function that has one of these names, inside its other decorators."""
    builtins.__dict__[MEMO_DECORATOR] = decorator
    for function in functions_in(tree):
        if function.name in names:
            function.decorator_list.append(ast.copy_location(load(MEMO_DECORATOR), function))
