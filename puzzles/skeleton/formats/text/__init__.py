"""Reading a puzzle from plain text. `puzzles.tables` gives the lines, and the words on them.

There is no standard format, but a puzzle carries its own checksum: the lengths of its slots are the lengths of
its words. That decides what the frame's marks mean, and any doubt about the list.

    puzzle  Start here: the frame and the list that fit together.
    rows    Which lines are the frame?
    marks   Which of its marks are blocks, and which are open cells?
    solved  Is the whole text a solved grid?
"""
