"""Playing on from a step of a match, and from a position made in an editor."""
