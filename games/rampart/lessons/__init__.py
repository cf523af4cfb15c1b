"""The lessons of /learn/rampart."""

from games.rampart.lessons.course import LESSONS

__all__ = ["LESSONS"]
