"""What Column Dance is, with no solving and no drawing.

`grid` has the marks and the choices on them, `state` a game in progress, `moves` what changes it, and `points` its
score. `key` is the proof that a huge grid has one solution. `relabelling` recognises a grid that has been shuffled.
"""
