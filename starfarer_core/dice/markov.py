"""Exact answers for a game that wanders among positions until it leaves them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from math import gcd
from typing import TypeVar

P = TypeVar("P", bound=Hashable)
_WINS, _ROUNDS = -1, -2


def solve(
    steps: Mapping[P, Sequence[tuple[P, int]]], is_win: Callable[[P], bool]
) -> dict[P, tuple[Fraction, Fraction]]:
    """For each position, the chance that the game ends in a win, and its mean length in steps.

    `steps` gives where each position leads, with weights. A position with no steps ends the game.
    """
    place = {position: index for index, position in enumerate(steps)}
    rows: list[dict[int, int]] = []
    for position, moves in steps.items():
        ways = sum(weight for _, weight in moves)
        row = defaultdict(int, {place[position]: ways, _ROUNDS: ways})
        for after, weight in moves:
            if after in place:
                row[place[after]] -= weight
            elif is_win(after):
                row[_WINS] += weight
        rows.append(row)
    # Elimination in whole numbers, on the few entries that are not zero: fractions are far slower.
    for pivot, upper in enumerate(rows):
        for index in range(pivot + 1, len(rows)):
            if factor := rows[index].get(pivot):
                lower = rows[index]
                mixed = {
                    key: lower.get(key, 0) * upper[pivot] - upper.get(key, 0) * factor
                    for key in (lower.keys() | upper.keys()) - {pivot}
                }
                common = gcd(*mixed.values())
                rows[index] = {key: value // common for key, value in mixed.items()}
    answers: dict[int, dict[int, Fraction]] = {_WINS: {}, _ROUNDS: {}}
    for side, known in answers.items():
        for pivot, upper in reversed(list(enumerate(rows))):
            later = sum(value * known[key] for key, value in upper.items() if key > pivot)
            known[pivot] = Fraction(upper.get(side, 0) - later) / upper[pivot]
    return {position: (answers[_WINS][i], answers[_ROUNDS][i]) for position, i in place.items()}
