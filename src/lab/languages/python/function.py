"""Calls `solution` with the arguments, which are JSON, one a line, and writes its result so."""

from __future__ import annotations

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TextIO


def play(names: dict[str, Any], lines: TextIO, answers: TextIO) -> None:
    result = names["solution"](*[json.loads(line) for line in lines])
    try:
        text = "None" if result is None else json.dumps(result)
    except (TypeError, ValueError):
        text = f"<{type(result).__name__}> {result!r}"
    answers.write(text + "\n")
