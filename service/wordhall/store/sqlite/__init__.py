"""The SQLite back end, for one server."""
