"""Finds a game's positions and moves. The game engine solves it from those."""

import contextlib
from collections.abc import Iterable
from typing import cast

from .describe import Describer
from .faults import Refused
from .game_returns import quoted
from .game_rules import Rules
from .game_start import Start, read_start

MOST_POSITIONS = 20_000
MOST_MOVES = 500_000
# A game on whole numbers is also solved this far, to look for a period.
ROW_LENGTH = 120


class TooLarge(Exception):
    pass


class Graph:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._count = 0
        self._places: dict[object, int] = {}
        # By place, for what a tuple led to but is no tuple itself: the line that gave it.
        self._odd_lines: dict[int, int] = {}
        self.start: list[int] = []
        self.positions: list[object] = []
        # By position, for those explored: what each move leaves, as places.
        self.moves: list[list[tuple[int, ...]]] = []

    def _place_of(self, position: object) -> int:
        try:
            place = self._places.setdefault(position, len(self.positions))
        except TypeError:
            raise Refused(
                f"{quoted(position)} cannot be a position, as it can change. Use a number, a string"
                " or a tuple. A list stands for independent parts.",
                self._rules.line if self.start else 0,
            ) from None
        if place == len(self.positions):
            self.positions.append(position)
        return place

    def _place_after(self, position: object, part: object) -> int:
        known = len(self.positions)
        place = self._place_of(part)
        if place == known:
            self._rules.check_next(position, part)
            if isinstance(position, tuple) and not isinstance(part, tuple):
                self._odd_lines[place] = self._rules.line
        return place

    def _explore_next(self, most_positions: int) -> None:
        position = self.positions[len(self.moves)]
        # The order of a move's parts means nothing, so many moves are the same one.
        found: dict[tuple[int, ...], None] = {}
        for left in self._rules.moves_from(position):
            parts = cast(list[object], left) if isinstance(left, list) else [left]
            found[tuple(sorted(self._place_after(position, part) for part in parts))] = None
            self._count += 1
            if self._count > MOST_MOVES or len(self.positions) > most_positions:
                raise TooLarge
        self.moves.append(list(found))

    def begin(self, parts: list[object]) -> None:
        """Finds the moves of the start alone."""
        self.start = [self._place_of(part) for part in parts]
        for _ in range(len(self.positions)):
            self._explore_next(MOST_POSITIONS)

    def explore(self, most_positions: int = MOST_POSITIONS) -> None:
        try:
            while len(self.moves) < len(self.positions):
                self._explore_next(most_positions)
        except TypeError:
            place = len(self.moves)
            if place not in self._odd_lines:
                raise
            raise Refused(
                f"This gives {quoted(self.positions[place])} as a position, and moves fails on it"
                " with a TypeError. Write each position as a tuple. A list stands for independent"
                " parts.",
                self._odd_lines[place],
            ) from None

    def add_if_possible(self, positions: Iterable[object]) -> None:
        """The reader did not ask for these, so a fault in one only ends the adding."""
        most = min(MOST_POSITIONS, len(self.positions) + 8 * ROW_LENGTH)
        for position in positions:
            known = len(self.positions)
            try:
                self._place_of(position)
                self.explore(most)
            except Exception:
                del self.positions[known:], self.moves[known:]
                return


def begin(rules: Rules, start: Start) -> Graph:
    """Takes the reading of the start that the program can play."""
    readings = [parts for parts in start.readings if all(map(rules.can_take, parts))]
    if not readings:
        raise rules.wrong_start(" + ".join(map(quoted, start.readings[0][:3])))
    ended: list[Graph] = []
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
        if any(graph.moves) or not (errors or start.is_open):
            return graph
        ended.append(graph)
    # A TypeError is what a wrong reading gives. Any other error is likelier the program's own.
    own_errors = [error for error in errors if not isinstance(error, TypeError)]
    if ended and not own_errors:
        return ended[0]
    raise (own_errors or errors)[0]


def solve(names: dict[str, object], source: str, start: str) -> dict[str, object]:
    moves = names.get("moves")
    if not callable(moves):
        raise Refused("The program must define moves(position), which yields the next positions.")
    rules = Rules(moves, source)
    with rules.watching_returns():
        graph = begin(rules, read_start(start))
        # What was found may hold a cycle, which is the better thing to tell of.
        with contextlib.suppress(TooLarge):
            graph.explore()
            if all(type(position) is int for position in graph.positions):
                last = max([ROW_LENGTH, *cast(list[int], graph.positions)])
                graph.add_if_possible(range(min(last, MOST_POSITIONS) + 1))
    describer = Describer()
    labels = [str(describer.label_of(position)) for position in graph.positions]
    return {"positions": labels, "moves": graph.moves, "start": graph.start}
