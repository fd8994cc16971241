"""What a player sees. Start with `board`, which puts together the `picture` and the `controls`.

`drafts` is a move that is half tapped in, and `ending` is what is said once a game is over. `tree_picture` draws
a piece of a strategy.
"""
