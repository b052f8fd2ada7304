"""A file that is run whole, once or in many rounds: a stdin program, a checker or a generator."""

from __future__ import annotations

import atexit
import os
import sys

from protocol import IS_GENERATOR, OWN_FOLDERS, flush, new_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

if IS_GENERATOR:
    import draws
    import rounds


def prepare(source: str) -> None:
    if IS_GENERATOR:
        draws.replace_random(source)


def run(code: CodeType) -> None:
    if IS_GENERATOR:
        rounds.play(lambda: run_generator(code))
    else:
        run_main(code)


def run_main(code: CodeType) -> None:
    """Runs the file, and then does what Python does as it ends."""
    try:
        exec(code, new_module("__main__"))
    except SystemExit as end:
        if end.code:
            raise
    if threads := sys.modules.get("threading"):
        for thread in {*threads.enumerate()} - {threads.current_thread(), threads.main_thread()}:
            if not thread.daemon:
                thread.join()
    atexit._run_exitfuncs()
    atexit._clear()


def run_generator(code: CodeType) -> None:
    """A generator is run several times for one input."""
    kept = {*sys.modules}
    sys.stdout = open(1, "w", closefd=False)
    try:
        run_main(code)
    finally:
        flush()
        forget_own_modules(kept)


def forget_own_modules(kept: set[str]) -> None:
    """Makes the next run import the user's modules afresh. Any others join those that are kept."""
    for name in sys.modules.keys() - kept:
        path = getattr(sys.modules[name], "__file__", None) or ""
        if os.path.dirname(path) in OWN_FOLDERS:
            del sys.modules[name]
        else:
            kept.add(name)


def redirect_stdin(path: str) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    # It is 0 already if the last round has closed its stdin.
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = open(0, closefd=False)
    sys.stdout = open(1, "w", closefd=False)
