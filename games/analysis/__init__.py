"""The bots' strength, lent to people: hints in play, and who was ahead afterwards."""
