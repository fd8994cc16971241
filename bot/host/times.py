"""Lengths of time, in the milliseconds that the host counts in."""

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR
