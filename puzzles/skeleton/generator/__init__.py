"""Making puzzles that have exactly one fill.

options       Start here: from a command's options to a puzzle.
sheets        The search for a puzzle of a level. It uses:
ladder            the steps of training, and the levels as bands of them,
levels            each level's frames, and the level of any other puzzle,
frames            random empty frames,
filler            random words to fill them, and
false_trails      words that seem to fit, which make a puzzle hard.
dictionary    The bundled word lists.
themes        The bundled themes.
freshness     The words and ideas that a daily must not repeat.
bn_squares    Puzzles of the habanero level.
word_list/    A puzzle from a member's own words.
"""
