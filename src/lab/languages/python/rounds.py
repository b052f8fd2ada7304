"""One round of a generator: chooses its draws from the seed, the size and the shape.

Those are its three arguments, with `-` for no shape, and the generator sees only the first. The
shrinker's shape is `replay`, with the ranks to draw on stdin. After the output comes a mark,
and then either `skip`, or:

- the input's largest size or, if it has none, its largest lone number;
- the largest draw that the round's size has held below its limit, or `-` if none was held;
- the rank of each draw, unless they are very many. Rank 0 is the value nearest to zero.
"""

from __future__ import annotations

import math
import os
import sys
from typing import Callable, Iterable, Sequence

import sizes
from draws import DENOMINATOR, FRACTION, NUMBER, Place, RealRandom, Source, Steered, Stuck
from manners import Manner, Manners, highest, lowest, middle, nearest_zero

MARK = b"\0draws\0"
MOST_RECORDED = 20_000
HIGHEST_RANK = 1 << 63
# Below this size, lone numbers are small too.
SMALL = 10
# The size of a round that holds nothing back.
FULL = (1 << 32) - 1
# One size may give so many items, and sizes that multiply so many.
MOST_ITEMS = 5_000_000
MOST_MULTIPLIED = 2_000_000


def rank(value: int, low: int, high: int) -> int:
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


