"""The ways in which a call site is biased for a whole round.

A call site that keeps to one end of its range makes a path, a star, an open grid or an array of
equal items, so none of those needs code of its own.
"""

from __future__ import annotations

import itertools
from random import Random
from typing import Callable, Sequence

Bias = Callable[[int, int], int]
"""From a range's two ends to a number in it."""

SPREADS = [0, 1, 3, 10]
EXACT_IN_A_DOUBLE = 1 << 50


def lowest(low: int, high: int) -> int:
    return low


def highest(low: int, high: int) -> int:
    return high


def nearest_zero(low: int, high: int) -> int:
    return low if low > 0 else high if high < 0 else 0


def at_share(numerator: int, denominator: int) -> Bias:
    """So far from the lowest towards the highest."""
    return lambda low, high: low + (high - low) * numerator // denominator


def rising(length: int) -> Bias:
    """From the lowest to the highest in so many draws, and then again."""
    steps = itertools.cycle(range(length))
    last = max(1, length - 1)
    return lambda low, high: low + (high - low) * next(steps) // last


def mirrored(bias: Bias) -> Bias:
    return lambda low, high: low + high - bias(low, high)


def zigzag() -> Bias:
    turns = itertools.cycle([True, False])
    return lambda low, high: high if next(turns) else low


class Chance:
    """The biases that draw from a sequence of random numbers."""

    def __init__(self, sequence: Random) -> None:
        self.sequence = sequence
        self.fraction = sequence.random

    def uniform(self, low: int, high: int) -> int:
        if high - low < EXACT_IN_A_DOUBLE:
            return low + int(self.fraction() * (high - low + 1))
        return self.sequence.randint(low, high)

    def upper_half(self, low: int, high: int) -> int:
        return self.uniform((low + high) // 2, high)

    def any_magnitude(self, low: int, high: int) -> int:
        reach = 1 << self.uniform(0, (high - low).bit_length())
        return self.around(nearest_zero(low, high), reach, low, high)

    def around(self, centre: int, reach: int, low: int, high: int) -> int:
        first, last = centre - reach, centre + reach
        return self.uniform(first if first > low else low, last if last < high else high)

    def near(self, anchor: Bias, spread: int) -> Bias:
        if spread == 0:
            return anchor
        return lambda low, high: self.around(anchor(low, high), spread, low, high)

    def widening(self, anchor: Bias) -> Bias:
        """The anchor, and then ever farther from it, so that a rejection loop ends."""
        spreads = itertools.count(0, 2)
        return lambda low, high: self.around(anchor(low, high), next(spreads), low, high)

    def mix(self, biases: Sequence[Bias]) -> Bias:
        return lambda low, high: biases[int(self.fraction() * len(biases))](low, high)

    def pick(self, plan: Random, unit: int) -> Bias:
        """Any bias. Its spread is counted in `unit`s."""
        spread = unit * plan.choice(SPREADS)
        ends = [self.near(anchor, spread) for anchor in (nearest_zero, lowest, highest)]
        steps = itertools.count(0, unit)
        biases: list[Bias] = [
            *[self.uniform] * 2,
            *ends * 2,
            self.near(at_share(plan.randint(1, 99), 100), spread),
            self.mix(ends),
            self.mix([plan.choice([nearest_zero, lowest])] * 9 + [self.uniform]),
            self.mix([highest] * 9 + [self.uniform]),
            self.any_magnitude if unit == 1 else self.uniform,
            lambda low, high: min(high, low + next(steps)),
            lambda low, high: max(low, high - next(steps)),
            self.near(zigzag(), spread),
        ]
        return plan.choice(biases)
