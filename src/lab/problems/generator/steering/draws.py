"""Takes the place of `random`. Every function comes down to whole numbers from a range."""

from __future__ import annotations

import bisect
import itertools
import operator
import random
import sys
from typing import Any, MutableSequence, Sequence, Tuple

from .biases import Bias

# What is drawn: a number of the input, the index of an item, the index of an item that has not been
# taken yet, or the numerator of a fraction.
NUMBER, INDEX, UNUSED_INDEX, FRACTION = range(4)
DENOMINATOR = 1 << 53
IS_FUNCTION, IS_GENERATOR = 0x02, 0x20

CallSite = Tuple[int, int, int, int]
"""What is drawn, the function's first line, the call's offset, and that of the function's call."""

RealRandom = random.Random
REAL = {name: getattr(random, name) for name in random.__all__}


class Stuck(BaseException):
    """Ends a run that takes far more draws or time than its sizes explain."""


class CannotBeSteered(BaseException):
    """Ends a run that relies on the sequence of a real `Random`."""


class DrawSource:
    """What answers the generator's draws in one run."""

    def __init__(self, draws_allowed: int = 0) -> None:
        self.draws = 0
        self.draws_allowed = draws_allowed
        self.biases: dict[CallSite, Bias] = {}

    def meet(self, site: CallSite) -> Bias:
        """The call site's bias for this run. It is asked for at the first draw there."""
        raise NotImplementedError

    def draw(self, site: CallSite, low: int, high: int) -> int:
        self.draws += 1
        if self.draws <= self.draws_allowed:
            bias = self.biases.get(site) or self.biases.setdefault(site, self.meet(site))
            return bias(low, high)
        if self.draws == self.draws_allowed + 1:
            raise Stuck
        # The generator has caught that, in a loop which only plain draws can end.
        return int(REAL["randint"](low, high))

    def is_stuck(self) -> bool:
        return self.draws > self.draws_allowed

    def time_allowed(self) -> float:
        """In CPU seconds."""
        return 0.5 + 3e-6 * self.draws_allowed


def call_site(kind: int) -> CallSite:
    """Where the caller was called. In a helper, it is another for each call of that helper."""
    frame: Any = sys._getframe(2)
    code = frame.f_code
    is_helper = code.co_flags & (IS_FUNCTION | IS_GENERATOR) == IS_FUNCTION
    return kind, code.co_firstlineno, frame.f_lasti, frame.f_back.f_lasti if is_helper else 0


def distinct_items(site: CallSite, population: Sequence[Any], count: int) -> list[Any]:
    """A Fisher-Yates shuffle that closes in from both ends.

    So the lowest draws give the items in order, and the highest give them in reverse.
    """
    if not 0 <= count <= len(population):
        raise ValueError("Sample larger than population or is negative")
    # The draws of a range are its numbers, so that they can aim at zero.
    first = population.start if isinstance(population, range) and population.step == 1 else 0
    low = first
    high = first + len(population) - 1
    moved: dict[int, int] = {}
    items = []
    for _ in range(count):
        index = Steered.source.draw(site, low, high)
        items.append(population[moved.get(index, index) - first])
        if index - low <= high - index:
            moved[index] = moved.pop(low, low)
            low += 1
        else:
            moved[index] = moved.pop(high, high)
            high -= 1
    return items


def is_judges_seed(seed: Any) -> bool:
    return seed is None or (Steered.reads_its_seed and str(seed) == sys.argv[1])


class Steered(RealRandom):
    source = DrawSource()
    reads_its_seed = False
    # What the module's `seed` was given in this run, with the number of draws before that.
    seeds: list[tuple[Any, int]] = []

    def __new__(cls, x: Any = None, *_: Any, **__: Any) -> Any:
        """A seed other than the judge's asks for a sequence that repeats."""
        if cls is Steered and not is_judges_seed(x):
            return RealRandom(x)
        if cls.random is not Steered.random or cls.getrandbits is not Steered.getrandbits:
            raise CannotBeSteered
        return super().__new__(cls)

    def seed(self, a: Any = None, version: int = 2) -> None:
        if self is not SHARED:
            if not is_judges_seed(a):
                raise CannotBeSteered
        elif a is not None:
            draws = Steered.source.draws
            if any(seed == a and before < draws for seed, before in Steered.seeds):
                raise CannotBeSteered
            Steered.seeds = [*Steered.seeds[-9:], (a, draws)]

    def setstate(self, state: Any) -> None:
        raise CannotBeSteered

    def randint(self, a: int, b: int) -> int:
        if type(a) is not int or type(b) is not int or a > b:
            # Python's own function raises the error, unless it takes the likes of `1e9`.
            REAL["randint"](a, b)
            a, b = int(a), int(b)
        return Steered.source.draw(call_site(NUMBER), a, b)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        low, end = (0, int(start)) if stop is None else (int(start), int(stop))
        count = -((low - end) // step)
        if count <= 0:
            raise ValueError(f"empty range for randrange({low}, {end}, {step})")
        if step == 1:
            return Steered.source.draw(call_site(NUMBER), low, end - 1)
        return low + step * Steered.source.draw(call_site(NUMBER), 0, count - 1)

    def getrandbits(self, k: int) -> int:
        return Steered.source.draw(call_site(NUMBER), 0, (1 << k) - 1)

    def _randbelow(self, bound: int) -> int:
        return Steered.source.draw(call_site(INDEX), 0, bound - 1)

    def random(self) -> float:
        """Never 0.0, which generators take to be impossible."""
        return Steered.source.draw(call_site(FRACTION), 1, DENOMINATOR - 1) / DENOMINATOR

    def uniform(self, a: float, b: float) -> float:
        """So far short of `b` that no rounding gives it, as Python's own practically never does."""
        numerator = Steered.source.draw(call_site(FRACTION), 0, DENOMINATOR - (DENOMINATOR >> 30))
        return a + (b - a) * numerator / DENOMINATOR

    def choice(self, seq: Any) -> Any:
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[Steered.source.draw(call_site(INDEX), 0, len(seq) - 1)]

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        draw = Steered.source.draw
        last = len(population) - 1
        if weights is None and cum_weights is None:
            site = call_site(INDEX)
            return [population[draw(site, 0, last)] for _ in range(k)]
        site = call_site(FRACTION)
        totals = list(itertools.accumulate(weights) if cum_weights is None else cum_weights)
        points = [draw(site, 0, DENOMINATOR - 1) / DENOMINATOR * totals[-1] for _ in range(k)]
        return [population[bisect.bisect(totals, point, 0, last)] for point in points]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if counts is not None:
            population = [item for item, count in zip(population, counts) for _ in range(count)]
        elif not isinstance(population, (range, list)):
            population = list(population)
        return distinct_items(call_site(UNUSED_INDEX), population, operator.index(k))

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for index, item in enumerate(distinct_items(call_site(UNUSED_INDEX), list(x), len(x))):
            x[index] = item


SHARED: Steered | None = None
SHARED = Steered()
STEERED = {name: getattr(SHARED, name, Steered) for name in REAL}


def install() -> None:
    vars(random).update(STEERED)


def uninstall() -> None:
    vars(random).update(REAL)
