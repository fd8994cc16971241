"""What a skeleton solver loses points for.

Guessing must not pay. A coin toss between two words loses 7.5 points on average, and both hints for that word cost 6.
"""

MISTAKE_COST = 15
HINT_COST = 3
ERASURE_COST = 2
