"""Registering, signing in, profiles and bot accounts."""
