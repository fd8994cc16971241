"""Coins, weighings and accusations as text.

`writer` gives each its one spelling. `reader` takes them as people type them, and uses `sides` to tell one pan
from the other.
"""
