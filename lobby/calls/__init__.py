"""Tells a person, on whatever page they are, of a match that a tournament or a room has begun."""
