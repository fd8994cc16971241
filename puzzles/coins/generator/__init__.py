"""Making coin puzzles, each with a budget that the solver can meet.

`practice` builds what a player asks for. `ranked` searches for a position in mid-game: `ladder` says where to
look, and `freshness` what has been set too recently.
"""
