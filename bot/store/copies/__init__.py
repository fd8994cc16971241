"""Backups, and the other files that hold a copy of the database."""
