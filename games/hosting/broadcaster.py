"""Sends a match's viewers what has changed, and remembers what each audience was last sent."""

from collections.abc import Collection
from dataclasses import dataclass, field

import orjson
from django.utils import translation

from games.engine import Audience, Event, Json, Refused, Text
from games.engine.patch import Memo, diff
from games.engine.values import seen_by
from games.hosting.clock import Clock
from games.hosting.commands import Viewer
from games.hosting.deliveries import Answer, Close, Dismissal, Frame, Transport
from games.storage.match_log import MatchLog
from games.translation import localize_all


@dataclass(slots=True)
class AudienceFeed:
    """One audience's numbered updates."""

    seq: int
    view: Json
    viewers: int = 0
    sockets: dict[str, dict[int, str]] = field(default_factory=dict)
    """The language of each one that has had a snapshot, by server."""
    events: list[Json] = field(default_factory=list)
    """Not sent yet."""


class Broadcaster:
    """Works out and encodes each update once for an audience, and only if it has a viewer."""

    def __init__(self, transport: Transport, clock: Clock) -> None:
        self._transport = transport
        self._clock = clock
        self._feeds: dict[Audience, AudienceFeed] = {}
        self._last_seq: dict[Audience, int] = {}
        """Where the numbering stopped for each audience that has no viewer now."""
        self._facts: Json = {}
        self._expected_seq: dict[Viewer, int] = {}

    # Viewers

    def add(self, viewer: Viewer, log: MatchLog) -> None:
        """The viewer is sent no update until their first `snapshot`."""
        audience = viewer.role.audience
        if audience not in self._feeds:
            self._feeds[audience] = AudienceFeed(
                self._last_seq.get(audience, 1), log.view(audience)
            )
        self._feeds[audience].viewers += 1

    def remove(self, viewer: Viewer) -> None:
        audience = viewer.role.audience
        feed = self._feeds[audience]
        feed.viewers -= 1
        self._expected_seq.pop(viewer, None)
        sockets = feed.sockets.get(viewer.server, {})
        sockets.pop(viewer.socket, None)
        if not sockets:
            feed.sockets.pop(viewer.server, None)
        if not feed.viewers:
            self._last_seq[audience] = self._feeds.pop(audience).seq

    def seq_of(self, viewer: Viewer) -> int:
        """The number of the last update for the viewer's audience."""
        return self._feeds[viewer.role.audience].seq

    def missed_frames(self, viewer: Viewer, reached: int | None) -> bool:
        """Whether a viewer on another server still lacks what it was sent before the last call.

        Newer frames may be on their way. A number above ours comes from an earlier host.
        """
        seq = self.seq_of(viewer)
        expected, self._expected_seq[viewer] = self._expected_seq.get(viewer), seq
        if reached is None:
            return expected is not None
        return not (expected or 0) <= reached <= seq

    # To one viewer

    def answer(self, viewer: Viewer, action_id: str, refusal: Refused | None = None) -> None:
        self._transport.deliver(viewer.server, Answer(viewer.socket, action_id, refusal))

    def dismiss(self, viewer: Viewer, close: Close, reason: Refused) -> None:
        self._transport.deliver(viewer.server, Dismissal(viewer.socket, close, reason))

    def snapshot(self, viewer: Viewer, step: int) -> None:
        """Send the whole of what this viewer's audience has been sent as patches."""
        seats, audience = viewer.role
        feed = self._feeds[audience]
        feed.sockets.setdefault(viewer.server, {})[viewer.socket] = viewer.language
        message = {
            "type": "snapshot",
            "seq": feed.seq,
            "step": step,
            "seat": seats[0] if seats else None,
            "seats": seats,
            "audience": audience,
            "view": feed.view,
            "match": {**_worded(self._facts, viewer.language), "now": self._clock.now()},
        }
        text = orjson.dumps(message).decode()
        self._transport.deliver(viewer.server, Frame([viewer.socket], audience, text, feed.seq))

    # To audiences

    @property
    def audiences(self) -> list[Audience]:
        """Those that have a viewer."""
        return list(self._feeds)

    def reset(self, log: MatchLog, facts: Json) -> None:
        """Start again from a log that was just loaded. Each viewer then needs a snapshot."""
        self._facts = facts
        for audience, feed in self._feeds.items():
            feed.seq += 1
            feed.view = log.view(audience)
            feed.events = []

    def queue(self, events: list[Event]) -> None:
        """Hold events for each audience's next update."""
        if events:
            for audience, feed in self._feeds.items():
                feed.events += seen_by(events, audience)

    def publish(self, log: MatchLog, facts: Json) -> None:
        """Send every audience what has changed in its view and in the facts."""
        self.publish_views_of(self._feeds, log, facts)

    def publish_views_of(self, audiences: Collection[Audience], log: MatchLog, facts: Json) -> None:
        """Send `audiences` their changed views and events, and everyone the changed facts."""
        changes = diff(self._facts, facts)
        self._facts = facts
        if changes:
            changes["now"] = self._clock.now()
        has_words = "seats" in changes and _has_words(changes["seats"])
        memo: Memo = {}
        step = log.step
        for audience, feed in self._feeds.items():
            patch: Json = {}
            events: list[Json] = []
            if audience in audiences:
                view = log.view(audience)
                patch, feed.view = diff(feed.view, view, memo), view
                events, feed.events = feed.events, []
            if not (patch or events or changes):
                continue
            feed.seq += 1
            message = {
                "type": "update",
                "seq": feed.seq,
                "step": step,
                "patch": patch,
                "events": events,
            }
            if changes:
                message["match"] = changes
            if has_words:
                self._send_worded(audience, message)
            else:
                self._send(audience, orjson.dumps(message).decode(), feed.seq)

    def signal(self, audiences: Collection[Audience], seat: int, data: str) -> None:
        text = f'{{"type":"signal","seat":{seat},"data":{data}}}'
        for audience in audiences:
            if audience in self._feeds:
                self._send(audience, text, None)

    def _send(self, audience: Audience, text: str, seq: int | None) -> None:
        for server, sockets in self._feeds[audience].sockets.items():
            self._transport.deliver(server, Frame(list(sockets), audience, text, seq))

    def _send_worded(self, audience: Audience, update: Json) -> None:
        """One frame for each language, for the rare update that names a side or a computer."""
        for server, sockets in self._feeds[audience].sockets.items():
            for language in set(sockets.values()):
                readers = [socket for socket, read in sockets.items() if read == language]
                text = orjson.dumps(
                    {**update, "match": _worded(update["match"], language)}
                ).decode()
                self._transport.deliver(server, Frame(readers, audience, text, update["seq"]))


def _has_words(seats: Json) -> bool:
    return any(isinstance(fact, Text) for seat in seats.values() if seat for fact in seat.values())


def _worded(facts: Json, language: str) -> Json:
    """Of a match's facts, only its seats hold text."""
    with translation.override(language):
        return {**facts, "seats": localize_all(facts["seats"])}
