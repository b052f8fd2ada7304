"""Recording a run's draws for the shrinker, and repeating them after it has edited them.

A draw is recorded by its *rank*, which is 0 for the value nearest to zero. Each call site replays
its own draws, so a change to one list leaves the others as they were.
"""

from __future__ import annotations

from collections import defaultdict, deque

from .biases import Bias, Chance, nearest_zero
from .draws import CallSite, DrawSource, RealRandom
from .survey import Survey

MOST_RECORDED = 20_000
HIGHEST_RANK = 1 << 63


def rank_of(value: int, low: int, high: int) -> int:
    """The value's place in the order 0, 1, -1, 2, -2 and so on, or from the end nearer to zero."""
    if low < 0 < high:
        return min(HIGHEST_RANK, 2 * value - 1 if value > 0 else -2 * value)
    return min(HIGHEST_RANK, abs(value - nearest_zero(low, high)))


def value_of(rank: int, low: int, high: int) -> int:
    if low < 0 < high:
        value = (rank + 1) // 2 if rank % 2 else -(rank // 2)
    else:
        value = low + rank if low >= 0 else high - rank
    return max(low, min(value, high))


def number_of(site: CallSite) -> int:
    return hash(site) % (1 << 32)


class Recorder(DrawSource):
    def __init__(self, source: DrawSource, survey: Survey) -> None:
        super().__init__()
        self.source = source
        self.sizes = survey.sizes
        self.record: list[str] = []

    def draw(self, site: CallSite, low: int, high: int) -> int:
        self.draws += 1
        value = self.source.draw(site, low, high)
        if self.draws <= MOST_RECORDED:
            length = max(0, value) if site in self.sizes else 0
            self.record.append(f"{number_of(site)} {rank_of(value, low, high)} {length}")
        return value

    def is_stuck(self) -> bool:
        return self.source.is_stuck()

    def time_allowed(self) -> float:
        return self.source.time_allowed()

    def report(self) -> str:
        return " ".join(self.record) if self.draws <= MOST_RECORDED else ""


class Replay(DrawSource):
    """Draws the given ranks, and after them the values nearest to zero."""

    def __init__(self, survey: Survey, pairs: str) -> None:
        numbers = [*map(int, pairs.split())]
        super().__init__(500 + 2 * len(numbers))
        self.survey = survey
        self.ranks: dict[int, deque[int]] = defaultdict(deque)
        for site, rank in zip(numbers[::2], numbers[1::2]):
            self.ranks[site].append(rank)

    def time_allowed(self) -> float:
        return super().time_allowed() + 3 * self.survey.least_seconds

    def meet(self, site: CallSite) -> Bias:
        ranks = self.ranks[number_of(site)]
        rest: Bias = nearest_zero
        if site in self.survey.rejection_loops:
            rest = Chance(RealRandom(number_of(site))).widening(nearest_zero)
        return lambda low, high: value_of(ranks.popleft(), low, high) if ranks else rest(low, high)
