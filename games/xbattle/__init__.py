"""XBattle: troops that flow like a liquid, in real time."""
