"""Column Dance."""
