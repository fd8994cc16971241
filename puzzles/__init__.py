"""The rules of each puzzle, as values: no Discord, SQL, clock or network."""
