"""The transport: the WebSocket listener and the pages served beside it."""
