"""Formats, scoring and tie-breaks, as pure functions of an `Event`. Free of Django."""
