"""Logging in, passwords and records."""
