"""Chat, blocks and reports."""
