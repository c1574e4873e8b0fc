"""Fixed words, one attempt each, in one's own time: the daily, a friend's word and homework."""
