"""What the coin puzzle is, with no solving and no drawing.

`scale` has coins and weighings, `state` a game in progress, and `points` its score. `relabelling` recognises a
position whose coins have been renumbered.
"""
