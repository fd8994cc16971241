"""Solving a skeleton. A fill is a way to put every word into the frame.

problem        A frame and its words, indexed so that the rest is fast.
search         Every fill, by exhaustive search.
deductions     The steps that a person would take.
chains         Why a word that is tried leads to a dead end.
ideas          Which kind of step breaks a puzzle open.
verdict        Whether a puzzle has one fill, how hard it is, or what is wrong with it.
given_letters  The fewest letters to show so that only one fill is left.
"""
