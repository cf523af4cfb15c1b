"""Uses the bots for hints during play, and for the chart and the analysis board afterwards."""
