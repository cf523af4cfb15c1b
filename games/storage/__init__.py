"""Stores a match and reads it back: its log, checkpoints and result."""
