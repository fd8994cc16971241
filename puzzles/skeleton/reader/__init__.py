"""Reading skeleton puzzles as other people saved them. `puzzles.tables` gives the lines, and the words on them.

There is no standard format, but a puzzle carries its own checksum: the lengths of its slots are the lengths of
its words. That settles what the frame's marks mean, and any doubt about the list.

    puzzle    The frame and the list that fit together.
    rows      Which lines are the frame?
    marks     What may its marks mean?
    solved    Is the whole text a solved grid?
    result    What was read, and its limits.
"""
