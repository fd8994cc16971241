"""Making grids: `levels` for easy, medium and hard, and `habanero` for the huge ones that need a program."""
