"""Runs a user's Python file. It follows the protocol in languages/mod.rs.

It starts once for each case, so it imports only what that case needs.
"""

from __future__ import annotations
import __future__

import _ast
import atexit
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, Callable, Iterator

FILE, OWN_PATH = os.environ["JUDGE_FILE"], os.environ["JUDGE_OWN_PATH"]
HERE = os.path.dirname(__file__)
FORM, *DEPTHS = os.environ["JUDGE_FORM"].split()
MODE, DRAWS = os.environ.get("JUDGE_MODE"), os.environ.get("JUDGE_DRAWS")
ENTRIES = {"solution": len(DEPTHS)} if DEPTHS else {}
if FORM == "function":
    from function import play
elif FORM == "user-code":
    from parking import ENTRIES, play
elif DRAWS:
    import draws
    import rounds


class OwnTest(BaseException):
    """Stops a call of the solution from the top level."""


def flush() -> None:
    if not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()


def new_module(name: str) -> dict[str, Any]:
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = OWN_PATH
    return vars(module)


def variables(statement: Any, names: dict[str, Any]) -> set[str]:
    """The names in the statement, less those of built-ins and modules."""
    import ast
    import builtins

    used = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    modules = {name for name in used if isinstance(names.get(name), type(sys))}
    return used - modules - (vars(builtins).keys() - names.keys())


def own_test(error: BaseException) -> str | None:
    """Why the error shows a statement to be part of the file's own tests, if it does."""
    if isinstance(error, OwnTest):
        return str(error)
    if isinstance(error, SystemExit):
        return "it exits"
    if isinstance(error, OSError):
        return "it reads stdin" if error.filename is None else f"it opens {error.filename!r}"
    return None


def load(steps: list[tuple[Any, CodeType]], names: dict[str, Any]) -> Iterator[None]:
    """Runs the top level, a statement for each item, and skips the file's own tests."""
    guarded: dict[int, str] = {}
    unreliable: set[str] = set()

    def guard(frame: FrameType, *_: object) -> None:
        if id(frame.f_code) in guarded:
            raise OwnTest(f"it calls {guarded[id(frame.f_code)]}")

    leave, os._exit = os._exit, sys.exit  # type: ignore[assignment]
    for statement, step in steps:
        sys.settrace(guard if guarded else None)
        try:
            exec(step, names)
        except BaseException as error:
            sys.settrace(None)
            why = own_test(error)
            used = variables(statement, names)
            if why is None and not used.isdisjoint(unreliable):
                why = "it needs a skipped line"
            if why is not None:
                unreliable |= used
                note = f"skipped {statement.lineno} {why}"
            elif MODE == "probe":
                note = f"failed {statement.lineno} {type(error).__name__}: {error}"
            else:
                os._exit = leave
                raise
            os.write(2, f"\0{note.splitlines()[0]}\n".encode(errors="replace"))
        sys.settrace(None)
        for name in ENTRIES.keys() & step.co_names:
            # A decorator's closure may serve other functions too, so the code inside it is guarded.
            codes = [code for code in step.co_consts if getattr(code, "co_name", "") == name]
            own = getattr(names.get(name), "__code__", None)
            guarded.update({id(c): name for c in [*codes, own] if c and not c.co_freevars})
        yield
    os._exit = leave


def takes(entry: Any, count: int) -> bool:
    """Whether a call with so many arguments gets as far as the function's body."""
    def stop(*_: object) -> None:
        raise OwnTest

    sys.settrace(stop)
    try:
        entry(*[None] * count)
    except BaseException as error:
        return type(error) is OwnTest
    finally:
        sys.settrace(None)
    return True


def probe(steps: list[tuple[Any, CodeType]], source: str) -> None:
    # A program may have parking's four functions too, with results of its own kind.
    reads = not DEPTHS and ("stdin" in source or "input(" in source) and "RESULT_E" not in source
    names = new_module("judged")
    for _ in load(steps, names):
        fits = all(takes(names.get(name), count) for name, count in ENTRIES.items())
        # A built-in such as `sum` has no body to reach. An `.args` case can only be a call.
        own = names.get("solution")
        fits |= "-1" in DEPTHS and callable(own) and not hasattr(own, "__code__")
        os.write(3, b"called\n" if fits and not reads else b"program\n")


def call(steps: list[tuple[Any, CodeType]], requests: int | str) -> None:
    names = new_module("judged")
    list(load(steps, names))
    with open(requests, encoding="utf-8") as lines, open(3, "w", closefd=False) as answers:
        play(names, lines, answers)


