"""The load test: bots that play through the public protocol, and check and time every reply."""
