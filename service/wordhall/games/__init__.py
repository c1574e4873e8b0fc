"""The rules. Each game is a frozen state and pure functions on it; randomness and time are passed in."""
