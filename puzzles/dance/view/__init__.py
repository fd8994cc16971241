"""What a player sees. Start with `board`, which puts together a `scene` and the `controls`.

A scene is a position with some rows and columns picked out, and `picture` draws it.
"""
