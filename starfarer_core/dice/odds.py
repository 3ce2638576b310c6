"""The exact odds of a dice expression."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate

import icepool
import icepool.math

from starfarer_core.dice.cost import MAX_STEPS, steps_needed
from starfarer_core.dice.syntax import MAX_EXPLOSIONS, Condition, Expression, Group, Node, Pool
from starfarer_core.errors import InputError


@dataclass(frozen=True)
class Odds:
    """How many of `ways` equally likely cases give each total, lowest total first."""

    weights: Mapping[int, int]
    ways: int

    def chance(self, wanted: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(w for total, w in self.weights.items() if wanted(total)), self.ways)

    @cached_property
    def _running(self) -> tuple[list[int], list[int]]:
        return list(self.weights), [0, *accumulate(self.weights.values())]

    def ways_below(self, total: float) -> int:
        totals, sums = self._running
        return sums[bisect_left(totals, total)]

    @property
    def chances(self) -> dict[int, Fraction]:
        return {total: Fraction(weight, self.ways) for total, weight in self.weights.items()}

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * weight for total, weight in self.weights.items()), self.ways)

    @property
    def lowest(self) -> int:
        return next(iter(self.weights))

    @property
    def highest(self) -> int:
        return max(self.weights)


class TooComplexError(InputError):
    def __init__(self) -> None:
        super().__init__(
            f"These dice can be rolled, but their exact odds would pass the limit of "
            f"{MAX_STEPS:,} steps. Try fewer or smaller dice."
        )


def odds(expression: Expression) -> Odds:
    """Raises `InputError` if the work would pass the limit, or a divisor can be zero."""
    return _odds_of(expression.root)


@lru_cache(maxsize=64)
def mean_of(expression: Expression) -> float:
    return float(odds(expression).mean)


@lru_cache(maxsize=32)
def _odds_of(root: Node) -> Odds:
    if steps_needed(root) > MAX_STEPS:
        raise TooComplexError
    die = _as_die(root)
    # icepool keeps these rows for ever, and a page stays open all evening.
    icepool.math.comb_row_cache.clear()
    return Odds(dict(die.items()), die.denominator())


def _as_die(node: Node) -> icepool.Die[int]:
    if isinstance(node, int):
        return icepool.Die([node])
    if isinstance(node, Pool):
        return _pool_as_die(node)
    if isinstance(node, Group):
        return -_as_die(node.inner) if node.negated else _as_die(node.inner)
    left, right = _as_die(node.left), _as_die(node.right)
    if node.symbol == "/" and 0 in right:
        raise InputError("This can divide by zero, so it has no odds.")
    return left.binary_operator(right, node.apply)


def _pool_as_die(pool: Pool) -> icepool.Die[int]:
    die: icepool.Die[int] = icepool.Die(pool.die.faces)
    if pool.tens_and_units:
        die = die * 10 + die
    if pool.reroll:
        die = _rerolled(die, pool.reroll, once=pool.reroll_once)
    if pool.explode:
        die = die.explode([pool.die.high], depth=MAX_EXPLOSIONS)
    if pool.keep == pool.count:
        return _sum_of(pool.count, die)
    if pool.keep == 1:
        return die.highest(pool.count) if pool.keep_highest else die.lowest(pool.count)
    dice = die.pool(pool.count)
    kept = dice.highest(pool.keep) if pool.keep_highest else dice.lowest(pool.keep)
    # A fresh evaluator takes its cache with it; the shared one behind .sum() only grows.
    return icepool.evaluator.SumEvaluator().evaluate(kept)


def _rerolled(die: icepool.Die[int], rerolled: Condition, *, once: bool) -> icepool.Die[int]:
    standing = {face for face in die if not rerolled.holds(face)}
    if not once:
        return icepool.Die(sorted(standing))
    second_throws = len(die) - len(standing)
    return icepool.Die({face: second_throws + len(die) * (face in standing) for face in die})


def _sum_of(count: int, die: icepool.Die[int]) -> icepool.Die[int]:
    """Miller's recurrence for the power of a polynomial: `count` times less work than `@`."""
    if count == 1:
        return die
    (low, first), *rest = die.items()
    weights = [first**count]
    for k in range(1, count * (die.max_outcome() - low) + 1):
        total = sum(
            ((count + 1) * (face - low) - k) * weight * weights[k - face + low]
            for face, weight in rest
            if face - low <= k
        )
        weights.append(total // (k * first))
    return icepool.Die({count * low + k: weight for k, weight in enumerate(weights) if weight})
