"""Rooms: a party of friends that stays together from one match to the next."""
