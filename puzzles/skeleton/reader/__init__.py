"""Reading skeleton puzzles as other people saved them.

There is no standard format, but a puzzle carries its own checksum: the lengths of its slots are the
lengths of its words. So each step below offers every plausible answer to one question, the likeliest
first, and `choosing` takes the answers that fit together. A list with no frame takes the likeliest.

    lines     What are the text's lines, without borders and headings?
    borders       Is `+---+` a border or a row?
    bands     Which of them are the frame?
    marks         What do its marks mean?
    lists     What are the words on the other lines? It asks, in turn:
    tables        Which columns hold words? `columns` judges each.
    numbers       Which numbers are counts and scores?
    titles        Which lines are titles?
    phrases       Is `New York` one word or two?
    solved    If nothing fits, is the whole text a solved grid?

`spelling` has the patterns for one line of a list, and `listing` the value that the questions refine.
Whatever a step leaves out or joins, it records in `notes`, for the reply to say.
"""

from puzzles.skeleton.reader.choosing import read_puzzle, understand
from puzzles.skeleton.reader.lines import EXAMPLE, MAX_WORDS
from puzzles.skeleton.reader.lists import read_list
from puzzles.skeleton.reader.result import Understood

__all__ = ["EXAMPLE", "MAX_WORDS", "Understood", "read_list", "read_puzzle", "understand"]
