"""Helping a player to improve: a `lesson` before a game, `hints` during it, and a `review` after it.

`solution` says how a winning strategy begins. `explanation` goes through all of it, and opens with a sentence from
`ideas`. The lesson compares the strategies in `textbook`. Where the solver cannot decide, all of them say so.
"""
