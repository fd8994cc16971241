"""Helping a player to get better.

hints         The next step in a game.
review        Which of a player's words were deduced, and which were luck.
lesson        The pages of `/learn`.
explanation   The whole solution, page by page.
ideas         A sentence for each idea that a puzzle can turn on.
sentences     A sentence for each step of reasoning.
bn_stages     The stages of solving a BN square.
bn_sentences  The text of each of those stages.
"""
