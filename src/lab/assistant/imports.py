"""Prints why the files may not be run: a syntax error, or an import that is not allowed.

The arguments are the allowed modules with blanks between them, and the files. None of these is run.
"""

import ast
import os
import sys
from typing import Iterator, List


def imported(node: ast.AST) -> List[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return ["." * node.level + (node.module or "")]
    if isinstance(node, ast.Name) and node.id in ("__import__", "exec"):
        return [f"what it likes, through {node.id}"]
    return []


def faults(path: str, allowed: List[str]) -> Iterator[str]:
    name = os.path.basename(path)
    try:
        with open(path, encoding="utf-8") as file:
            tree = ast.parse(file.read(), name)
    except (SyntaxError, ValueError) as error:
        yield f"{name} is not valid Python: {error}"
        return
    for node in ast.walk(tree):
        for module in imported(node):
            if module.split(".")[0] not in allowed:
                yield f"{name} imports {module}, which is not allowed"


for argument in sys.argv[2:]:
    for fault in faults(argument, sys.argv[1].split()):
        print(fault)
