from typing import Any, Callable


def distinct(
    count: int, make: "Callable[[], Any]", key: "Callable[[Any], Any]" = str
) -> "list[Any]":
    items: "dict[Any, Any]" = {}
    while len(items) < count:
        item = make()
        items[key(item)] = item
    return list(items.values())
