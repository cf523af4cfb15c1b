"""One reading of a tournament, in the shape that its page is sent."""

from typing import NamedTuple

from games.engine import Json
from lobby.page_feed import without_nulls
from lobby.tournaments.facts import public_facts
from lobby.tournaments.models import Tournament
from lobby.tournaments.rules.formats import ARENA

ARENA_BATCHES = 30
"""An arena's page has only its latest pairings, and those in play."""
LATEST_MARKS = 9
"""Of each player's results. A patch replaces a list whole."""


class Reading(NamedTuple):
    version: int
    facts: Json
    entrants: dict[int | None, int]
    """By player id."""

    def live_ids(self) -> set[str]:
        return {row["match"] for row in self.facts["standings"].values() if "match" in row}


def read(tournament: Tournament) -> Reading:
    """Standings and pairings are keyed by id and nulls are left out, so that patches are small."""
    facts = public_facts(tournament, ARENA_BATCHES if tournament.format == ARENA else None)
    del facts["now"]
    facts["standings"] = {
        str(row["id"]): {**row, "marks": row["marks"][-LATEST_MARKS:]} for row in facts["standings"]
    }
    facts["pairings"] = {str(each["id"]): each for batch in facts.pop("rounds") for each in batch}
    people = tournament.entrants.exclude(player=None).values_list("player", "id")
    return Reading(tournament.version, without_nulls(facts), dict(people))
