"""Mail that tells a correspondence player of their turn, or of a deadline."""
