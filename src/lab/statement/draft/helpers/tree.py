from random import randint, shuffle
from typing import Callable


def tree(nodes: range, make_row: "Callable[[], list[int]]", is_ordered: bool) -> "list[list[int]]":
    """Edges that connect the nodes. Each takes the first two columns of a row."""
    order = list(nodes)
    shuffle(order)
    ends = [[order[randint(0, child - 1)], order[child]] for child in range(1, len(order))]
    shuffle(ends)
    return [(sorted(pair) if is_ordered else pair) + make_row()[2:] for pair in ends]
