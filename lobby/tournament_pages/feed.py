"""The feed that keeps a tournament's sockets up to date."""

from games.engine import Json, Refused, Text
from games.storage.threads import DatabaseThreads
from lobby.page_feed import PageFeed
from lobby.tournament_pages.reading import Reading, read
from lobby.tournaments.changes import TOURNAMENTS
from lobby.tournaments.models import Tournament


class TournamentFeed(PageFeed[Reading]):
    subject = "tournament"
    topic = TOURNAMENTS
    threads = DatabaseThreads("tournament-pages", 1)
    interval_seconds = 0.5
    not_found = Refused("not_found", Text("There is no such tournament."))

    def read(self, last: Reading | None) -> Reading | None:
        found = Tournament.objects.filter(id=self.id)
        tournament = found.select_related("organiser").first()
        if tournament and last and last.version == tournament.version:
            return last
        return read(tournament) if tournament else None

    def own_part(self, reading: Reading, player_id: int | None) -> Json:
        return {"entrant": reading.entrants.get(player_id)}
