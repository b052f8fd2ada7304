"""Takes the place of `random` in a generator, so that the judge chooses what is drawn.

Every function comes down to whole numbers from a range. Draws are told apart by their *place*: the
call in the generator's code that asks for them.
"""

from __future__ import annotations

import bisect
import itertools
import operator
import random
import sys
from typing import Any, MutableSequence, Sequence, Tuple

# What is drawn at a place: a number of the input, the index of an item, or a fraction's numerator.
NUMBER, INDEX, FRACTION = range(3)
DENOMINATOR = 1 << 53
IS_FUNCTION, IS_GENERATOR = 0x02, 0x20

Place = Tuple[int, int, int, int]
"""What is drawn, the function's first line, the call's offset, and that of the function's call."""

RealRandom = random.Random


class Stuck(BaseException):
    """Ends a run that waits for a value which it may never get."""


class Source:
    """What answers the generator's draws in one run."""

    def draw(self, place: Place, low: int, high: int) -> int:
        raise NotImplementedError


def place_of(kind: int) -> Place:
    """The place that has called the caller. A helper of the generator's has one for each call."""
    frame: Any = sys._getframe(2)
    code = frame.f_code
    is_helper = code.co_flags & (IS_FUNCTION | IS_GENERATOR) == IS_FUNCTION
    return kind, code.co_firstlineno, frame.f_lasti, frame.f_back.f_lasti if is_helper else 0


def distinct_items(place: Place, population: Sequence[Any], count: int) -> list[Any]:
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
        index = Steered.source.draw(place, low, high)
        items.append(population[moved.get(index, index) - first])
        if index - low <= high - index:
            moved[index] = moved.pop(low, low)
            low += 1
        else:
            moved[index] = moved.pop(high, high)
            high -= 1
    return items


class Steered(RealRandom):
    source = Source()
    reads_its_seed = False

    def __new__(cls, seed: Any = None) -> Any:
        """A seed other than the judge's asks for a sequence that repeats."""
        if seed is None or (cls.reads_its_seed and str(seed) == sys.argv[1]):
            return super().__new__(cls)
        return RealRandom(seed)

    def seed(self, *arguments: Any, **keywords: Any) -> None:
        pass

    def randint(self, a: int, b: int) -> int:
        if type(a) is not int or type(b) is not int or a > b:
            # Python's own function raises the error, unless it takes the likes of `1e9`.
            RealRandom().randint(a, b)
            a, b = int(a), int(b)
        return Steered.source.draw(place_of(NUMBER), a, b)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        low, end = (0, int(start)) if stop is None else (int(start), int(stop))
        count = -((low - end) // step)
        if count <= 0:
            raise ValueError(f"empty range for randrange({low}, {end}, {step})")
        if step == 1:
            return Steered.source.draw(place_of(NUMBER), low, end - 1)
        return low + step * Steered.source.draw(place_of(NUMBER), 0, count - 1)

    def getrandbits(self, k: int) -> int:
        return Steered.source.draw(place_of(NUMBER), 0, (1 << k) - 1)

    def _randbelow(self, bound: int) -> int:
        return Steered.source.draw(place_of(INDEX), 0, bound - 1)

    def random(self) -> float:
        return Steered.source.draw(place_of(FRACTION), 0, DENOMINATOR - 1) / DENOMINATOR

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * Steered.source.draw(place_of(FRACTION), 0, DENOMINATOR) / DENOMINATOR

    def choice(self, seq: Any) -> Any:
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[Steered.source.draw(place_of(INDEX), 0, len(seq) - 1)]

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        draw = Steered.source.draw
        last = len(population) - 1
        if k == 0:
            # Only a draw can end a loop that waits for a second empty string.
            draw(place_of(INDEX), 0, 0)
        if weights is None and cum_weights is None:
            place = place_of(INDEX)
            return [population[draw(place, 0, last)] for _ in range(k)]
        place = place_of(FRACTION)
        totals = list(itertools.accumulate(weights) if cum_weights is None else cum_weights)
        points = [draw(place, 0, DENOMINATOR - 1) / DENOMINATOR * totals[-1] for _ in range(k)]
        return [population[bisect.bisect(totals, point, 0, last)] for point in points]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if counts is not None:
            population = [item for item, count in zip(population, counts) for _ in range(count)]
        elif not isinstance(population, (range, list)):
            population = list(population)
        return distinct_items(place_of(INDEX), population, operator.index(k))

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = distinct_items(place_of(INDEX), list(x), len(x))


def replace_random(source: str) -> None:
    """For the generator whose code is `source`."""
    Steered.reads_its_seed = "argv" in source
    shared = Steered()
    for name in random.__all__:
        setattr(random, name, getattr(shared, name, Steered))
