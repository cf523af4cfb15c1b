"""The level `expert`: `hard`'s beliefs and search, with fitted weights and a firmer defence."""
