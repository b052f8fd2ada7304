from random import sample
from typing import Any


def mark(grid: "list[Any]", marks: "list[Any]", margin: int) -> None:
    """Puts each mark into a cell of its own, at least `margin` cells from the sides."""
    height, width = len(grid) - 2 * margin, len(grid[0]) - 2 * margin
    assert height > 0 and height * width >= len(marks)
    for number, cell in zip(sample(range(height * width), len(marks)), marks):
        row, column = margin + number // width, margin + number % width
        own = cell if isinstance(grid[row], str) else [cell]
        grid[row] = grid[row][:column] + own + grid[row][column + 1 :]
