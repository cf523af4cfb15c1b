"""The WebSocket consumers, what they read and what they send."""
