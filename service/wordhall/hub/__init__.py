"""The hub: one coroutine for each client, between a connection and the store."""
