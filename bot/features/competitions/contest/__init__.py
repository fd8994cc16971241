"""`/contest`: several rounds inside a window of time, with a clock of their own for each entrant."""
