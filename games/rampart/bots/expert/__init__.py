"""The level `expert`: `hard`'s pace, with a search behind each piece and each shot."""
