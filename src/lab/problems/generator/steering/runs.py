"""One run of the generator. Its output is held back until the run has ended well."""

from __future__ import annotations

import enum
import os
import random
import signal
import sys
import time
from typing import Callable

from .draws import CannotBeSteered, DrawSource, Steered, Stuck, install, uninstall

TICK_SECONDS = 0.05
MOST_OUTPUT_BYTES = 101 << 20


class Ending(enum.Enum):
    DONE = enum.auto()
    ASSERTION = enum.auto()
    CRASH = enum.auto()
    STUCK = enum.auto()
    CANNOT_BE_STEERED = enum.auto()


class Runner:
    def __init__(self, run_generator: Callable[[], None]) -> None:
        self.run_generator = run_generator
        self.stdout, self.stderr = os.dup(1), os.dup(2)
        self.nowhere = os.open(os.devnull, os.O_WRONLY)
        self.held = os.open(".printed", os.O_RDWR | os.O_CREAT | os.O_APPEND)
        os.unlink(".printed")
        self.is_late: Callable[[float], bool] = lambda seconds: False
        self.start = 0.0
        signal.signal(signal.SIGPROF, self.tick)

    def tick(self, *_: object) -> None:
        """Stops a loop that draws nothing. CPU time counts, so a busy machine stops nobody."""
        is_endless = os.fstat(self.held).st_size > MOST_OUTPUT_BYTES
        if is_endless or self.is_late(time.process_time() - self.start):
            raise Stuck

    def run_timed(self, is_late: Callable[[float], bool]) -> None:
        os.ftruncate(self.held, 0)
        self.start, self.is_late = time.process_time(), is_late
        signal.setitimer(signal.ITIMER_PROF, TICK_SECONDS, TICK_SECONDS)
        try:
            self.run_generator()
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    def run(self, source: DrawSource) -> Ending:
        """Runs the generator on these draws. Its stderr is dropped."""
        install()
        Steered.source, Steered.seeds = source, []
        os.dup2(self.held, 1)
        os.dup2(self.nowhere, 2)
        try:
            self.run_timed(lambda seconds: seconds > source.time_allowed())
            return Ending.STUCK if source.is_stuck() else Ending.DONE
        except (Stuck, RecursionError):
            return Ending.STUCK
        except CannotBeSteered:
            return Ending.CANNOT_BE_STEERED
        except AssertionError:
            return Ending.ASSERTION
        except (Exception, SystemExit):
            return Ending.CRASH
        finally:
            sys.stderr.flush()
            os.dup2(self.stdout, 1)
            os.dup2(self.stderr, 2)

    def run_plainly(self, seed: int, time_allowed: float) -> Ending:
        """Runs the generator as Python alone would. A crash is its own, and is raised."""
        uninstall()
        random.seed(seed)
        try:
            self.run_timed(lambda seconds: seconds > time_allowed)
        except AssertionError:
            return Ending.ASSERTION
        except Stuck:
            return Ending.STUCK
        return Ending.DONE

    def output(self) -> bytes:
        return os.pread(self.held, os.fstat(self.held).st_size, 0)

    def pass_output_on(self) -> None:
        with open(1, "wb", closefd=False) as stdout:
            stdout.write(self.output())
