"""Daphne and Uvicorn as `siegehall serve` runs them, each with a direct pipe to its sockets."""

MESSAGE_BYTES = 2 * 1024 * 1024
"""Daphne has one limit for both directions. Consumers refuse far smaller incoming messages."""
STOP_SECONDS = 10
