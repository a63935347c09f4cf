"""Prints the seconds that icepool takes for the odds of some dice. It caches, so a process measures once.

Usage: odds.py COUNT SIDES KEPT
"""

import sys
import time

import icepool  # type: ignore[import-untyped]

count, sides, kept = map(int, sys.argv[1:])
started = time.perf_counter()
die = icepool.d(sides)
(count @ die if kept == count else die.highest(count, kept)).mean()
print(time.perf_counter() - started)
