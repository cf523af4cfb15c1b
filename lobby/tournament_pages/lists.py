"""The rows of the lists of tournaments."""

from datetime import datetime

from games.engine import Json
from games.site_games import site_game
from lobby.tournaments import listing
from lobby.tournaments.models import Status
from lobby.views import game_card

LIST_LENGTH = 100
NEVER = float("inf")


def rows(player_id: int | None, status: Status, limit: int = LIST_LENGTH) -> list[Json]:
    """Coming ones are in the order of their start, and the others newest first."""
    listed = listing.tournaments(player_id, {"status": status}, only_own=False, limit=limit)
    found = for_page(listed)
    if status == Status.OPEN:
        found.sort(key=lambda row: row["when"].timestamp() if row["when"] else NEVER)
    return found


def for_page(found: list[Json]) -> list[Json]:
    """Adds each one's game's `card`, and the time to show."""
    cards = {name: game_card(site_game(name)) for name in {row["game"] for row in found}}
    for row in found:
        row["card"] = cards[row["game"]]
        when = row["finished_at"] or row["started_at"] or row["starts_at"]
        row["when"] = when and datetime.fromisoformat(when)
    return found
