"""One viewer's core module: it checks what they send, and carries back their audience's frames."""

import orjson
from django.conf import settings
from django.db import Error
from django.utils import timezone
from pydantic import ValidationError

from games.cluster import node
from games.cluster.router import Link
from games.engine import Json, Refused
from games.models import Match, Visit
from games.rate_limit import TokenBucket
from games.sockets import messages
from games.sockets.consumer import JsonConsumer
from games.sockets.messages import Close
from games.storage.facts import role_of
from games.storage.restore import read_match
from games.storage.threads import BACKGROUND, READER

SNAPSHOT_COST = 10


def _note_departure(visit: Visit) -> None:
    Visit.objects.filter(id=visit.id).update(closed_at=timezone.now())


class MatchConsumer(JsonConsumer):
    _link: Link | None = None
    _visit: Visit | None = None
    _signals: TokenBucket | None = None

    async def opened(self) -> None:
        scope: Json = dict(self.scope)
        try:
            match = await READER.run(read_match, scope["url_route"]["kwargs"]["match_id"])
            role = role_of(match, self.player_id)
        except (Match.DoesNotExist, ValueError):
            self.outbox.close(Close.NOT_FOUND, "not_found", "There is no such match.")
        except Refused as why:
            self.outbox.close(Close.FORBIDDEN, why.code, why.message)
        except Error:
            self.outbox.close(Close.UNAVAILABLE, "unavailable", "The database is out of reach.")
        else:
            hub = node.hub()
            self._link = hub.attach(match, self.player_id, self.outbox)
            if not match.over:
                self._visit = Visit(
                    match_id=match.id,
                    player_id=self.player_id,
                    audience=str(role.audience),
                    address_hash=self.address_hash,
                    server=hub.name,
                )
                BACKGROUND.start(self._visit.save)

    def closed(self) -> None:
        if self._link:
            node.hub().detach(self._link)
        if self._visit:
            BACKGROUND.start(_note_departure, self._visit)

    def received(self, message: Json) -> None:
        try:
            request = messages.CLIENT_MESSAGE.validate_python(message)
        except ValidationError as error:
            raise Refused.invalid("bad_message", error) from None
        if isinstance(request, messages.Act):
            self._to_host("act", (request.id, request.seat, request.action))
        elif isinstance(request, messages.Ping):
            self.outbox.acknowledge(request.seq)
            self.outbox.put(messages.encode({"type": "pong", "seq": self.outbox.seq}))
            if request.lag is not None:
                self._to_host("lag", request.lag)
        elif isinstance(request, messages.Signal):
            self._signal(request)
        else:
            self.charge(SNAPSHOT_COST)
            self._to_host("sync")

    def _signal(self, signal: messages.Signal) -> None:
        data = orjson.dumps(signal.data)
        if len(data) > settings.LIMITS.signal_bytes:
            raise Refused(
                "too_large", f"A signal may be {settings.LIMITS.signal_bytes} bytes at most."
            )
        self._signals = self._signals or TokenBucket(
            settings.LIMITS.signals_per_second, settings.LIMITS.signals_per_second
        )
        if self._signals.take():
            self._to_host("signal", (signal.seat, data.decode()))

    def _to_host(self, kind: str, data: object = None) -> None:
        if self._link:
            node.hub().send(self._link, kind, data)
