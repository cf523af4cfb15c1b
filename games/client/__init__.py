"""Playing on a site from outside, through its public API. No Django."""
