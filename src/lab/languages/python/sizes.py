"""Finds out, by some tiny runs, what each place of a generator is.

A place is a *size* if raising it makes the generator draw or print more. Any other number that is
drawn just once is *lone*. A place is *waiting* if the generator never ends while that stays fixed.
"""

from __future__ import annotations

import math
import os
import re
import sys
from collections import Counter
from typing import Callable

from draws import NUMBER, Place, RealRandom, Source, Steered, Stuck

# How far above their lowest the other places are held. The first lets a range such as 1 to n open.
BASES = [6, 0]
MOST_DRAWS = 20_000
MOST_WAITING = 8
NUMERAL = re.compile(rb"-?[0-9][0-9.]*")


class Size:
    def __init__(self) -> None:
        # 2 for the side of a square grid.
        self.degree = 1
        # The earlier sizes by which this one is multiplied.
        self.factors: list[Place] = []


class Survey:
    """What is known of a generator's places."""

    def __init__(self) -> None:
        self.sizes: dict[Place, Size] = {}
        self.waiting: set[Place] = set()
        # The most draws at each place in one tiny run, in the order of their first draws.
        self.counts: dict[Place, int] = {}
        # Whether some tiny run has ended.
        self.is_complete = False
        self.draws_of_a_tiny_run = 0


class TinyRun(Source):
    """Holds each place at an offset above its lowest."""

    def __init__(self, base: int, offsets: dict[Place, int], waiting: set[Place]) -> None:
        self.base = base
        self.offsets = offsets
        self.waiting = waiting
        self.counts: Counter[Place] = Counter()
        self.total = 0
        self.is_stuck = False
        self.chance = RealRandom(0)

    def draw(self, place: Place, low: int, high: int) -> int:
        self.counts[place] += 1
        self.total += 1
        if self.total > MOST_DRAWS:
            raise Stuck
        offset = self.offsets.get(place, self.base)
        if place not in self.waiting:
            return min(high, low + offset)
        if place[0] != NUMBER:
            return self.chance.randint(low, high)
        return low + (offset + self.chance.randrange(2 * self.counts[place])) % (high - low + 1)


class Surveyor:
    def __init__(self, run_generator: Callable[[], None]) -> None:
        self.run_generator = run_generator
        self.survey = Survey()

    def amount(self, run: TinyRun) -> int | None:
        """How much the run draws and prints, if it ends. Every number prints as much as any."""
        os.ftruncate(1, 0)
        Steered.source = run
        try:
            self.run_generator()
        except (Stuck, RecursionError):
            run.is_stuck = True
            return None
        except (Exception, SystemExit):
            return None
        finally:
            for place, count in run.counts.items():
                self.survey.counts[place] = max(count, self.survey.counts.get(place, 0))
        printed = NUMERAL.sub(b"0", os.pread(1, os.fstat(1).st_size, 0))
        return len(printed) + run.total - sum(run.counts[place] for place in run.waiting)

    def amounts(self, base: int, settings: list[dict[Place, int]]) -> list[int] | None:
        amounts = []
        for offsets in settings:
            amount = self.amount(TinyRun(base, offsets, self.survey.waiting))
            if amount is None:
                return None
            amounts.append(amount)
        return amounts

    def find_waiting(self, base: int) -> None:
        """Frees the busiest place until a run ends. If none does, the input is just large."""
        waiting = set(self.survey.waiting)
        for _ in range(MOST_WAITING):
            run = TinyRun(base, {}, waiting)
            has_ended = self.amount(run) is not None
            self.survey.draws_of_a_tiny_run = max(self.survey.draws_of_a_tiny_run, run.total)
            if not run.is_stuck:
                self.survey.waiting = waiting
                self.survey.is_complete |= has_ended
                return
            busy = [place for place, count in run.counts.most_common() if count > 100]
            held = [place for place in busy if place not in waiting]
            if not held:
                return
            waiting.add(held[0])

    def is_size(self, place: Place, base: int) -> bool:
        amounts = self.amounts(base, [{place: offset} for offset in (0, 2, 4)])
        return amounts is not None and amounts[0] < amounts[1] < amounts[2]

    def degree(self, place: Place) -> int:
        amounts = self.amounts(1, [{place: offset} for offset in (5, 10, 20)])
        if amounts is None or not amounts[0] < amounts[1] < amounts[2]:
            return 1
        return max(1, round(math.log2((amounts[2] - amounts[1]) / (amounts[1] - amounts[0]))))

    def multiplies(self, outer: Place, inner: Place) -> bool:
        """Whether raising the inner size adds more when the outer one is higher."""
        amounts = self.amounts(1, [{outer: a, inner: b} for a in (5, 30) for b in (2, 4)])
        return amounts is not None and amounts[3] - amounts[2] > 1.2 * (amounts[1] - amounts[0]) > 0

    def find_all(self) -> None:
        for base in BASES:
            self.find_waiting(base)
        if not self.survey.is_complete:
            return
        for place in [place for place in self.survey.counts if place[0] == NUMBER]:
            if any(self.is_size(place, base) for base in BASES):
                size = Size()
                size.degree = self.degree(place)
                size.factors = [old for old in self.survey.sizes if self.multiplies(old, place)]
                self.survey.sizes[place] = size


def survey(run_generator: Callable[[], None]) -> Survey:
    """The tiny runs print into a file that is measured, and their stderr is dropped."""
    stdout, stderr = os.dup(1), os.dup(2)
    printed = os.open(".printed", os.O_RDWR | os.O_CREAT | os.O_APPEND)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.unlink(".printed")
    os.dup2(printed, 1)
    os.dup2(nowhere, 2)
    surveyor = Surveyor(run_generator)
    surveyor.find_all()
    sys.stderr.flush()
    os.dup2(stdout, 1)
    os.dup2(stderr, 2)
    for descriptor in stdout, stderr, printed, nowhere:
        os.close(descriptor)
    return surveyor.survey
