"""The PostgreSQL back end, for any number of servers."""
