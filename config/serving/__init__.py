"""What `siegehall serve` does: claim a port and the data, migrate, and run Daphne."""
