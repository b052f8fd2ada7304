"""Calls `solution` with the arguments, which are JSON, one a line, and writes its result so."""

from __future__ import annotations

import gc
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TextIO


def play(names: dict[str, Any], lines: TextIO, answers: TextIO) -> None:
    # Reading makes no garbage, so looking for some would only cost time.
    gc.disable()
    arguments = [json.loads(line) for line in lines]
    gc.enable()
    result = names["solution"](*arguments)
    # Newer Pythons refuse to write an integer of over 4,300 digits.
    getattr(sys, "set_int_max_str_digits", id)(0)
    try:
        text = "None" if result is None else json.dumps(result, separators=(",", ":"))
    except (TypeError, ValueError):
        text = f"<{type(result).__name__}> {result!r}"
    answers.write(text + "\n")
