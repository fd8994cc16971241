"""Making a puzzle from a list of words that comes with no frame.

builder  Start here: from the words to a puzzle with one fill.
search   Looking for a small layout that holds every word.
layout   Words crossed in a square, and where another word could cross them.
"""
