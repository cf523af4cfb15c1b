"""Tells a player, on whatever page they are, of the tournament matches that wait for them."""

from asyncio import Future
from typing import Any

from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver
from pydantic import TypeAdapter

from games.cluster.topics import topics
from games.engine import Json
from games.models.installed import is_installed
from games.sockets import messages
from games.sockets.consumer import JsonConsumer
from games.storage.threads import BACKGROUND
from lobby.tournaments.models import Entrant, Pairing, Status
from lobby.tournaments.pairings import undecided

PINGS = TypeAdapter(messages.PingMessage)


def _topic(player_id: int) -> str:
    return f"paired.{player_id}"


@receiver(post_save, sender=Pairing)
def _announce(instance: Pairing, **_: Any) -> None:
    """A pairing is saved when it gets its match, and when it gets its result."""
    for entrant in instance.entrants:
        if entrant.player_id:
            topics.publish_on_commit(_topic(entrant.player_id), {})


def may_be_called(player_id: int) -> bool:
    entries = Entrant.objects.filter(player=player_id)
    return entries.exclude(tournament__status=Status.FINISHED).exists()


def calls_for(player_id: int) -> list[Json]:
    entries = Entrant.objects.filter(player=player_id)
    playing = undecided().filter(
        Q(first__in=entries) | Q(second__in=entries),
        is_installed("tournament__game"),
        match__isnull=False,
        match__ended_at=None,
    )
    return [
        {
            "match": each.match_id,
            "tournament": each.tournament_id,
            "name": each.tournament.name,
            "correspondence": each.tournament.by_correspondence,
        }
        for each in playing.select_related("tournament")
    ]


class CallsConsumer(JsonConsumer):
    """Sends the caller's matches on connecting, and whenever one of their pairings changes."""

    async def opened(self) -> None:
        if self.player_id is not None:
            self.listen(_topic(self.player_id), lambda _: self._read_calls())
        self._read_calls()

    def received(self, message: Json) -> None:
        self.answer_ping(messages.validate(PINGS, message))

    def _read_calls(self) -> None:
        """There is one background thread, so the answers come in order."""
        BACKGROUND.run(calls_for, self.player_id or 0).add_done_callback(self._send_calls)

    def _send_calls(self, reading: Future[list[Json]]) -> None:
        try:
            self.send_message({"type": "snapshot", "calls": reading.result()})
        except Exception:
            self._fail()
