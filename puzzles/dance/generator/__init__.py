"""Making grids: `grids` for the steps and levels of `ladder`, and `habanero` for huge ones that need a program."""
