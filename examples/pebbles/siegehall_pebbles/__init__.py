"""Pebbles, a game for Siegehall."""
