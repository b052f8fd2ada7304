"""What the lab tells the host, and the notes that go back. See languages/mod.rs."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE = os.environ["JUDGE_FILE"]
OWN_PATH = os.environ["JUDGE_OWN_PATH"]
OWN_FOLDERS = [os.path.dirname(FILE), *os.environ["JUDGE_FOLDERS"].split("\n")]
FORM, *DEPTHS = os.environ["JUDGE_FORM"].split()
MODE = os.environ.get("JUDGE_MODE")
IS_INTERACTIVE = "JUDGE_INTERACTIVE" in os.environ
WRAPPER = os.environ.get("JUDGE_WRAPPER")
# Without a signature the cases are `.args`, which only a function can take.
UNKNOWN_DEPTH = "-1"
MUST_BE_CALLED = UNKNOWN_DEPTH in DEPTHS
ANSWERS = 3
"""The descriptor on which a driver answers."""


def note(text: str) -> None:
    os.write(2, f"\0{text.splitlines()[0]}\n".encode(errors="replace"))


def flush() -> None:
    if not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()


def new_module(name: str) -> dict[str, Any]:
    """Fresh globals for the user's file."""
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = OWN_PATH
    return vars(module)
