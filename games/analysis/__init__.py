"""Uses the bots for hints during play, and for a chart of who was ahead afterwards."""
