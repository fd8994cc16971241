"""Real bot processes, played by a crowd while things go wrong, and then audited.

`run` puts it together. `players` play and write down what they were told, `servers` set up daily posts,
`faults` do the damage, and `audit` holds the database to what was told. Only `sqlite` and `postgres` know
which database it is. The seed fixes the order of the faults and each player's dice, but not the timing or
the puzzles.
"""
