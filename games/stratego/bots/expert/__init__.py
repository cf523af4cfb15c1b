"""The level `expert`: the plans and search of `hard`, with weights and a network fitted in play."""