class Round(Source):
    def __init__(self, survey: sizes.Survey, seed: int, size: int, shape: str) -> None:
        self.survey = survey
        self.size = size
        self.shape = shape
        # The manners come from a sequence of their own, so a seed keeps them at every size.
        self.plan = RealRandom(2 * seed)
        self.manners = Manners(RealRandom(2 * seed + 1))
        # In some rounds all places have one manner, as small values often matter only together.
        self.common_manner = self.plan.choice(["small"] * 3 + ["uniform"] * 2 + [""] * 7)
        self.has_free_numbers = self.plan.random() < 0.25 and size >= SMALL and shape == "-"
        self.steers: dict[Place, Manner] = {}
        self.record: list[int] = []
        self.count = 0
        self.patience = 2000 + 4 * survey.draws_of_a_tiny_run
        self.largest: dict[Place, int] = {}
        self.capped: set[Place] = set()

    def draw(self, place: Place, low: int, high: int) -> int:
        self.count += 1
        steer = self.steers.get(place) or self.first_steer(place)
        if self.count > self.patience:
            steer = self.impatient_steer(place)
        value = steer(low, high)
        if self.count <= MOST_RECORDED:
            self.record.append(rank(value, low, high))
        return value

    def impatient_steer(self, place: Place) -> Manner:
        """The run draws far more than its sizes explain, so it may be waiting for other values."""
        if self.count > 4 * self.patience and self.survey.is_complete:
            raise Stuck
        return self.steers[place] if place in self.survey.sizes else self.manners.uniform

    def first_steer(self, place: Place) -> Manner:
        count = self.survey.counts.get(place)
        if place in self.survey.sizes:
            steer = self.size_steer(place, self.size_manner(place))
        elif place[0] == NUMBER and count in (1, None):
            steer = self.lone_steer(place, self.lone_manner(place))
        else:
            steer = self.value_manner(place)
        self.steers[place] = steer
        return steer

    def value_manner(self, place: Place) -> Manner:
        manners = self.manners
        is_fraction = place[0] == FRACTION
        manner = manners.pick(self.plan, DENOMINATOR // 16 if is_fraction else 1)
        anchor = self.plan.choice([nearest_zero, lowest, highest])
        spread = self.plan.choice([1, 3, 10])
        if self.shape in ("highest", "lowest"):
            manner = anchor = highest if self.shape == "highest" else lowest
        elif self.shape == "full" or self.common_manner == "uniform":
            return manners.uniform
        elif self.common_manner == "small":
            anchor = nearest_zero
            manner = manners.uniform if is_fraction else manners.near(anchor, spread)
        if place in self.survey.waiting:
            return manners.uniform if is_fraction else manners.widening(anchor)
        return manner

    def lone_manner(self, place: Place) -> Manner:
        manner = self.value_manner(place)
        if self.shape in ("-", "resized"):
            return manner
        # A window of half an array takes longer than one of all of it.
        return middle if self.shape == "mixed" and self.survey.sizes else highest

    def size_manner(self, place: Place) -> Manner:
        uniform = self.manners.uniform

        def upper_half(low: int, high: int) -> int:
            return uniform((low + high) // 2, high)

        if self.size <= SMALL:
            manners: Sequence[Manner] = [uniform] * 6 + [lowest, highest]
        else:
            manners = [highest] * 4 + [upper_half] * 2 + [uniform] * 2
        manner = self.plan.choice(manners)
        # Lengths that must differ cannot all be the lowest.
        if manner is lowest and self.survey.waiting:
            return uniform
        return manner if self.shape == "-" else highest

    def lone_steer(self, place: Place, manner: Manner) -> Manner:
        """A lone number may be a size to the solution, so most rounds hold it to their size."""
        is_known = place in self.survey.counts

        def steer(low: int, high: int) -> int:
            if not is_known:
                # Only a size or a lone number is drawn just once.
                self.steers[place] = self.value_manner(place)
            if not (self.has_free_numbers and is_known):
                origin = nearest_zero(low, high)
                reach = max(self.size - abs(origin), SMALL)
                if self.size < FULL and (origin - reach > low or origin + reach < high):
                    self.capped.add(place)
                    low, high = max(low, origin - reach), min(high, origin + reach)
            value = manner(low, high)
            self.largest[place] = abs(value)
            return value

        return steer

    def size_steer(self, place: Place, manner: Manner) -> Manner:
        all_sizes = self.survey.sizes
        degree, factors = all_sizes[place].degree, all_sizes[place].factors
        outer = math.prod(max(1, self.largest.get(f, 1)) ** all_sizes[f].degree for f in factors)
        most_items = MOST_MULTIPLIED if factors else MOST_ITEMS
        budget = min(max(1000, 30 * self.size), most_items)
        top = min(self.size, max(SMALL, int((budget / outer) ** (1 / degree))))

        def steer(low: int, high: int) -> int:
            most = top if top > low + 3 else low + 3
            if most < high:
                if top == self.size or budget < most_items:
                    self.capped.add(place)
                high = most
            value = manner(low, high)
            if value > self.largest.get(place, 0):
                self.largest[place] = value
                draws = outer * value**degree * self.survey.draws_of_a_tiny_run
                self.patience = max(self.patience, 2000 + draws)
            return value

        return steer

    def report(self) -> str:
        def largest(places: Iterable[Place]) -> int:
            return min(HIGHEST_RANK, max([0, *(self.largest.get(place, 0) for place in places)]))

        size = largest(self.survey.sizes or self.largest)
        ranks = self.record if self.count <= MOST_RECORDED else []
        return " ".join(map(str, [size, largest(self.capped) if self.capped else "-", *ranks]))


class Replay(Round):
    """Draws the given ranks, and then zeros. Sizes stay within the round's."""

    def __init__(self, survey: sizes.Survey, seed: int, size: int, ranks: list[int]) -> None:
        super().__init__(survey, seed, size, "-")
        self.has_free_numbers = True
        self.ranks = iter(ranks)

    def value_manner(self, place: Place) -> Manner:
        afterwards = self.manners.uniform if place in self.survey.waiting else nearest_zero

        def replayed(low: int, high: int) -> int:
            rank = next(self.ranks, None)
            return afterwards(low, high) if rank is None else value_of(rank, low, high)

        return replayed

    size_manner = value_manner


surveys: list[sizes.Survey] = []


def play(run_generator: Callable[[], None]) -> None:
    seed, size, shape = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
    del sys.argv[2:]
    if not surveys:
        surveys.append(sizes.survey(run_generator))
    if shape == "replay":
        source: Round = Replay(surveys[0], seed, size, [*map(int, sys.stdin.read().split())])
    else:
        source = Round(surveys[0], seed, size, shape)
    Steered.source = source
    try:
        run_generator()
        report = source.report()
    except (AssertionError, RecursionError, Stuck):
        report = "skip"
    os.write(1, MARK + report.encode())
