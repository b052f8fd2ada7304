"""Steers a Python generator, by choosing what `random` draws. See ../mod.rs for the requests.

- `draws` takes the place of `random`, and tells draws apart by their call site.
- `survey` finds out what each call site is, from the `tiny` runs.
- `rounds` gives each call site one of the `biases` for a round.
- `replay` records draws and repeats them.
- `runs` runs the generator once, and stops it if it is stuck.

There is one way out of every trouble that steering causes. If an attempt crashes, fails an assert
or gets stuck, the round is played again with plainer draws, and in the end with Python's own.
A generator gets those at once if it has no tiny inputs, or uses `setstate` or one seed twice.

The draws aim at zeros, ties, both ends of each range, and sizes up to their limits. One size gives
at most 5 million items. Sizes that multiply give 2 million: `highest` and `falling` take the inner
one to its limit, and the other shapes the outer one.
"""

from __future__ import annotations

import os
import sys
import time
from typing import Callable

from .draws import Steered
from .replay import Recorder, Replay
from .rounds import Attempt, Plainness, Request, Shape
from .runs import Ending, Runner
from .survey import Survey, take_survey

MARK = b"\0draws\0"
# CPU seconds: for all steered attempts, for the whole request, and at least for the plain attempt.
STEERED_SECONDS = 3.5
REQUEST_SECONDS = 8.0
PLAIN_SECONDS = 3.0
# The plainest draws are tried several times, as they may go wrong by chance.
ATTEMPTS = [*Plainness, Plainness.SIZES, Plainness.SIZES]


class Wrapper:
    """The host makes one of these, and calls `play` for each request."""

    def __init__(self, source: str, run_generator: Callable[[], None]) -> None:
        Steered.reads_its_seed = "argv" in source
        self.runner = Runner(run_generator)
        self.survey: Survey | None = None

    def play(self) -> None:
        start = time.process_time()
        action, seed, size, shape = sys.argv[1:]
        sys.argv[1:] = [seed]
        survey = self.survey = self.survey or take_survey(self.runner)
        request = Request(int(seed), int(size), Shape(shape))
        if action == "replay":
            report = self.replay(survey)
        else:
            report = self.steer(survey, request, action == "record") or self.leave_alone(
                request.seed, max(PLAIN_SECONDS, start + REQUEST_SECONDS - time.process_time())
            )
        os.write(1, MARK + report.encode())

    def replay(self, survey: Survey) -> str:
        recorder = Recorder(Replay(survey, sys.stdin.read()), survey)
        if self.runner.run(recorder) is not Ending.DONE:
            return "skip"
        self.runner.pass_output_on()
        return f"0 - {recorder.report()}"

    def steer(self, survey: Survey, request: Request, is_recorded: bool) -> str | None:
        """The report of the first attempt that ends well, if one does."""
        deadline = time.process_time() + STEERED_SECONDS
        for number, plainness in enumerate(ATTEMPTS):
            if not survey.can_be_steered or time.process_time() > deadline:
                break
            attempt = Attempt(survey, request, plainness, number)
            recorder = Recorder(attempt, survey)
            ending = self.runner.run(recorder if is_recorded else attempt)
            if ending is Ending.DONE:
                self.runner.pass_output_on()
                return f"{attempt.report()} {recorder.report()}"
            if ending is Ending.ASSERTION and plainness is Plainness.SIZES:
                return "skip"
        return None

    def leave_alone(self, seed: int, seconds: float) -> str:
        ending = self.runner.run_plainly(seed, seconds)
        return {Ending.DONE: "0 -", Ending.ASSERTION: "skip", Ending.STUCK: "hang"}[ending]
