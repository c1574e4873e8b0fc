"""The games in a terminal. This is a client like any other: it speaks the protocol and knows no rule."""
