"""Finds out, from tiny runs, what each call site of a generator is.

- A *size* makes the generator draw or print more as it is raised.
- A *selector* decides which branch is taken, and some branches reach farther than others.
- A *scalar* is any other number that is drawn just once.
- One in a *rejection loop* is drawn again and again if it keeps to one value.
"""

from __future__ import annotations

import math
import time

from .biases import Bias, at_share, highest, lowest
from .draws import NUMBER, CallSite
from .runs import Ending, Runner
from .tiny import MOST_DRAWS, REACH, Holds, Setting, TinyRun, above_lowest

FIRST_RUNS = 6
MOST_FIRST_RUNS = 60
# The survey ends after this much CPU time, with what it has found.
SECONDS = 2.5
# A selector with up to so many values is tried with each, and a wider one at these percentiles.
NARROW = 12
PERCENTILES = [0, 5, 25, 50, 75, 95, 100]
WIDEST_SELECTOR = 1000
# A tiny run that prints this much has a large size that is not drawn as a number.
LONG_OUTPUT = 5000


class KnownSize:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        # 2 for the side of a square grid.
        self.degree = 1
        # The earlier sizes by which this one is multiplied.
        self.factors: list[CallSite] = []


class Survey:
    def __init__(self) -> None:
        self.sizes: dict[CallSite, KnownSize] = {}
        # For each selector, the biases that lead to the branch which reaches farthest.
        self.selectors: dict[CallSite, list[Bias]] = {}
        self.rejection_loops: set[CallSite] = set()
        # The most draws at each call site in one tiny run that ended well.
        self.counts: dict[CallSite, int] = {}
        self.can_be_steered = True
        # Whether some branch makes a large input whatever is drawn as a number.
        self.has_large_branch = False
        # What the smallest inputs cost, and what an item adds to that.
        self.least_draws = 0
        self.least_seconds = 0.0
        self.draws_per_item = 1.0

    def is_scalar(self, site: CallSite) -> bool:
        return site[0] == NUMBER and self.counts.get(site, 1) == 1


class Unfinished(Exception):
    """Ends the survey early."""


def picks_a_branch(site: CallSite, runs: list[TinyRun]) -> bool:
    """A number does so only if other code runs for some of its values. Else it may be a bound."""
    reached = {frozenset(run.counts) for run in runs}
    return site[0] != NUMBER or len(reached) > 1 or any(run.is_stuck() for run in runs)


