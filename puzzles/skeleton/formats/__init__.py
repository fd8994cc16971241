"""Puzzles that come in or go out as text and files.

authoring    Proving a member's puzzle, so that it can be played or published.
supplied     Reading whatever was sent, with one of these two:
text/            a frame and a list, in any of the ways that people write them;
crosswords/      `.ipuz` and `.puz` files.
parsed       What both of those return, and how large it may be.
theme_list   Reading a server's own theme.
pdf          Puzzles and their solutions, to print.
"""
