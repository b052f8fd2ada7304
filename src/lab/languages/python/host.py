"""Runs a user's Python file. It follows the protocol in languages/mod.rs."""

from __future__ import annotations
import __future__

import ast
import atexit
import io
import os
import sys
from types import CodeType, ModuleType
from typing import Any, Callable

import function
import parking

DRAWS = os.environ.get("JUDGE_DRAWS")
if DRAWS:
    import draws

HERE = os.path.dirname(__file__)
FILE = os.environ["JUDGE_FILE"]
END_OF_ROUND = b"\0end of round\0"


class OwnTest(BaseException):
    """The top level has called the solution or read input, and so is the user's own test."""


def takes(tree: ast.Module, name: str, count: int) -> bool:
    """Whether the last top-level function called `name` can take `count` arguments."""
    for node in reversed(tree.body):
        if isinstance(node, ast.FunctionDef) and node.name == name:
            given = node.args
        elif (
            isinstance(node, ast.Assign)
            and isinstance(node.value, ast.Lambda)
            and getattr(node.targets[0], "id", None) == name
        ):
            given = node.value.args
        else:
            continue
        most = len(given.posonlyargs) + len(given.args)
        return most - len(given.defaults) <= count and (count <= most or bool(given.vararg))
    return False


def load(steps: list[CodeType], entries: dict[str, int]) -> dict[str, Any]:
    """Runs the top level, a statement at a time, without the user's own tests or main."""
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = os.environ["JUDGE_OWN_PATH"]
    names, guards = vars(module), {}
    loading, testing = True, False

    def interrupt(*_: object) -> Any:
        nonlocal testing
        testing = True
        raise OwnTest

    def guard(real: Callable[..., Any]) -> Callable[..., Any]:
        def guarded(*arguments: object, **keywords: object) -> Any:
            return interrupt() if loading else real(*arguments, **keywords)

        guarded.__dict__.update({key: getattr(real, key) for key in dir(real) if key[0] != "_"})
        guards[guarded] = real
        return guarded

    class NoInput(io.BytesIO):
        read = read1 = readline = readlines = __next__ = interrupt

    sys.stdin = io.TextIOWrapper(NoInput())
    for step in steps:
        try:
            exec(step, names)
        except (OwnTest, FileNotFoundError):
            testing = True
        except (Exception, SystemExit):
            # What follows a test may depend on it.
            if not testing:
                raise
        for name in entries:
            if callable(names.get(name)) and names[name] not in guards:
                names[name] = guard(names[name])
    loading = False
    names.update({name: guards.get(names[name], names[name]) for name in entries})
    sys.stdin = io.StringIO()
    return names


def run_program(code: CodeType) -> None:
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = os.environ["JUDGE_OWN_PATH"]
    if DRAWS:
        draws.start()
    try:
        exec(code, vars(module))
    except SystemExit as end:
        if end.code:
            raise
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else []:
        if not thread.daemon and thread is not threading.current_thread():  # type: ignore[union-attr]
            thread.join()
    atexit._run_exitfuncs()
    atexit._clear()
    if DRAWS:
        draws.finish()


def report(kind: type[BaseException], error: BaseException, frames: Any) -> None:
    """Prints a traceback without the driver's frames."""
    import traceback

    trace = traceback.TracebackException(kind, error, frames)
    trace.stack[:] = [f for f in trace.stack if f.filename == FILE or HERE not in f.filename]
    if isinstance(error, SyntaxError):
        trace.stack.clear()
    sys.stdout.flush()
    sys.stderr.writelines(trace.format())


def main(wanted: str, mode: str) -> None:
    with open(FILE, encoding="utf-8") as file:
        source = file.read()
    # From text, not from the file, so that no declared encoding counts.
    tree = ast.parse(source, FILE)
    whole = compile(tree, FILE, "exec", dont_inherit=True)
    form, *depths = wanted.split()
    entries = {"solution": len(depths)} if form == "function" else parking.ENTRIES
    reads = "stdin" in source or "input(" in source
    if not all(takes(tree, name, count) for name, count in entries.items()) or (
        form == "user-code" and reads and "RESULT_E" not in source
    ):
        form = "program"
    if mode == "probe":
        print(form if form == "program" else "called")
        return
    if form == "program" and mode != "rounds":
        run_program(whole)
        return

    flags = whole.co_flags & __future__.annotations.compiler_flag
    steps = [compile(ast.Module([node], []), FILE, "exec", flags, True) for node in tree.body]
    given = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = open(1, "w", buffering=1, closefd=False)

    def call(requests: int | str) -> None:
        with open(requests, encoding="utf-8") as lines, open(3, "w", closefd=False) as answers:
            (function if form == "function" else parking).play(load(steps, entries), lines, answers)

    if mode != "rounds":
        call(given)
        return
    kept = {*sys.modules}
    for line in open(given, "rb"):
        rounds, *sys.argv[1:] = os.fsdecode(line[:-1]).split("\t")
        end = END_OF_ROUND
        try:
            if form == "program":
                descriptor = os.open(rounds, os.O_RDONLY)
                if descriptor:
                    os.dup2(descriptor, 0)
                    os.close(descriptor)
                sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
                run_program(whole)
            else:
                call(rounds)
        except (Exception, SystemExit):
            end = b"\0failed" + end
        sys.stdout.flush()
        if form == "program":
            # A file of its own on descriptor 0 must be closed now, not in a later round.
            vars(sys.modules["__main__"]).clear()
        for name in sys.modules.keys() - kept:
            path = getattr(sys.modules[name], "__file__", None) or ""
            sys.modules.pop(name) if os.path.dirname(path) in OWN_FOLDERS else kept.add(name)
        os.write(1 if form == "program" else 3, end)


sys.excepthook = report
sys.argv[0] = os.environ["JUDGE_OWN_PATH"]
sys.dont_write_bytecode = True
# The user's modules come last, as a `heapq.py` among them may well be another problem's solution.
OWN_FOLDERS = [os.path.dirname(FILE), *os.environ["JUDGE_FOLDERS"].split("\n")]
sys.path = sys.path[1:] + OWN_FOLDERS
del sys.modules["function"], sys.modules["parking"]
# The program takes this module's name, and a module without a name would be freed.
sys.modules["judge_host"] = sys.modules["__main__"]
main(os.environ["JUDGE_FORM"], os.environ.get("JUDGE_MODE", ""))
