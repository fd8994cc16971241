"""What the weighings prove, and the best one to make next.

`knowledge` lists the questions that a solver answers. `one_fake`, `two_fakes/` and `many_fakes/` each answer them
for some kinds of puzzle, and `kinds` picks the right one. The rest work with any of them: `judge` decides
weighings and accusations, `strategy_tree` unfolds a whole strategy, `equal_thirds` plays as most people do, and
`ideas` names what it takes to do better.
"""
