"""One connection: its frames, its limits, and the player whose seat it holds."""
