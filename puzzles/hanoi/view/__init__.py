"""What a player sees. Start with `board`, which puts together the `picture` or its `text`, and the `controls`.

`signs` shows which moves a rule allows, and `replay` shows a whole game.
"""
