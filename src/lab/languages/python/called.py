"""A file that is called: its top level is run a statement at a time, less what reads or exits."""

from __future__ import annotations
import __future__

import _ast
import os
import sys

from protocol import ANSWERS, DEPTHS, FILE, FORM, MODE, MUST_BE_CALLED, new_module, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Iterator, List, Tuple

    Statements = List[Tuple[Any, CodeType]]

# The functions that are called, each with its number of arguments.
ENTRIES = {"solution": len(DEPTHS)} if DEPTHS else {}
if FORM == "function":
    from function import play
elif FORM == "user-code":
    from parking import ENTRIES, play

NEEDS_A_SKIPPED_LINE = "it needs a skipped line"


class Reached(BaseException):
    """Stops a trial call at the function's first line."""


def compile_statements(source: str, whole: CodeType) -> Statements:
    tree: Any = compile(source, FILE, "exec", _ast.PyCF_ONLY_AST, True)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    modules = [(statement, type(tree)([statement], [])) for statement in tree.body]
    return [(statement, compile(alone, FILE, "exec", flags, True)) for statement, alone in modules]


def names_in(statement: Any) -> set[str]:
    import ast

    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}


def variables(statement: Any, names: dict[str, Any]) -> set[str]:
    """The names in the statement, less those of built-ins, modules, functions and classes."""
    import builtins

    values = {name: names.get(name, getattr(builtins, name, None)) for name in names_in(statement)}
    return {n for n, value in values.items() if not (callable(value) or type(value) is type(sys))}


def reads_or_exits(error: BaseException) -> str | None:
    """Why the error shows that a statement cannot be meant for the site, if it does."""
    if isinstance(error, SystemExit):
        return "it exits"
    if isinstance(error, OSError):
        return "it reads stdin" if error.filename is None else f"it opens {error.filename!r}"
    return None


def is_call(statement: Any) -> bool:
    return isinstance(getattr(statement, "value", None), _ast.Call)


def passes_on(statement: Any, unreliable: set[str]) -> bool:
    """Whether the statement calls the solution with what a skipped line was to read."""
    if not unreliable or isinstance(statement, (_ast.FunctionDef, _ast.ClassDef)):
        return False
    used = names_in(statement)
    return not used.isdisjoint(unreliable) and not used.isdisjoint(ENTRIES)


def load(statements: Statements, names: dict[str, Any]) -> Iterator[None]:
    """Runs the top level, and pauses after each statement."""
    unreliable: set[str] = set()
    real_exit = os._exit
    os._exit = sys.exit  # type: ignore[assignment]
    for statement, code in statements:
        why = None
        try:
            if passes_on(statement, unreliable):
                why = NEEDS_A_SKIPPED_LINE
            else:
                if "solution" in code.co_names and "solution" in names and is_call(statement):
                    note(f"remark line {statement.lineno} calls solution first, as on the site")
                exec(code, names)
                # A variable that is set anew no longer depends on a skipped line.
                if unreliable and isinstance(statement, _ast.Assign):
                    if names_in(statement.value).isdisjoint(unreliable):
                        unreliable -= {getattr(target, "id", "") for target in statement.targets}
        except BaseException as error:
            why = reads_or_exits(error)
            if why is None and not names_in(statement).isdisjoint(unreliable):
                why = NEEDS_A_SKIPPED_LINE
            elif why is None and MODE == "probe":
                note(f"failed {statement.lineno} {type(error).__name__}: {error}")
            elif why is None:
                os._exit = real_exit
                raise
        if why is not None:
            unreliable |= variables(statement, names)
            note(f"skipped {statement.lineno} {why}")
        yield
    os._exit = real_exit


def takes(entry: Any, count: int) -> bool:
    """Whether a call with so many arguments gets as far as the function's body."""

    def stop(*_: object) -> None:
        raise Reached

    sys.settrace(stop)
    try:
        entry(*[None] * count)
    except BaseException as error:
        return type(error) is Reached
    finally:
        sys.settrace(None)
    return True


def probe(source: str, whole: CodeType) -> None:
    """Answers after each statement whether the file can be called, as a later one may hang."""
    os.write(ANSWERS, b"program\n")
    if not ENTRIES or not all(name in (whole.co_names if DEPTHS else source) for name in ENTRIES):
        return
    # A stdin program may have parking's four functions too, with results of its own kind.
    reads_stdin = "stdin" in source or "input(" in source
    is_program = FORM == "user-code" and reads_stdin and "RESULT_E" not in source
    names = new_module("judged")
    for _ in load(compile_statements(source, whole), names):
        fits = all(takes(names.get(name), count) for name, count in ENTRIES.items())
        # A built-in such as `sum` has no body to reach.
        solution = names.get("solution")
        fits |= MUST_BE_CALLED and callable(solution) and not hasattr(solution, "__code__")
        os.write(ANSWERS, b"called\n" if fits and not is_program else b"program\n")


def call(statements: Statements, requests: int | str) -> None:
    names = new_module("judged")
    list(load(statements, names))
    with open(requests, encoding="utf-8") as lines, open(ANSWERS, "w", closefd=False) as answers:
        play(names, lines, answers)
