"""One attempt at a round: gives each call site a bias, from the seed, the size and the shape."""

from __future__ import annotations

import enum
import math
from typing import NamedTuple

from .biases import (
    Bias,
    Chance,
    at_share,
    highest,
    lowest,
    mirrored,
    nearest_zero,
    rising,
    zigzag,
)
from .draws import DENOMINATOR, FRACTION, UNUSED_INDEX, CallSite, DrawSource, RealRandom
from .survey import Survey

# Below this size, scalars are small too.
SMALL = 10
# The size of a round that holds nothing back.
FULL = (1 << 32) - 1
# One size may give so many items, and sizes that multiply so many.
MOST_ITEMS = 5_000_000
MOST_MULTIPLIED = 2_000_000
# How many times the draws that its sizes explain an attempt may take. Uniform values need more, as
# drawing all of n values takes n log n draws.
SLACK, SLACK_IF_UNIFORM = 3, 6


class Shape(enum.Enum):
    ANY = "any"
    # The biases of the same seed in ANY, with the sizes at their caps.
    RESIZED = "resized"
    FULL = "full"
    HIGHEST = "highest"
    LOWEST = "lowest"
    RISING = "rising"
    FALLING = "falling"
    ZIGZAG = "zigzag"
    MIXED = "mixed"


# Where sizes multiply beyond the budget, these shapes take the inner one to its limit. The others
# take the outer one.
INNER_SIZES_FIRST = (Shape.HIGHEST, Shape.FALLING)


class Request(NamedTuple):
    seed: int
    size: int
    shape: Shape


class Plainness(enum.IntEnum):
    """What an attempt draws uniformly. Each includes those before it."""

    NOTHING = 0
    VALUES = 1
    SCALARS = 2
    SIZES = 3


class Measure:
    """A size or a scalar, which the round may hold below its limit."""

    def __init__(self, bias: Bias) -> None:
        self.bias = bias
        self.largest = 0
        # Whether a larger round would raise it.
        self.is_capped = False


