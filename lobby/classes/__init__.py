"""Accounts that a teacher makes for a class, and their sign-in slips."""
