"""The solver for two equally heavy fakes.

`graph` holds the pairs that may still be the fakes, `search` looks for a weighing that splits them, and
`knowledge` translates between those and the coins of a game.
"""
