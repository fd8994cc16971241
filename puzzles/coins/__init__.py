"""Counterfeit coins: find the fake with a balance and a budget."""
