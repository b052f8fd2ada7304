from random import sample


def mark(grid: "list[str]", marks: str) -> None:
    """Puts each mark into a cell of its own."""
    width = len(grid[0])
    assert len(grid) * width >= len(marks)
    for cell, letter in zip(sample(range(len(grid) * width), len(marks)), marks):
        row, column = divmod(cell, width)
        grid[row] = grid[row][:column] + letter + grid[row][column + 1 :]
