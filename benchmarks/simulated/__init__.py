"""The simulations that `benchmarks.season` runs."""
