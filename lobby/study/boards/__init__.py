"""The analysis board: its page, its socket, and the variations and comments that people keep."""
