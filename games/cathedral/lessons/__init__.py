"""The lessons of /learn/cathedral."""

from games.cathedral.lessons.course import LESSONS

__all__ = ["LESSONS"]
