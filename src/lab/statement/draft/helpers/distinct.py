from typing import Any, Callable


def distinct(count: int, make: "Callable[[], Any]", *columns: int) -> "list[Any]":
    """Items that differ in each of the columns, or else as wholes."""
    items: "list[Any]" = []
    seen: "set[Any]" = set()
    while len(items) < count:
        item = make()
        keys = [(column, item[column]) for column in columns] or [(0, str(item))]
        if seen.isdisjoint(keys):
            seen.update(keys)
            items.append(item)
    return items
