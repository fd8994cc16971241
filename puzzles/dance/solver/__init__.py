"""Solving a grid in two ways: `search` as a computer does, and `reasoning` as a person does, by `deductions`.

`ideas` names the hardest piece of reasoning that a grid needs. `verdict` says whether somebody's grid is sound.
"""