class Surveyor:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.survey = Survey()
        self.deadline = time.process_time() + SECONDS
        # For each call site, in the order of discovery: the first few runs that reached it.
        self.witnesses: dict[CallSite, list[TinyRun]] = {}

    def run(self, setting: Setting, draws_allowed: int = MOST_DRAWS) -> TinyRun:
        if time.process_time() > self.deadline:
            raise Unfinished
        run = TinyRun(self.runner, setting, draws_allowed)
        if run.ending is Ending.CANNOT_BE_STEERED:
            self.survey.can_be_steered = False
            raise Unfinished
        return run

    def explore(self, setting: Setting, draws_allowed: int = MOST_DRAWS) -> TinyRun:
        """Runs the generator, and takes note of its call sites."""
        start = time.process_time()
        run = self.run(setting, draws_allowed)
        if run.is_done():
            survey = self.survey
            survey.least_draws = max(survey.least_draws, run.draws)
            survey.least_seconds = max(survey.least_seconds, time.process_time() - start)
            for site, count in run.counts.items():
                survey.counts[site] = max(count, survey.counts.get(site, 0))
                witnesses = self.witnesses.setdefault(site, [])
                if len(witnesses) < 4:
                    witnesses.append(run)
        return run

    def find_first_runs(self) -> list[TinyRun]:
        """Some runs that end well. Asserts may fail many seeds, but a few stuck ones are enough."""
        runs: list[TinyRun] = []
        stuck = 0.0
        for seed in range(MOST_FIRST_RUNS):
            run = self.explore(Setting(seed, {}))
            runs += [run] * run.is_done()
            if run.ending is Ending.STUCK:
                stuck += 0.1 if run.is_stuck() else 1
            if len(runs) == FIRST_RUNS or stuck >= 1:
                break
        return runs

    def draws_if_held(self, site: CallSite) -> int:
        """Holding a call site that is drawn repeatedly often never ends, so that is cut short."""
        if self.survey.counts[site] == 1:
            return MOST_DRAWS
        return min(MOST_DRAWS, 300 + 10 * self.witnesses[site][0].draws)

    def amounts(self, settings: list[Setting], draws_allowed: int = MOST_DRAWS) -> list[int] | None:
        """How much each run prints or, if that is all the same, draws. They must all end well."""
        runs = []
        for setting in settings:
            runs.append(self.run(setting, draws_allowed))
            if not runs[-1].is_done():
                return None
        printed = [run.printed for run in runs]
        return printed if len(set(printed)) > 1 else [run.draws for run in runs]

    def is_size(self, site: CallSite) -> bool:
        for witness in self.witnesses[site]:
            low, high, value = witness.firsts[site]
            step = 2 if high - low >= 4 else 1
            first = max(0, min(value, high - 2 * step) - low)
            offsets = sorted({min(first + turn * step, high - low) for turn in range(3)})
            held = [witness.setting.holding({site: above_lowest(offset)}) for offset in offsets]
            amounts = self.amounts(held, self.draws_if_held(site)) or []
            if len(amounts) == 3 and amounts[0] < amounts[1] < amounts[2]:
                return True
        return False

    def branches(self, site: CallSite) -> list[Bias]:
        """The biases with which the call site is tried as a selector."""
        low, high, _ = self.witnesses[site][0].firsts[site]
        if site in self.survey.sizes or (site[0] == NUMBER and high - low > WIDEST_SELECTOR):
            return []
        if high - low < NARROW:
            return [at_share(offset, high - low) for offset in range(high - low + 1) if high > low]
        return [at_share(percentile, 100) for percentile in PERCENTILES]

    def find_sizes(self) -> None:
        """Also takes every branch, to find the call sites in it."""
        seen: set[CallSite] = set()
        while unseen := [site for site in self.witnesses if site not in seen]:
            seen.update(unseen)
            for site in unseen:
                if site[0] == NUMBER and self.is_size(site):
                    self.survey.sizes[site] = KnownSize(self.witnesses[site][0].firsts[site][1])
                for bias in self.branches(site):
                    setting = self.witnesses[site][0].setting.holding({site: bias})
                    self.explore(setting, self.draws_if_held(site))

    def with_sizes(self, site: CallSite, offsets: dict[CallSite, int]) -> Setting:
        """A setting that reaches the call site, with the sizes at these offsets or else low."""
        holds = {size: above_lowest(offsets.get(size, 2)) for size in self.survey.sizes}
        return self.witnesses[site][0].setting.holding(holds)

    def degree(self, site: CallSite) -> int:
        amounts = self.amounts([self.with_sizes(site, {site: offset}) for offset in (6, 12, 24)])
        if amounts is None or not amounts[0] < amounts[1] < amounts[2]:
            return 1
        return max(1, round(math.log2((amounts[2] - amounts[1]) / (amounts[1] - amounts[0]))))

    def multiplies(self, outer: CallSite, inner: CallSite) -> bool:
        """Whether raising the inner size adds more when the outer one is higher."""
        grid = [{outer: first, inner: second} for first in (6, 30) for second in (4, 8)]
        amounts = self.amounts([self.with_sizes(inner, offsets) for offsets in grid])
        return amounts is not None and amounts[3] - amounts[2] > 2 * (amounts[1] - amounts[0]) > 0

    def measure_sizes(self) -> None:
        earlier: list[CallSite] = []
        for site, size in self.survey.sizes.items():
            size.degree = self.degree(site)
            witness = self.witnesses[site][0]
            size.factors = [
                outer
                for outer in earlier
                if outer in witness.counts and self.multiplies(outer, site)
            ]
            earlier.append(site)
            items = max(1, witness.firsts[site][2]) ** size.degree
            items *= math.prod(max(1, witness.firsts[outer][2]) for outer in size.factors)
            self.survey.draws_per_item = max(self.survey.draws_per_item, witness.draws / items)

    def reach(self, run: TinyRun, selector: CallSite) -> list[int]:
        """How far the run's branch could go: the limits of its sizes, and its widest range."""
        limits = [high for site, (_, high, _) in run.firsts.items() if site in self.survey.sizes]
        is_drawn_once = self.survey.counts[selector] == run.counts[selector] == 1
        if is_drawn_once and (run.is_stuck() or run.printed > LONG_OUTPUT):
            self.survey.has_large_branch = True
            limits.append(max(run.draws, run.printed))
        elif not run.is_done():
            return []
        limits = sorted([*limits, 0, 0, 0], reverse=True)
        widths = [high - low for site, (low, high, _) in run.firsts.items() if site[0] == NUMBER]
        # One that is drawn for each item must not make all the items alike for a small gain.
        return [*limits[:3], max(widths, default=0)] if is_drawn_once else limits[:1]

    def farthest_branches(self, site: CallSite, inner: Holds) -> list[Bias]:
        """Those that reach farthest, if the call site picks among branches that differ in that."""
        seed, holds = self.witnesses[site][0].setting
        branches = self.branches(site)
        settings = [Setting(seed, {**inner, **holds, site: branch}) for branch in branches]
        runs = [self.run(setting, self.draws_if_held(site)) for setting in settings]
        reaches = [self.reach(run, site) for run in runs]
        if not picks_a_branch(site, runs) or all(reach in ([], max(reaches)) for reach in reaches):
            return []
        return [branch for branch, reach in zip(branches, reaches) if reach == max(reaches)]

    def find_selectors(self) -> None:
        """The inner ones come first, so that an outer branch counts with its best."""
        best: Holds = {}
        for site in reversed([*self.witnesses]):
            if farthest := self.farthest_branches(site, best):
                self.survey.selectors[site] = farthest
                best[site] = farthest[0]

    def find_rejection_loops(self, plain: TinyRun, end: Bias) -> None:
        """Holds every call site at one end, and frees the busy ones until the run ends."""
        survey = self.survey
        size_end = above_lowest(REACH if end is highest else 0)
        while True:
            held = plain.counts.keys() - survey.rejection_loops - plain.setting.holds.keys()
            holds = {site: size_end if site in survey.sizes else end for site in held}
            run = self.run(plain.setting.holding(holds), 2000 + 20 * plain.draws)
            busy = {site for site in held if run.counts[site] > 100 + 2 * plain.counts[site]}
            if not run.is_stuck() or not busy:
                return
            survey.rejection_loops |= (busy - survey.sizes.keys()) or busy

    def find_all(self) -> None:
        if not self.find_first_runs():
            self.survey.can_be_steered = False
            return
        self.find_sizes()
        self.measure_sizes()
        self.find_selectors()
        for plain in {witnesses[0]: None for witnesses in self.witnesses.values()}:
            self.find_rejection_loops(plain, lowest)
            self.find_rejection_loops(plain, highest)


def take_survey(runner: Runner) -> Survey:
    surveyor = Surveyor(runner)
    try:
        surveyor.find_all()
    except Unfinished:
        pass
    return surveyor.survey
