"""Past matches, and uploaded records."""
