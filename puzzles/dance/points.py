"""What a Column Dance player loses points for.

Guessing must not pay, and `python -m benchmarks.variety dance` measures that against reasoning and hints.
"""

TAKE_BACK_COST = 15  # For each kept column.
HINT_COST = 2  # For each step of a hint.
