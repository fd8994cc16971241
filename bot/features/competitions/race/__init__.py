"""`/race`: a lobby, private boards on one puzzle, live standings, and ratings."""
