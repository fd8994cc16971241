"""`puzzlehost solve`: each puzzle's solver, without a game."""