class Size(Measure):
    def __init__(self, attempt: Attempt, site: CallSite, bias: Bias) -> None:
        super().__init__(bias)
        self.attempt = attempt
        known = attempt.survey.sizes
        self.degree = known[site].degree
        factors = [factor for factor in known[site].factors if factor in attempt.sizes]
        self.outer = math.prod(max(1, attempt.sizes[f].largest) ** known[f].degree for f in factors)
        most_items = MOST_MULTIPLIED if factors else MOST_ITEMS
        size = attempt.request.size
        budget = min(max(1000, 30 * size), most_items)
        self.cap = min(size, max(SMALL, int((budget / self.outer) ** (1 / self.degree))))
        if attempt.request.shape in INNER_SIZES_FIRST:
            inner = [one.limit**one.degree for one in known.values() if site in one.factors]
            self.cap = min(self.cap, max(1, MOST_MULTIPLIED // max([1, *inner])) if inner else FULL)
        self.can_grow = self.cap == size or budget < most_items
        self.has_reached_limit = False

    def __call__(self, low: int, high: int) -> int:
        cap, limit = max(self.cap, low + (3 if self.can_grow else 0)), high
        if cap < high:
            high, self.is_capped = cap, self.can_grow
        value = self.bias(low, high)
        self.has_reached_limit |= value == limit
        if value > self.largest:
            self.attempt.allow(self.outer * (value**self.degree - self.largest**self.degree))
            self.largest = value
        return value


class Scalar(Measure):
    """It may be a size to the solution, so most rounds cap it as one."""

    def __init__(self, cap: int, bias: Bias, later: Bias) -> None:
        super().__init__(bias)
        self.cap = cap
        # For a call site that the survey has missed, and that turns out to be drawn again.
        self.later = later
        self.is_drawn = False

    def __call__(self, low: int, high: int) -> int:
        if self.is_drawn:
            return self.later(low, high)
        origin = nearest_zero(low, high)
        reach = max(self.cap - abs(origin), SMALL)
        if self.cap < FULL and (origin - reach > low or origin + reach < high):
            self.is_capped = True
            low, high = max(low, origin - reach), min(high, origin + reach)
        value = self.bias(low, high)
        self.is_drawn, self.largest = True, abs(value)
        return value


class Attempt(DrawSource):
    def __init__(self, survey: Survey, request: Request, plainness: Plainness, number: int) -> None:
        super().__init__()
        self.survey = survey
        self.request = request
        self.plainness = plainness
        # The biases come from a sequence of their own, so a seed keeps them at every size.
        self.plan = RealRandom(64 * request.seed + 2 * number)
        self.chance = Chance(RealRandom(64 * request.seed + 2 * number + 1))
        # In some rounds all values have one bias, as small ones often matter only together.
        self.common_bias = self.plan.choice(["small"] * 3 + ["uniform"] * 2 + [""] * 7)
        is_free = self.plan.random() < 0.25 and request.size >= SMALL and request.shape is Shape.ANY
        self.scalar_cap = FULL if is_free else request.size
        self.sizes: dict[CallSite, Size] = {}
        self.scalars: list[Scalar] = []
        is_uniform = plainness >= Plainness.VALUES or request.shape is Shape.FULL
        self.slack = SLACK_IF_UNIFORM if is_uniform else SLACK
        self.draws_allowed = 2000 + SLACK * survey.least_draws
        if survey.has_large_branch:
            self.draws_allowed += min(30 * request.size, MOST_ITEMS)

    def allow(self, items: int) -> None:
        self.draws_allowed += int(items * self.survey.draws_per_item * self.slack)

    def time_allowed(self) -> float:
        return super().time_allowed() + SLACK * self.survey.least_seconds

    def meet(self, site: CallSite) -> Bias:
        bias: Bias
        if site in self.survey.sizes:
            bias = self.sizes[site] = Size(self, site, self.size_bias(site))
        elif site in self.survey.selectors:
            bias = self.selector_bias(site)
        elif self.survey.is_scalar(site):
            cap = self.scalar_cap if site in self.survey.counts else self.request.size
            value_bias = self.value_bias(site)
            bias = Scalar(cap, self.scalar_bias(site, value_bias), value_bias)
            self.scalars.append(bias)
        else:
            bias = self.value_bias(site)
        return bias

    def size_bias(self, site: CallSite) -> Bias:
        uniform, upper_half = self.chance.uniform, self.chance.upper_half
        small: list[Bias] = [*[uniform] * 6, lowest, highest]
        large: list[Bias] = [*[highest] * 4, upper_half, upper_half, uniform, uniform]
        bias = self.plan.choice(small if self.request.size <= SMALL else large)
        if self.plainness >= Plainness.SIZES:
            return uniform if self.request.shape is Shape.ANY else upper_half
        bias = bias if self.request.shape is Shape.ANY else highest
        # Lengths of items that must differ cannot all be the lowest.
        is_rejected = site in self.survey.rejection_loops
        if is_rejected or (bias is lowest and self.survey.rejection_loops):
            return self.chance.widening(bias)
        return bias

    def selector_bias(self, site: CallSite) -> Bias:
        farthest = self.plan.choice(self.survey.selectors[site])
        is_free = self.plan.random() < 0.5 and self.request.shape is Shape.ANY
        is_free = is_free or self.plainness >= Plainness.SIZES
        return self.chance.uniform if is_free else farthest

    def scalar_bias(self, site: CallSite, value_bias: Bias) -> Bias:
        if self.plainness >= Plainness.SCALARS:
            return self.chance.uniform
        if self.request.shape in (Shape.ANY, Shape.RESIZED):
            return value_bias
        # A window of half an array takes longer than one of all of it.
        is_halved = self.request.shape is Shape.MIXED and bool(self.survey.sizes)
        return at_share(1, 2) if is_halved else highest

    def value_bias(self, site: CallSite) -> Bias:
        chance = self.chance
        is_fraction = site[0] == FRACTION
        bias: Bias = chance.pick(self.plan, DENOMINATOR // 16 if is_fraction else 1)
        anchor: Bias = self.plan.choice([nearest_zero, lowest, highest])
        spread = self.plan.choice([1, 3, 10])
        if self.plainness >= Plainness.VALUES:
            return chance.uniform
        if named := self.bias_of_shape(site):
            bias = anchor = named
        elif self.common_bias == "uniform":
            return chance.uniform
        elif self.common_bias == "small":
            anchor = nearest_zero
            bias = chance.uniform if is_fraction else chance.near(anchor, spread)
        if site in self.survey.rejection_loops and bias != chance.uniform:
            return chance.uniform if is_fraction else chance.widening(anchor)
        return bias

    def bias_of_shape(self, site: CallSite) -> Bias | None:
        if self.request.shape is Shape.ANY:
            return None
        length = max((size.largest for size in self.sizes.values()), default=0)
        length = length or self.survey.counts.get(site, SMALL)
        # The lowest of the items that are left gives them in order.
        ascent = lowest if site[0] == UNUSED_INDEX else rising(length)
        biases: dict[Shape, Bias] = {
            Shape.FULL: self.chance.uniform,
            Shape.HIGHEST: highest,
            Shape.LOWEST: lowest,
            Shape.RISING: ascent,
            Shape.FALLING: mirrored(ascent),
            Shape.ZIGZAG: zigzag(),
        }
        return biases.get(self.request.shape)

    def report(self) -> str:
        """The largest size or else scalar, and how far the attempt stayed below its limits."""
        main: list[Measure] = [*self.sizes.values()] or [*self.scalars]
        capped = [one.largest for one in [*self.sizes.values(), *self.scalars] if one.is_capped]
        largest = min(max((one.largest for one in main), default=0), 1 << 63)
        if capped:
            return f"{largest} {min(max(capped), 1 << 63)}"
        is_short = not all(size.has_reached_limit for size in self.sizes.values())
        return f"{largest} {'-' if is_short or self.plainness >= Plainness.SCALARS else 'limits'}"
