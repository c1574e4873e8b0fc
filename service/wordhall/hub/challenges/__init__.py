"""Challenges. All of them is in the store, so any node serves any of them with no notices."""
