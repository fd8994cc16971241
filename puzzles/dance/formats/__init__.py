"""Grids that come from outside the bot, or leave it.

`grid_text` reads and writes them. `authoring` proves a member's own, and `command_line` serves `solve dance` and
`generate dance`.
"""
