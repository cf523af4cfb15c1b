"""The level `expert`: `hard`'s pace, with paratroops, guns and works beside its supply lines."""
