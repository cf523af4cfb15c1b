"""Reads matches' rows for sockets and hosts, which may want hundreds at the same moment."""

from games.models import Match
from games.storage.batched import Batched


def read_matches(match_ids: list[str]) -> dict[str, Match]:
    """Each as `restore.read_match` would give it."""
    matches = Match.objects.select_related("rematch").prefetch_related("seats")
    return {match.id: match for match in matches.filter(id__in=match_ids)}


_matches = Batched(read_matches)


async def fetch_match(match_id: str) -> Match:
    """Raises `Match.DoesNotExist`. Callers that ask at the same moment share one object."""
    # PostgreSQL refuses a query with a NUL, which would fail the others in the batch too.
    match = None if "\0" in match_id else await _matches.get(match_id)
    if match is None:
        raise Match.DoesNotExist
    return match
