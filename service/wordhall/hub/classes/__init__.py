"""Classes: what their teachers and their pupils may ask."""
