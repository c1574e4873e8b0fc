"""Work that goes on beside the moves, and must never hold one up."""
