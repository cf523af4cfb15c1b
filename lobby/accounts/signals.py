"""What the rest of the site can hook into."""

from django.dispatch import Signal

player_renamed = Signal()
"""Sent with `player_id` once a new name is committed, or a guest has become an account."""
