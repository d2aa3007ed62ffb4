"""The recorder as a child process: a job on standard input, and a piece on each line of output."""

import os
import sys
from importlib import import_module

# It is loaded as the page loads it, by itself, and the program is left no way to import the rest.
sys.path[0] = os.path.dirname(sys.path[0])  # noqa: PTH120 (pathlib is slow to import)
run = import_module("recorder").run
del sys.path[0]

# The pieces get a descriptor of their own, so that a command which the program starts, such as
# `clear`, cannot write among them.
pieces = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
run(sys.stdin.buffer.read().decode(), lambda piece: print(piece, file=pieces, flush=True))
