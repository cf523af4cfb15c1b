"""The names of time zones, such as Europe/Amsterdam."""

from functools import cache
from zoneinfo import available_timezones

_names = cache(available_timezones)


def is_time_zone(name: str) -> bool:
    return name == "UTC" or name in _names()
