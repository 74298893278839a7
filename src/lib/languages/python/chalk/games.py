"""Finds a game's positions and moves. The game engine solves it from those."""

import contextlib
from collections.abc import Iterable
from typing import cast

from .describe import Describer
from .faults import Refusal
from .game_returns import quoted
from .game_rules import Rules
from .game_start import Start, read_start

MOST_POSITIONS = 20_000
MOST_MOVES = 500_000
# A game on whole numbers is also solved this far, to look for a period.
PERIOD_SEARCH_LENGTH = 120


class TooLarge(Exception):
    pass


class Graph:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._move_count = 0
        self._numbers: dict[object, int] = {}
        # The line that gave each position which came from a tuple but is no tuple, by its number.
        self._non_tuple_lines: dict[int, int] = {}
        self.start: list[int] = []
        self.positions: list[object] = []
        # The moves of each explored position. A move is the numbers of the positions it leaves.
        self.moves: list[list[tuple[int, ...]]] = []

    def _number_of(self, position: object) -> int:
        try:
            number = self._numbers.setdefault(position, len(self.positions))
        except TypeError:
            raise Refusal(
                f"{quoted(position)} cannot be a position, as it can change. Use a number, a string"
                " or a tuple. A list stands for independent parts.",
                self._rules.line if self.start else 0,
            ) from None
        if number == len(self.positions):
            self.positions.append(position)
        return number

    def _number_of_next(self, position: object, part: object) -> int:
        known_count = len(self.positions)
        number = self._number_of(part)
        if number == known_count:
            self._rules.check_next(position, part)
            if isinstance(position, tuple) and not isinstance(part, tuple):
                self._non_tuple_lines[number] = self._rules.line
        return number

    def _explore_next(self, most_positions: int) -> None:
        position = self.positions[len(self.moves)]
        # The order of a move's parts means nothing, so many moves are the same one.
        distinct_moves: dict[tuple[int, ...], None] = {}
        for move in self._rules.moves_from(position):
            parts = cast(list[object], move) if isinstance(move, list) else [move]
            distinct_moves[
                tuple(sorted(self._number_of_next(position, part) for part in parts))
            ] = None
            self._move_count += 1
            if self._move_count > MOST_MOVES or len(self.positions) > most_positions:
                raise TooLarge
        self.moves.append(list(distinct_moves))

    def begin(self, parts: list[object]) -> None:
        """Finds the moves of the start alone."""
        self.start = [self._number_of(part) for part in parts]
        for _ in range(len(self.positions)):
            self._explore_next(MOST_POSITIONS)

    def explore(self, most_positions: int = MOST_POSITIONS) -> None:
        try:
            while len(self.moves) < len(self.positions):
                self._explore_next(most_positions)
        except TypeError:
            number = len(self.moves)
            if number not in self._non_tuple_lines:
                raise
            raise Refusal(
                f"This gives {quoted(self.positions[number])} as a position, and moves fails on it"
                " with a TypeError. Write each position as a tuple. A list stands for independent"
                " parts.",
                self._non_tuple_lines[number],
            ) from None

    def add_if_possible(self, positions: Iterable[object]) -> None:
        """The reader did not ask for these, so a fault in one only ends the adding."""
        most = min(MOST_POSITIONS, len(self.positions) + 8 * PERIOD_SEARCH_LENGTH)
        for position in positions:
            known_count = len(self.positions)
            try:
                self._number_of(position)
                self.explore(most)
            except Exception:
                del self.positions[known_count:]
                del self.moves[known_count:]
                return


def begin(rules: Rules, start: Start) -> Graph:
    """Takes the reading of the start that the program can play."""
    readings = [parts for parts in start.readings if all(map(rules.can_take, parts))]
    if not readings:
        raise rules.wrong_start(" + ".join(map(quoted, start.readings[0][:3])))
    graphs_without_moves: list[Graph] = []
    errors: list[Exception] = []
    for parts in readings:
        graph = Graph(rules)
        try:
            graph.begin(parts)
        except TooLarge:
            return graph
        except Exception as error:
            errors.append(error)
            continue
        if any(graph.moves) or not (errors or start.is_ambiguous):
            return graph
        graphs_without_moves.append(graph)
    # A TypeError is what a wrong reading gives. Any other error is likelier the program's own.
    program_errors = [error for error in errors if not isinstance(error, TypeError)]
    if graphs_without_moves and not program_errors:
        return graphs_without_moves[0]
    raise (program_errors or errors)[0]


def solve(program_globals: dict[str, object], source: str, start: str) -> dict[str, object]:
    moves = program_globals.get("moves")
    if not callable(moves):
        raise Refusal("The program must define moves(position), which yields the next positions.")
    rules = Rules(moves, source)
    with rules.watching_returns():
        graph = begin(rules, read_start(start))
        # What was found may hold a cycle, which is the better thing to tell of.
        with contextlib.suppress(TooLarge):
            graph.explore()
            if all(type(position) is int for position in graph.positions):
                last = max([PERIOD_SEARCH_LENGTH, *cast(list[int], graph.positions)])
                graph.add_if_possible(range(min(last, MOST_POSITIONS) + 1))
    describer = Describer()
    labels = [str(describer.label_of(position)) for position in graph.positions]
    return {"positions": labels, "moves": graph.moves, "start": graph.start}
