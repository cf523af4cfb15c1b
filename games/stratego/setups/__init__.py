"""Setups outside a match: as text, and what can be said of one."""
