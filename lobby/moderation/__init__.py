"""The admin's review, queue and dashboard."""
