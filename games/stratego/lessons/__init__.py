"""The lessons of /learn/stratego."""

from games.stratego.lessons.course import LESSONS

__all__ = ["LESSONS"]
