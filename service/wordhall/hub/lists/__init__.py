"""Word lists: finding one to play, and keeping those of players."""
