"""Lessons: their pages, their socket, and who has passed which."""
