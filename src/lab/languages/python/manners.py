"""The manners in which a place of a generator is steered for a whole round.

A place that keeps to one end of its range makes a path, a star, an open grid or an array of equal
items, so none of those needs code of its own.
"""

from __future__ import annotations

import itertools
from random import Random
from typing import Callable, Sequence

Manner = Callable[[int, int], int]
"""From a range's two ends to a number in it."""

SPREADS = [0, 1, 3, 10]
EXACT_IN_A_DOUBLE = 1 << 50


def lowest(low: int, high: int) -> int:
    return low


def highest(low: int, high: int) -> int:
    return high


def middle(low: int, high: int) -> int:
    return (low + high) // 2


def nearest_zero(low: int, high: int) -> int:
    return low if low > 0 else high if high < 0 else 0


class Manners:
    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def uniform(self, low: int, high: int) -> int:
        if high - low < EXACT_IN_A_DOUBLE:
            return low + int(self.chance.random() * (high - low + 1))
        return self.chance.randint(low, high)

    def any_magnitude(self, low: int, high: int) -> int:
        reach = 1 << self.uniform(0, (high - low).bit_length())
        return self.around(nearest_zero(low, high), reach, low, high)

    def around(self, centre: int, reach: int, low: int, high: int) -> int:
        first, last = centre - reach, centre + reach
        return self.uniform(first if first > low else low, last if last < high else high)

    def near(self, anchor: Manner, spread: int) -> Manner:
        return lambda low, high: self.around(anchor(low, high), spread, low, high)

    def widening(self, anchor: Manner) -> Manner:
        """Ever farther from the anchor, so that a loop which waits for an unused value ends."""
        spreads = itertools.count(1, 2)
        return lambda low, high: self.around(anchor(low, high), next(spreads), low, high)

    def mix(self, manners: Sequence[Manner]) -> Manner:
        return lambda low, high: manners[int(self.chance.random() * len(manners))](low, high)

    def pick(self, plan: Random, unit: int) -> Manner:
        """Any manner. Its spread is counted in `unit`s."""
        spread = unit * plan.choice(SPREADS)
        ends = [self.near(anchor, spread) for anchor in (nearest_zero, lowest, highest)]
        percent = plan.randint(1, 99)
        steps = itertools.count(0, unit)
        manners: list[Manner] = [
            *[self.uniform] * 2,
            *ends * 2,
            self.near(lambda low, high: low + (high - low) * percent // 100, spread),
            self.mix(ends),
            self.mix([plan.choice([nearest_zero, lowest])] * 9 + [self.uniform]),
            self.mix([highest] * 9 + [self.uniform]),
            self.any_magnitude if unit == 1 else self.uniform,
            lambda low, high: min(high, low + next(steps)),
            lambda low, high: max(low, high - next(steps)),
        ]
        return plan.choice(manners)
