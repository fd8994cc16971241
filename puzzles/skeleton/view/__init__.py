"""What a player sees. Nothing here is given the solution of a game in play.

board     The `View`: caption, prompt, suggestions and JSON.
picture   The grid, drawn as an image or as text.
controls  The buttons and menus, and the slot that they act on.
"""
