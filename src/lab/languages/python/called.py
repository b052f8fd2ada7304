"""A file that is called: its top level is run a statement at a time, less its own tests."""

from __future__ import annotations
import __future__

import _ast
import os
import sys

from protocol import ANSWERS, DEPTHS, FILE, FORM, MODE, MUST_BE_CALLED, new_module, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, Iterator, List, Tuple

    Statements = List[Tuple[Any, CodeType]]

# The functions that are called, each with its number of arguments.
ENTRIES = {"solution": len(DEPTHS)} if DEPTHS else {}
if FORM == "function":
    from function import play
elif FORM == "user-code":
    from parking import ENTRIES, play


class OwnTest(BaseException):
    """Stops a call of the solution from the top level."""


def compile_statements(source: str, whole: CodeType) -> Statements:
    tree: Any = compile(source, FILE, "exec", _ast.PyCF_ONLY_AST, True)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    modules = [(statement, type(tree)([statement], [])) for statement in tree.body]
    return [(statement, compile(alone, FILE, "exec", flags, True)) for statement, alone in modules]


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


def entry_codes(code: CodeType, names: dict[str, Any]) -> dict[int, str]:
    """The code of each entry that the statement has defined, by its `id`."""
    found = {}
    for name in ENTRIES.keys() & code.co_names:
        inner = [const for const in code.co_consts if getattr(const, "co_name", "") == name]
        outer = getattr(names.get(name), "__code__", None)
        # A decorator's closure may serve other functions too, so only the code inside it counts.
        found.update({id(own): name for own in [*inner, outer] if own and not own.co_freevars})
    return found


def load(statements: Statements, names: dict[str, Any]) -> Iterator[None]:
    """Runs the top level, and pauses after each statement."""
    guarded: dict[int, str] = {}
    unreliable: set[str] = set()

    def guard(frame: FrameType, *_: object) -> None:
        if id(frame.f_code) in guarded:
            raise OwnTest(f"it calls {guarded[id(frame.f_code)]}")

    real_exit = os._exit
    os._exit = sys.exit  # type: ignore[assignment]
    for statement, code in statements:
        sys.settrace(guard if guarded else None)
        try:
            exec(code, names)
        except BaseException as error:
            sys.settrace(None)
            why = own_test(error)
            used = variables(statement, names)
            if why is None and not used.isdisjoint(unreliable):
                why = "it needs a skipped line"
            if why is not None:
                unreliable |= used
                note(f"skipped {statement.lineno} {why}")
            elif MODE == "probe":
                note(f"failed {statement.lineno} {type(error).__name__}: {error}")
            else:
                os._exit = real_exit
                raise
        sys.settrace(None)
        guarded.update(entry_codes(code, names))
        yield
    os._exit = real_exit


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
