"""What the rest of the site can hook into."""

from django.dispatch import Signal

player_renamed = Signal()
"""Sent with `player_id` once a new name is committed, or a guest has become an account."""

guest_merging = Signal()
"""Sent with `guest` and `account` before the guest's rows move to the account.

A row that would break a unique constraint stays behind, so a receiver saves what it holds.
"""
