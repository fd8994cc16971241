"""The figures that the Prometheus endpoint serves. No label names a player or a server."""

from prometheus_client import Counter, Gauge, Histogram

REQUESTS = Counter("puzzlehost_requests", "Requests, by how they ended", ["outcome"])
ANSWER_SECONDS = Histogram(
    "puzzlehost_answer_seconds",
    "From a request's arrival to its answer",
    buckets=(0.025, 0.1, 0.25, 1, 3, 10),
)
IN_HAND = Gauge("puzzlehost_requests_in_hand", "Requests being answered")
JOBS = Counter("puzzlehost_jobs", "Runs of scheduled work", ["kind", "outcome"])
SERVERS = Gauge("puzzlehost_servers", "Servers that this process serves")
