"""Runs a user's Python file in the mode that the lab asks for. See languages/mod.rs.

It starts once for each case, so it imports only what that case needs.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` itself is slow to import.
import os
import sys

import program
from protocol import (
    ANSWERS,
    FILE,
    FORM,
    IS_INTERACTIVE,
    MODE,
    OWN_FOLDERS,
    OWN_PATH,
    WRAPPER,
    flush,
    note,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

HERE = os.path.dirname(__file__)
IS_PROGRAM = FORM == "program"
if not IS_PROGRAM or MODE == "probe":
    import called


def serve(control: int, play_round: Callable[[str], None]) -> None:
    kept = {*sys.modules}
    for line in open(control, "rb"):
        path, *sys.argv[1:] = os.fsdecode(line[:-1]).split("\t")
        end = b"\0end of round\0"
        try:
            play_round(path)
        except (Exception, SystemExit):
            end = b"\0failed" + end
        flush()
        if IS_PROGRAM:
            # A file of its own on descriptor 0 must be closed now, not in a later round.
            vars(sys.modules["__main__"]).clear()
        program.forget_own_modules(kept)
        os.write(1 if IS_PROGRAM else ANSWERS, end)


def play_program(run: Callable[[], None], path: str) -> None:
    program.redirect_stdin(path)
    run()


def main() -> None:
    with open(FILE, encoding="utf-8") as file:
        source = file.read()
    set_hooks(source)
    # From text, not from the file, so that no declared encoding counts.
    whole = compile(source, FILE, "exec", dont_inherit=True)
    run = program.runner(source, whole)
    if IS_PROGRAM and not MODE:
        return run()
    # Reading stdin fails from here on, so that no loop of the top level waits for a last line.
    requests = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 0)
    if not IS_INTERACTIVE:
        sys.stdout = open(1, "w", buffering=1, closefd=False)
    if MODE == "probe":
        return called.probe(source, whole)
    if IS_PROGRAM:
        return serve(requests, lambda path: play_program(run, path))
    statements = called.compile_statements(source, whole)
    if MODE == "rounds":
        return serve(requests, lambda path: called.call(statements, path))
    called.call(statements, requests)
    # Freeing a large case's objects one by one would only cost time.
    flush()
    os._exit(0)


def main_in_a_thread() -> None:
    """Only a new thread can be given a stack of any size."""
    import threading

    errors: list[BaseException] = []

    def start() -> None:
        try:
            main()
        except BaseException as error:
            errors.append(error)

    threading.stack_size(int(os.environ["JUDGE_THREAD_STACK"]))
    thread = threading.Thread(target=start)
    thread.start()
    thread.join()
    if errors:
        raise errors[0]


def report_crash(kind: type[BaseException], error: BaseException, frames: Any) -> None:
    """Prints the end of a traceback, without the host's frames, and exits.

    Formatting or freeing the million frames of an endless recursion would take seconds.
    """
    import traceback

    chain = [frames]
    while chain[-1]:
        chain.append(chain[-1].tb_next)
    trace = traceback.TracebackException(kind, error, chain[-7:][0], limit=-6)
    ours = (HERE, WRAPPER or HERE)
    trace.stack[:] = [frame for frame in trace.stack if not frame.filename.startswith(ours)]
    flush()
    sys.stderr.writelines(trace.format())
    sys.stderr.write("" if kind is AssertionError else "\0crashed\n")
    sys.stderr.flush()
    os._exit(1)


def tell_where(*_: object) -> None:
    """Names the line of the user's file that is running, and exits."""
    for innermost in sys._current_frames().values():
        frame: Any = innermost
        while frame and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        if frame:
            # A jump has no line of its own.
            number = frame.f_lineno or frame.f_code.co_firstlineno
            with open(FILE, encoding="utf-8") as file:
                location = f"it was at line {number}: {file.readlines()[number - 1].strip()}"
            if IS_INTERACTIVE:
                os.write(2, f"\n{location}\n".encode())
            note(f"remark {location}")
    os._exit(130)


def debug(*_: object, **__: object) -> None:
    """The debugger reads the terminal, since stdin is the case."""
    import pdb

    class Debugger(pdb.Pdb):
        def set_quit(self) -> None:
            note("quit")
            flush()
            os._exit(0)

    Debugger(stdin=open("/dev/tty"), stdout=sys.stderr, nosigint=True).set_trace(sys._getframe(1))


def report_crash_of_thread(crash: Any) -> None:
    if crash.exc_type is not SystemExit:
        report_crash(crash.exc_type, crash.exc_value, crash.exc_traceback)


def set_hooks(source: str) -> None:
    """Those in modules that are slow to import, if the file may use them."""
    if "thread" in source.lower():
        import threading

        threading.excepthook = report_crash_of_thread
    if IS_INTERACTIVE and "pdb" in source:
        import pdb

        pdb.set_trace = debug


def hide_the_host() -> None:
    """Frees the names of the host's modules for the user's, and keeps the modules alive."""
    for name, module in [*sys.modules.items()]:
        if os.path.dirname(getattr(module, "__file__", None) or "") == HERE:
            sys.modules[f"judge_{name}"] = module
            if name != "__main__":
                del sys.modules[name]
    sys.argv[0] = OWN_PATH
    sys.dont_write_bytecode = True
    # The user's modules come last, as a `heapq.py` among them may be another problem's solution.
    sys.path = [os.getcwd(), *sys.path[1:], *OWN_FOLDERS]


sys.excepthook = report_crash
_signal.signal(_signal.SIGINT, tell_where)
if IS_INTERACTIVE:
    sys.breakpointhook = debug
hide_the_host()
# A program stays in the main thread where it can, as only that may set signal handlers.
if WRAPPER or (IS_PROGRAM and "JUDGE_STACK" not in os.environ):
    main()
else:
    main_in_a_thread()
