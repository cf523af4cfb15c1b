"""A player's own archive: records imported in the background, kept, searched and exported."""
