"""What the rest of the lobby can hook into."""

from django.dispatch import Signal

player_renamed = Signal()
"""Sent with `player` and `name`, for rows that keep a copy. Deletion renames a player first."""
