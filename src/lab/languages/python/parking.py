"""Makes parking's calls, one a line, and writes a line for each result."""

from __future__ import annotations

import os
from time import monotonic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TextIO

ENTRIES = {"init": 3, "enter": 2, "pullout": 2, "search": 2}


def number(value: Any) -> str:
    """SWEA's main compares with ==, for which True and 1.0 are 1, and "1" is not."""
    is_whole = isinstance(value, (bool, float)) and value % 1 == 0
    return repr(int(value) if is_whole else value)


def play(names: dict[str, Any], lines: TextIO, answers: TextIO) -> None:
    init, enter, pullout, search = (names[name] for name in ENTRIES)
    write = answers.write
    is_traced = os.environ.get("JUDGE_MODE") == "trace"
    # The seconds for each command's code, when the last call ended, and when they are next told.
    spent = dict.fromkeys(("100", "200", "300", "400"), 0.0)
    last = monotonic()
    due = 0.0
    for line in lines:
        words = line.split()
        code = words[0]
        if code == "200":
            result = enter(int(words[1]), words[2])
            success = getattr(result, "success", result)
            if success is result:
                write(f"<{result!r}>\n")
            else:
                write(f"1 {result.locname}\n" if success == 1 else number(success) + "\n")
        elif code == "300":
            result = pullout(int(words[1]), words[2])
            write(f"{result}\n" if type(result) is int else number(result) + "\n")
        elif code == "400":
            result = search(int(words[1]), words[2])
            count = getattr(result, "cnt", result)
            if count is result:
                write(f"<{result!r}>\n")
            elif count in (1, 2, 3, 4, 5):
                count = int(count)
                write(f"{count} {' '.join(map(str, result.carlist[:count]))}\n")
            else:
                write(number(count) + "\n")
        else:
            init(*map(int, words[1:]))
            write("\n")
        now = monotonic()
        spent[code] += now - last
        last = now
        if is_traced or now > due:
            answers.flush()
        if now > due:
            due = now + 0.1
            os.write(2, b"\0spent %f %f %f %f\n" % (*spent.values(),))
