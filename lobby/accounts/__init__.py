"""Registering, signing in, and bot accounts."""
