"""The level `expert`: a best-first search on a fitted evaluation, and an exact ending."""
