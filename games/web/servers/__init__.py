"""What `siegehall serve` does: claim a port and the data, migrate, and run an ASGI server."""

MESSAGE_BYTES = 2 * 1024 * 1024
"""Daphne has one limit for both directions. Consumers refuse far smaller incoming messages."""
STOP_SECONDS = 10
