"""What the rest of the site can hook into."""

from django.dispatch import Signal

match_ended = Signal()
"""Sent with `match_id`, off the event loop, once a played match's result is stored.

A crash can lose it, so a receiver that must not miss a match also looks for them in a periodic job.
"""

seat_asked = Signal()
"""Sent with `match` and `player_id` before a join. A receiver that raises `Refused` stops it."""
