"""Solving a tower. Start with `shortest`, which chooses between `recursion` and `search`.

`usual_plan` plays as most people do, and `ideas` names what a shortest solution does differently.
"""
