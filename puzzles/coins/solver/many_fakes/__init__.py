"""The solvers for any number of fakes: `knowledge` for up to twelve coins, and `marathon` for more.

Both fall back on `block_plan`, a fixed strategy that always finishes, whose decision trees are in trees.json.
`plan_tracker` finds a player's place in it, with the help of what `clusters` can infer. For up to twelve coins,
`search` looks for a shorter strategy. Sets of coins are `masks` throughout.
"""
