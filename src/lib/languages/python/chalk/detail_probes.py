"""The probes for details: what explains a step, though no cell's value is followed through it."""

from collections.abc import Callable
from fractions import Fraction

from .log import Log

SMALL_TYPES = frozenset((int, float, bool, Fraction, type(None)))
# A longer text is not worth keeping until the run ends.
LONGEST_TEXT = 100


def detail_probes(log: Log) -> list[Callable[..., object]]:
    id_pairs, keys, values = log.buffers
    bare_id_pairs = log.bare_id_pairs
    option_sites = log.option_sites

    def detail[Value](site: int, result: Value) -> Value:
        """Logs a number, `None` or a short text."""
        if log.is_detailed and (
            type(result) in SMALL_TYPES or (type(result) is str and len(result) <= LONGEST_TEXT)
        ):
            id_pairs.append(bare_id_pairs[site])
            keys.append(0)
            values.append(result)
        return result

    def test(site: int, holds: bool) -> bool:
        id_pairs.append(bare_id_pairs[site])
        keys.append(0)
        values.append(1 if holds else 0)
        return holds

    def detail_test(site: int, holds: bool) -> bool:
        if log.is_detailed:
            id_pairs.append(bare_id_pairs[site])
            keys.append(0)
            values.append(1 if holds else 0)
        return holds

    def comparison[Value](site: int, result: Value) -> Value:
        """Logs how a comparison came out whose result is used as a value."""
        if type(result) is bool:
            detail_test(site, result)
        return result

    def turn(site: int, counter: object) -> bool:
        """Returns `True`, so that it can stand as a comprehension's filter."""
        if log.is_detailed:
            id_pairs.append(bare_id_pairs[site])
            keys.append(0)
            values.append(counter if type(counter) is int or type(counter) is str else None)
        return True

    def choice_of_two(
        site: int, choose: Callable[..., object], first: object, second: object
    ) -> object:
        best = choose(first, second)
        if best is first:
            winner = 0
        elif best is second:
            winner = 1
        else:
            winner = -1
        if log.is_detailed and winner >= 0:
            detail(option_sites[site][1 - winner], first if winner else second)
        id_pairs.append(bare_id_pairs[site])
        keys.append(winner)
        values.append(best)
        return best

    def choice(site: int, choose: Callable[..., object], *options: object, **key: object) -> object:
        best = choose(*options, **key)
        winner = next((position for position, option in enumerate(options) if option is best), -1)
        for position, option in enumerate(options):
            if position != winner:
                detail(option_sites[site][position], option)
        log.add_bare_record(site, winner, best)
        return best

    last_position = 0

    def alternative[Value](site: int, position: int, result: Value) -> Value:
        """Logs one side of an `or`. The last side that is worked out gives its value."""
        nonlocal last_position
        last_position = position
        return detail(option_sites[site][position], result)

    def first_true[Value](site: int, result: Value) -> Value:
        is_false = type(result) in SMALL_TYPES and not result
        id_pairs.append(bare_id_pairs[site])
        keys.append(-1 if is_false else last_position)
        values.append(result)
        return result

    return [
        *(detail, test, detail_test, comparison, turn),
        *(choice_of_two, choice, alternative, first_true),
    ]
