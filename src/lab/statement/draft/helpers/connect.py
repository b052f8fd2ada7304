from random import randint, shuffle
from typing import Callable


def connect(
    nodes: range, count: int, make_row: "Callable[[], list[int]]", is_ordered: bool
) -> "list[list[int]]":
    """A tree, and more edges up to `count`. Each takes the first two columns of a row."""
    assert count <= len(nodes) * (len(nodes) - 1) // 2
    order = list(nodes)
    shuffle(order)
    edges = {(randint(0, child - 1), child) for child in range(1, len(order))}
    while len(edges) < count:
        child = randint(1, len(order) - 1)
        edges.add((randint(0, child - 1), child))
    ends = [[order[a], order[b]] for a, b in sorted(edges)]
    shuffle(ends)
    return [(sorted(pair) if is_ordered else pair) + make_row()[2:] for pair in ends]
