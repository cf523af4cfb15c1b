"""Quick pairing and challenges."""
