"""Seeds a generator's `random`, records what it draws, and replays that for the shrinker.

Stdin holds `small` for small values, or `replay` and the draws. The record follows the
generator's output, after a mark.
"""

from __future__ import annotations

import os
import random
import sys
from typing import Any

chance = random.Random()
replayed: list[int] = []
record: list[int] = []
small = 0
# A loop that waits for an unused value would never end on zeros or on small values alone.
ZEROS = 16
SMALL_DRAWS = 300


def draw(bound: int) -> int:
    """A number below `bound`. The lab holds draws in 64 bits, so a larger one takes several."""
    if bound > 1 << 62:
        return (draw((bound >> 32) + 1) << 32 | draw(1 << 32)) % bound
    place = len(record)
    if place < len(replayed):
        record.append(min(replayed[place], bound - 1))
    else:
        is_small = small and place < SMALL_DRAWS and bound != 1 << 53
        record.append(chance.randrange(min(bound, small) if is_small else bound))
    return record[-1]


class Recorded(random.Random):
    def seed(self, *arguments: Any, **keywords: Any) -> None:
        pass

    def _randbelow(self, bound: int) -> int:
        return draw(bound)

    def getrandbits(self, bits: int) -> int:
        return draw(1 << bits)

    def random(self) -> float:
        return draw(1 << 53) / (1 << 53)


def start() -> None:
    global small
    mode, *values = sys.stdin.read().split() or [""]
    chance.seed(sys.argv[1])
    small = chance.randint(2, 10) if mode == "small" else 0
    replayed[:] = [*map(int, values), *[0] * ZEROS] if mode == "replay" else []
    record.clear()


def finish() -> None:
    os.write(1, b"\0draws\0" + " ".join(map(str, record)).encode())


shared = Recorded()
for name in random.__all__:
    setattr(random, name, getattr(shared, name, Recorded))
