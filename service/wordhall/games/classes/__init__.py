"""Classes: who is in one, how they are doing, and the words that each still gets wrong."""
