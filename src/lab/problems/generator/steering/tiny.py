"""A tiny run of the generator: its numbers stay near their lowest, and some call sites are held."""

from __future__ import annotations

import re
from collections import Counter
from typing import Dict, NamedTuple

from .biases import Bias, Chance
from .draws import NUMBER, CallSite, DrawSource, RealRandom
from .runs import Ending, Runner

MOST_DRAWS = 20_000
# A number lies up to this far above its lowest. With an even seed it is at least half as far.
REACH = 8
NUMERAL = re.compile(rb"-?[0-9][0-9.]*")

Holds = Dict[CallSite, Bias]


class Setting(NamedTuple):
    """All that decides a tiny run."""

    seed: int
    holds: Holds

    def holding(self, holds: Holds) -> Setting:
        return Setting(self.seed, {**self.holds, **holds})


def above_lowest(offset: int) -> Bias:
    return lambda low, high: min(high, low + offset)


class TinyRun(DrawSource):
    def __init__(self, runner: Runner, setting: Setting, draws_allowed: int = MOST_DRAWS) -> None:
        super().__init__(draws_allowed)
        self.setting = setting
        self.counts: Counter[CallSite] = Counter()
        # For each call site: the ends of its first range, and its first value.
        self.firsts: dict[CallSite, tuple[int, int, int]] = {}
        self.largest = 0
        self.ending = runner.run(self)
        self.printed = self.measure(runner.output()) if self.is_done() else 0

    def measure(self, output: bytes) -> int:
        """The bytes of the output, where a number counts as one, so that only more items add any.

        A numeral that is longer than every number drawn is a row of digits, and those do count.
        """
        widest = len(str(max(self.largest, 10)))
        rows = [row for row in NUMERAL.findall(output) if row.isdigit() and len(row) > widest]
        return len(NUMERAL.sub(b"0", output)) + sum(len(row) - 1 for row in rows)

    def is_done(self) -> bool:
        return self.ending is Ending.DONE

    def time_allowed(self) -> float:
        return min(2.5, super().time_allowed())

    def meet(self, site: CallSite) -> Bias:
        bias = self.setting.holds.get(site) or self.free_bias(site)

        def noted(low: int, high: int) -> int:
            value = bias(low, high)
            self.counts[site] += 1
            if site[0] == NUMBER:
                self.largest = max(self.largest, abs(value))
            self.firsts.setdefault(site, (low, high, value))
            return value

        return noted

    def free_bias(self, site: CallSite) -> Bias:
        # Each call site has its own sequence, so that holding one leaves the others as they were.
        chance = Chance(RealRandom(hash((self.setting.seed, site))))

        def near_lowest(low: int, high: int) -> int:
            # The reach grows, so that a rejection loop ends.
            count = self.counts[site]
            high = min(high, low + REACH + count // 4 + (1 << min(64, count // 60)) - 1)
            is_high = count == 0 and self.setting.seed % 2 == 0
            return chance.upper_half(low, high) if is_high else chance.uniform(low, high)

        return near_lowest if site[0] == NUMBER else chance.uniform
