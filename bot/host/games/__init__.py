"""The game loop, for any puzzle in any mode. `play.py` is the path of a move."""
