"""Setups that follow the account, and their results."""
