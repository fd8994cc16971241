"""Logging in to Discord, staying connected, and reporting on the connection's health."""
