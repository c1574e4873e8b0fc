"""Rooms. The store holds the truth; each node derives its own players' views from it."""
