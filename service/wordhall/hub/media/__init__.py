"""Pictures, and the server's voice."""
