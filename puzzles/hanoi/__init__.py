"""The Tower of Hanoi (Édouard Lucas, 1883)."""
