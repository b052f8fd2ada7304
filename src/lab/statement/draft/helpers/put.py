from typing import Any


def put(grid: "list[Any]", row: int, column: int, cell: Any) -> None:
    """Sets a cell of a grid whose rows are lists or strings."""
    cells = list(grid[row])
    cells[column] = cell
    grid[row] = "".join(cells) if isinstance(grid[row], str) else cells
