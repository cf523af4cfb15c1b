"""The site's client, as the adapter needs it."""

from games.client import match_connection
from games.client.site import NETWORK_ERRORS, Site
from games.engine import Json

__all__ = ["NETWORK_ERRORS", "MatchConnection", "Site"]


class MatchConnection(match_connection.MatchConnection):
    @property
    def moves(self) -> dict[int, Json]:
        """The `move` events, by number."""
        return {event["number"]: event for event in self.events if event["type"] == "move"}
