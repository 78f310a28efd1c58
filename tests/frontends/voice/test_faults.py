"""Devices fail in the middle of a game, on a real sound server."""
