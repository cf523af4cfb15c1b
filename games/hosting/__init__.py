"""Runs one live match: its commands, deadlines, viewers and bots. It knows no particular game."""
