"""Prints a source file as UTF-8, from the encoding that its first two lines declare."""

import re
import sys

DECLARATION = re.compile(rb"\A((?:[^\n]*\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*)([-\w.]+)")

with open(sys.argv[1], "rb") as file:
    source = file.read()
declared = DECLARATION.match(source)
encoding = declared[2].decode() if declared else "utf-8"
text = DECLARATION.sub(rb"\1utf-8", source).decode(encoding, errors="replace")
sys.stdout.buffer.write(text.lstrip("\ufeff").encode())
