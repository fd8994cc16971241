"""What a player sees. Nothing here is given the solution of a game in play.

position  What a player may know, and where the cursor is.
board     The `View`: caption, prompt, suggestions and JSON.
picture   The grid, drawn as an image or as text.
controls  The buttons and menus.
lists     The word list, as text.
phone     How much of a phone's screen these take.
"""
