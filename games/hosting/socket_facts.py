"""A match's facts in the form that sockets get them, which merge patches can update."""

from collections.abc import Collection

from games.engine import Json
from games.hosting.presence import Presence
from games.storage.facts import match_facts
from games.storage.match_log import MatchLog


def row_facts(log: MatchLog) -> Json:
    """A merge patch cannot carry a null, nor change part of a list. So seats are an object here."""
    facts = match_facts(log.match)
    facts["control"] = facts.pop("clock")  # On a socket, `clock` is the time that is left.
    facts["options"] = log.table.options.model_dump(mode="json", exclude_none=True)
    facts["seats"] = {str(number): seat for number, seat in enumerate(facts["seats"])}
    return {key: value for key, value in facts.items() if value is not None}


def with_presence(
    facts: Json, presence: Presence, gone_at: dict[int, int], played_by_bots: Collection[int]
) -> Json:
    seats = {}
    for key, held in facts["seats"].items():
        number, seat = int(key), dict(held)
        if "name" in seat:
            seat["online"] = number not in presence.away_since
        if number in gone_at:
            seat["gone_at"] = gone_at[number]
        if number in played_by_bots and "bot" not in seat:
            seat["stand_in"] = True
        seats[key] = seat
    return {**facts, "seats": seats, "watching": presence.watching}
