"""The files in which people keep crosswords. Their clues are not read.

ipuz_file  Reading and writing `.ipuz`.
puz_file   Reading `.puz`.
grid       From either file's solution to a skeleton, and the refusals that they share.
"""
