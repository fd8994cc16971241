"""Helping a player to improve: a `lesson` before a game, `hints` during it, and a `review` after it.

`explanation` goes through a solution step by step, and opens with a sentence from `ideas`. `arguments` puts each
deduction into words.
"""
