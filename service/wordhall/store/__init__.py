"""What is kept: a small interface to a database, and the queries on it, each written once."""
