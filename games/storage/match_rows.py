"""Reads matches' rows for sockets and hosts, which may want hundreds at the same moment."""

from contextlib import suppress

from games.models import Match
from games.storage.batched import Batched
from games.storage.restore import read_match


def _read_matches(match_ids: list[str]) -> dict[str, Match]:
    found = {}
    for match_id in match_ids:
        with suppress(Match.DoesNotExist):
            found[match_id] = read_match(match_id)
    return found


_matches = Batched(_read_matches)


async def fetch_match(match_id: str) -> Match:
    """Raises `Match.DoesNotExist`. Callers that ask at the same moment share one object."""
    # PostgreSQL would raise a `DataError` for an id with a NUL.
    match = None if "\0" in match_id else await _matches.get(match_id)
    if match is None:
        raise Match.DoesNotExist
    return match
