"""What a skeleton is, and how it is played.

frame   The empty grid, and the slots in it that words go into.
state   What a game stores: the puzzle, and the words placed so far.
moves   Placing, erasing and undoing.
points  What mistakes and hints cost.
"""
