"""The lessons of /learn/xbattle."""

from games.xbattle.lessons.course import LESSONS

__all__ = ["LESSONS"]
