"""Finds a game's positions and moves. The game engine solves it from those."""

import ast
from collections.abc import Callable, Hashable, Iterable
from typing import cast

from .describe import text_of

type Moves = Callable[[object], Iterable[object] | None]

MOST_POSITIONS = 20_000
MOST_MOVES = 500_000
# A game on whole numbers is also solved this far, to look for a period.
ROW_LENGTH = 120


class Refused(Exception):
    """Its message is for the reader, as it stands."""


class TooLarge(Exception):
    pass


def parts_of(left: object) -> list[Hashable]:
    parts = cast(list[object], left) if isinstance(left, list) else [left]
    for part in parts:
        try:
            hash(part)
        except TypeError:
            raise Refused(
                f"{text_of(part)} cannot be a position, as it can change. Use a number, a string"
                " or a tuple. A list stands for independent parts."
            ) from None
    return cast(list[Hashable], parts)


def read_start(text: str) -> list[Hashable]:
    try:
        return parts_of(ast.literal_eval(text.strip()))
    except (ValueError, SyntaxError, RecursionError):
        raise Refused(
            "The starting position must be written as in Python, such as 11, (3, 5) or 'abc'."
            " A list such as [4, 7] is several games side by side."
        ) from None


class Graph:
    def __init__(self, moves: Moves) -> None:
        self._moves_from = moves
        self._count = 0
        self.places: dict[Hashable, int] = {}
        self.positions: list[Hashable] = []
        # By position, for those explored: what each move leaves, as places.
        self.moves: list[list[tuple[int, ...]]] = []

    def place_of(self, position: Hashable) -> int:
        place = self.places.setdefault(position, len(self.positions))
        if place == len(self.positions):
            self.positions.append(position)
        return place

    def explore(self, most_positions: int = MOST_POSITIONS) -> None:
        while len(self.moves) < len(self.positions):
            # The order of a move's parts means nothing, so many moves are the same one.
            found: dict[tuple[int, ...], None] = {}
            for left in self._moves_from(self.positions[len(self.moves)]) or ():
                found[tuple(sorted(self.place_of(part) for part in parts_of(left)))] = None
                self._count += 1
                if self._count > MOST_MOVES or len(self.positions) > most_positions:
                    raise TooLarge
            self.moves.append(list(found))

    def add_if_possible(self, positions: Iterable[Hashable]) -> None:
        """The reader did not ask for these, so a fault in one only ends the adding."""
        most = min(MOST_POSITIONS, len(self.positions) + 8 * ROW_LENGTH)
        for position in positions:
            known = len(self.positions)
            try:
                self.place_of(position)
                self.explore(most)
            except Exception:
                del self.positions[known:], self.moves[known:]
                return


def solve(names: dict[str, object], text: str) -> dict[str, object]:
    moves = names.get("moves")
    if not callable(moves):
        raise Refused("The program must define moves(position), which yields the next positions.")
    graph = Graph(cast(Moves, moves))
    start = [graph.place_of(part) for part in read_start(text)]
    try:
        graph.explore()
        if all(type(position) is int for position in graph.positions):
            last = max([ROW_LENGTH, *cast(list[int], graph.positions)])
            graph.add_if_possible(range(min(last, MOST_POSITIONS) + 1))
    except TooLarge:
        # What was found may hold a cycle, which is the better thing to tell of.
        pass
    return {"positions": list(map(text_of, graph.positions)), "moves": graph.moves, "start": start}
