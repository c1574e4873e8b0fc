"""Wordhall, a self-hosted, real-time word game service. Every module here is private."""
