"""What Hanoi is, with no solving and no drawing.

`tower` has positions and legal steps, `state` a game in progress, and `points` its score. `relabelling` recognises
a tower whose pegs have been renamed.
"""
