"""Making towers. `ladder` says what each step and level must be like, and `towers` searches for one."""
