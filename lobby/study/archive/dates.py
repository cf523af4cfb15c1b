"""The best date that a kept game can be given. Most formats state none."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from django.utils import timezone

from lobby.study.archive.models import KeptGame

DatedBy = KeptGame.DatedBy

EARLIEST = date(1981, 1, 1)
"""A zip that knows no date for a file gives it one in 1980."""
_DAY_IN_NAME = re.compile(r"(?<!\d)(\d{4})-(\d\d)-(\d\d)(?!\d)")
_MONTH_IN_GRAVON_NAME = re.compile(r"-(\d{4})\.(\d\d?)-\d")
"""As in classic-2004.11-0.xml."""


def date_of(stated: date | None, path: str, changed_on: date | None) -> tuple[date, str]:
    """The date, and where it comes from."""
    today = timezone.now().date()
    for day, source in _candidates(stated, path.rpartition("/")[2], changed_on):
        if day and EARLIEST <= day <= today + timedelta(days=1):
            return day, source
    return today, DatedBy.UPLOAD


def _candidates(
    stated: date | None, name: str, changed_on: date | None
) -> Iterator[tuple[date | None, str]]:
    yield stated, DatedBy.DAY_PLAYED
    with suppress(ValueError):
        if found := _DAY_IN_NAME.search(name):
            yield date(*map(int, found.groups())), DatedBy.DAY_PLAYED
        if found := _MONTH_IN_GRAVON_NAME.search(name):
            yield date(int(found[1]), int(found[2]), 1), DatedBy.MONTH_PLAYED
    yield changed_on, DatedBy.FILE