def run_main(code: CodeType) -> None:
    try:
        exec(code, new_module("__main__"))
    except SystemExit as end:
        if end.code:
            raise
    if threads := sys.modules.get("threading"):
        for thread in {*threads.enumerate()} - {threads.current_thread(), threads.main_thread()}:
            thread.daemon or thread.join()
    atexit._run_exitfuncs()
    atexit._clear()


def forget_own_modules(kept: set[str]) -> None:
    """Makes the next run import the user's modules afresh. Any others join those that are kept."""
    for name in sys.modules.keys() - kept:
        path = getattr(sys.modules[name], "__file__", None) or ""
        if os.path.dirname(path) in OWN_FOLDERS:
            del sys.modules[name]
        else:
            kept.add(name)


def run_generator(code: CodeType) -> None:
    kept = {*sys.modules}
    sys.stdout = open(1, "w", closefd=False)
    try:
        run_main(code)
    finally:
        flush()
        forget_own_modules(kept)


def run_program(code: CodeType) -> None:
    if DRAWS:
        rounds.play(lambda: run_generator(code))
    else:
        run_main(code)


def serve(control: int, play_round: Callable[[str], None]) -> None:
    kept = {*sys.modules}
    for line in open(control, "rb"):
        path, *sys.argv[1:] = os.fsdecode(line[:-1]).split("\t")
        end = b"\0end of round\0"
        try:
            if FORM == "program":
                descriptor = os.open(path, os.O_RDONLY)
                if descriptor:
                    os.dup2(descriptor, 0)
                    os.close(descriptor)
                sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
            play_round(path)
        except (Exception, SystemExit):
            end = b"\0failed" + end
        flush()
        if FORM == "program":
            # A file of its own on descriptor 0 must be closed now, not in a later round.
            vars(sys.modules["__main__"]).clear()
        forget_own_modules(kept)
        os.write(1 if FORM == "program" else 3, end)


def report(kind: type[BaseException], error: BaseException, frames: Any) -> None:
    """Prints the end of a traceback, without the driver's frames, and exits.

    Formatting or freeing the million frames of an endless recursion would take seconds.
    """
    import traceback

    chain = [frames]
    while chain[-1]:
        chain.append(chain[-1].tb_next)
    trace = traceback.TracebackException(kind, error, chain[-7:][0], limit=-6)
    trace.stack[:] = [frame for frame in trace.stack if HERE not in frame.filename]
    flush()
    sys.stderr.writelines(trace.format())
    sys.stderr.write("" if kind is AssertionError else "\0crashed\n")
    sys.stderr.flush()
    os._exit(1)


def main() -> None:
    with open(FILE, encoding="utf-8") as file:
        source = file.read()
    if DRAWS:
        draws.replace_random(source)
    # From text, not from the file, so that no declared encoding counts.
    whole = compile(source, FILE, "exec", dont_inherit=True)
    if FORM == "program" and not MODE:
        return run_program(whole)
    tree: Any = compile(source, FILE, "exec", _ast.PyCF_ONLY_AST, True)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    steps = [(s, compile(type(tree)([s], []), FILE, "exec", flags, True)) for s in tree.body]
    # Reading stdin fails from here on, so that no loop of the top level waits for a last line.
    given = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 0)
    sys.stdout = open(1, "w", buffering=1, closefd=False)
    if MODE == "rounds":
        serve(given, lambda path: run_program(whole) if FORM == "program" else call(steps, path))
    elif MODE == "probe":
        os.write(3, b"program\n")
        if ENTRIES and all(name in (whole.co_names if DEPTHS else source) for name in ENTRIES):
            probe(steps, source)
    else:
        call(steps, given)
        # Freeing a large case's objects one by one would only cost time.
        flush()
        os._exit(0)


sys.excepthook = report
sys.argv[0] = OWN_PATH
sys.dont_write_bytecode = True
# The user's modules come last, as a `heapq.py` among them may well be another problem's solution.
OWN_FOLDERS = [os.path.dirname(FILE), *os.environ["JUDGE_FOLDERS"].split("\n")]
sys.path = sys.path[1:] + OWN_FOLDERS
for driver in "function", "parking", "draws", "manners", "rounds", "sizes":
    sys.modules.pop(driver, None)
# The program takes this module's name, and a module without a name would be freed.
sys.modules["judge_host"] = sys.modules["__main__"]
# A program stays in the main thread where it can, as only that may set signal handlers.
if FORM != "program" or "JUDGE_STACK" in os.environ:
    import threading

    def start() -> None:
        try:
            main()
        except BaseException as error:
            errors.append(error)

    errors: list[BaseException] = []
    threading.stack_size(int(os.environ["JUDGE_THREAD_STACK"]))
    thread = threading.Thread(target=start)
    thread.start()
    thread.join()
    if errors:
        raise errors[0]
else:
    main()
