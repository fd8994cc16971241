"""Machinery that knows nothing of games: worker processes, batching, logs and metrics."""
