"""A file that is run whole, once or in many rounds: a stdin program, a checker or a generator."""

from __future__ import annotations

import atexit
import os
import sys

from protocol import OWN_FOLDERS, WRAPPER, flush, new_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Callable


def runner(source: str, code: CodeType) -> Callable[[], None]:
    """What runs the file: itself, or else the wrapper that the lab has given."""
    if WRAPPER is None:
        return lambda: run_main(code)
    sys.path.append(os.path.dirname(WRAPPER))
    # It lies in the lab's cache, unlike the user's modules, so its bytecode may be kept.
    sys.dont_write_bytecode = False
    package = __import__(os.path.basename(WRAPPER))
    sys.dont_write_bytecode = True
    kept = {*sys.modules}
    play: Callable[[], None] = package.Wrapper(source, lambda: run_afresh(code, kept)).play
    return play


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


def run_afresh(code: CodeType, kept: set[str]) -> None:
    """A wrapper may run the file several times in one round."""
    sys.stdout = open(1, "w", closefd=False)
    try:
        run_main(code)
    finally:
        flush()
        forget_own_modules(kept)


def forget_own_modules(kept: set[str]) -> None:
    """Makes the next run import the user's modules afresh. Any others join those that are kept."""
    if len(sys.modules) == len(kept):
        return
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
