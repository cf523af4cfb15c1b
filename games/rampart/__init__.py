"""Rampart: wall in castles, place cannons, shoot, and mend the walls against the clock."""
