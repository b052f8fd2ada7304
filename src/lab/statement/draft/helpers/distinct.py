from typing import Any, Callable


def distinct(count: int, make: "Callable[[], Any]", *columns: int) -> "list[Any]":
    """Items that differ in each of the columns, or else as wholes."""
    items: "list[Any]" = []
    seen: "set[Any]" = set()
    tries = 0
    while len(items) < count:
        tries += 1
        assert tries < 20 * count + 100, "there are not so many different items"
        item = make()
        keys = [(column, item[column]) for column in columns] or [(0, str(item))]
        if seen.isdisjoint(keys):
            seen.update(keys)
            items.append(item)
    return items
