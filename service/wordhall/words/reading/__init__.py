"""Word lists as people have them, read into entries and written out again."""
