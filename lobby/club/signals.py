"""What the rest of the site can hook into."""

from django.dispatch import Signal

member_removed = Signal()
"""Sent with `player_id` when a player is banned, or is about to be deleted, in that transaction."""
