"""Rewrites what a loop runs over, so that each element that it takes counts as a read."""

import ast

from .names import Names
from .sites import Site, Sites
from .syntax import chain, dotted, is_index, locate, names_in, probe


def iteration(
    sites: Sites, names: Names, target: ast.expr, iterable: ast.expr
) -> tuple[ast.expr, list[str]]:
    """The iterable, and the variables that will now hold elements of a container."""
    walked: list[str] = []

    def site_for(target: ast.expr, node: ast.expr, box: ast.expr) -> Site:
        site = locate(sites.add("each", node), box, 1)
        site.into = names_in(target)
        walked.extend(site.into)
        return site

    def walk(target: ast.expr, node: ast.expr) -> ast.expr:
        parts = target.elts if isinstance(target, (ast.Tuple, ast.List)) else []
        match node:
            case ast.Call(args=[inner, *_]) if names.is_builtin_call(node, "enumerate"):
                node.args[0] = walk(parts[1] if len(parts) == 2 else target, inner)
            case ast.Call(args=inners) if names.is_builtin_call(node, "zip"):
                targets = parts if len(parts) == len(inners) else [target] * len(inners)
                node.args = [walk(*pair) for pair in zip(targets, inners, strict=True)]
            case ast.Call(args=[box]) if names.is_builtin_call(node, "reversed") and chain(box)[0]:
                return probe("backwards", site_for(target, node, box), box)
            case ast.Call() if (box := owner_of_items(names, node)) and len(parts) == 2:
                return probe("pairs", site_for(parts[1], node, box), box, node)
            case ast.Subscript(value=box, slice=ast.Slice() as part) if chain(box)[0]:
                bounds = [one or ast.Constant(None) for one in (part.lower, part.upper, part.step)]
                return probe("each_between", site_for(target, node, box), box, *bounds)
            case _ if chain(node)[0] and not (
                isinstance(node, ast.Subscript) and not is_index(node)
            ):
                return probe("each", site_for(target, node, node), node)
            case _:
                pass
        return node

    return walk(target, iterable), walked


def owner_of_items(names: Names, node: ast.expr) -> ast.expr | None:
    """The `dp` of `dp.items()`, perhaps listed or sorted, if it can safely be evaluated again."""
    match node:
        case ast.Call(args=[inner]) if names.is_builtin_call(node, "list", "tuple", "sorted"):
            return owner_of_items(names, inner)
        case ast.Call(func=ast.Attribute(value=box, attr="items"), args=[]):
            has_call = any(isinstance(part, (ast.Call, ast.NamedExpr)) for part in ast.walk(box))
            return box if not has_call and (dotted(box) or chain(box)[0]) else None
        case _:
            return None
