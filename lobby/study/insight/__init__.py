"""A player's results, broken down for their profile."""
