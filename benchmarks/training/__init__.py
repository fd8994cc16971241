"""Whether the steps of training are in order, and where a learner settles. Every solver here is simulated."""
