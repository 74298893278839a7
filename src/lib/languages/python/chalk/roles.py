"""Runs the two helpers of a comparison: a generator of inputs, and a checker of answers."""

import io
import json
import random
import sys
from collections.abc import Callable
from types import CodeType
from typing import TypedDict

from . import judge
from .faults import Refusal
from .sites import PROGRAM_FILE

# A choice among more than this many is taken for a value, and not for a size.
MOST_SIZES = 10**6
# A choice has one more option after every so many draws, so that a search for distinct values ends.
DRAWS_PER_OPTION = 20
MOST_DRAWS_KEPT = 2000
NO_CHECK = "There is no function check(input, output, expected)."


class Order(TypedDict):
    """What a generator is asked for. The two caps are texts, as they may be past 2 ** 53."""

    seed: int
    size: str
    value: str
    # What the first choices are to be.
    draws: list[str]


def steer_random(order: Order) -> list[int]:
    """
    Makes `randint`, `choice`, `shuffle` and their like choose among only their first options. What
    the generator then prints, it could also have printed by chance. Returns the list of the
    choices, which grows as they are made.
    """
    source = random.Random(order["seed"])
    given = [int(draw) for draw in order["draws"]]
    draws: list[int] = []

    def choose(count: int) -> int:
        if len(draws) < len(given):
            draw = min(given[len(draws)], count - 1)
        else:
            cap = int(order["size"] if count <= MOST_SIZES else order["value"])
            draw = source.randrange(min(count, cap + len(draws) // DRAWS_PER_OPTION))
        draws.append(draw)
        return draw

    random.seed(order["seed"])
    vars(vars(random)["_inst"]).update(_randbelow=choose)
    return draws


def generate(code: CodeType, program_globals: dict[str, object]) -> None:
    """Prints what the generator prints, and then a line with its choices."""
    order: Order = json.loads(judge.take_input())
    sys.argv = [PROGRAM_FILE, str(order["seed"]), order["size"]]
    sys.stdin = io.TextIOWrapper(io.BytesIO(f"{order['seed']}\n".encode()))
    draws = steer_random(order)
    try:
        judge.run_until_exit(code, program_globals)
    finally:
        del vars(vars(random)["_inst"])["_randbelow"]
    print("\n" + " ".join(map(str, draws if len(draws) <= MOST_DRAWS_KEPT else [])))


def is_accepted(checker: Callable[..., object], case: list[str]) -> bool:
    """An answer that the checker cannot even read is wrong."""
    try:
        return bool(checker(*case))
    except Exception:
        return False


def check(code: CodeType, program_globals: dict[str, object]) -> None:
    """Prints `right` or `wrong`. The checker must accept the expected answer itself."""
    text, output, expected = json.loads(judge.take_input())
    program_globals["__name__"] = "checker"
    with judge.output_dropped():
        judge.run_until_exit(code, program_globals)
        checker = program_globals.get("check")
        if not callable(checker):
            raise Refusal(NO_CHECK)
        if not checker(text, expected, expected):
            raise Refusal("It does not return True for the right program\u2019s own answer.")
        is_right = is_accepted(checker, [text, output, expected])
    print("right" if is_right else "wrong")
