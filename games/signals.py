"""What the rest of the site can hook into."""

from django.dispatch import Signal

match_ended = Signal()
"""Sent with `match_id`, off the event loop, once a played match's result is stored.

A crash can lose it, so a receiver that must not miss a match also looks for them in a periodic job.
"""

seat_asked = Signal()
"""Sent with `player_id`, `other_ids` and `route` before someone takes a seat among other people.

A receiver that raises `Refused` stops it.
"""

seats_lost = Signal()
"""Sent with `match`, `player_ids`, `cause` and `by_id` when those players lose their seats.

The waiting match was called off, or goes on without them. `by_id` is who caused that, if anyone.
"""
