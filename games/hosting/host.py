"""Carries out a live match's commands. `TurnHost` and `TickHost` add how time passes in it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import assert_never

from games.engine import Json, Refused
from games.engine.common import Claim, End, Offer, Ruling, parse_common_action
from games.hosting.bot_seats import BotSeats
from games.hosting.broadcaster import Broadcaster
from games.hosting.clock import Clock, earliest
from games.hosting.commands import (
    Act,
    BotDecided,
    Disconnect,
    HostCommand,
    ListViewers,
    ReportLag,
    ServerStopping,
    Signal,
    Sync,
    Viewer,
    Wake,
)
from games.hosting.deliveries import UNCONFIRMED, Close
from games.hosting.lost_time import LostTime
from games.hosting.presence import Presence
from games.hosting.socket_facts import row_facts, with_presence
from games.models import Match
from games.storage.match_log import MatchLog


@dataclass(eq=False)
class Host(ABC):
    """A match's only writer. Its `HostRunner` makes a new one each time that the log is loaded."""

    clock: Clock
    log: MatchLog
    """With the match's row, table and policy."""
    broadcaster: Broadcaster
    presence: Presence
    bots: BotSeats
    lost_time: LostTime

    def __post_init__(self) -> None:
        self.table = self.log.table
        self._row_facts: Json = {}
        self._steady_facts: Json = {}
        """The facts that no move changes, so that a move need not build or compare them."""

    # What each kind of host supplies

    @abstractmethod
    def start_timers(self) -> None:
        """The match has just begun, or has just been loaded."""

    @abstractmethod
    async def play(self, seat: int | None, action: Json, action_id: str = "") -> None:
        """Carry out, store and announce a seat's action or a ruling, or raise `Refused`."""

    @abstractmethod
    async def play_for_bot(self, seat: int, actions: list[Json]) -> None: ...

    @abstractmethod
    async def meet_deadlines(self) -> None:
        """Do whatever has fallen due. Called only while the match is playing."""

    @abstractmethod
    def next_deadline(self) -> int | None:
        """When `meet_deadlines` next has work."""

    @abstractmethod
    def give_back(self, lost: int) -> None:
        """See that nobody pays for `lost` ms, in which they could not play."""

    @abstractmethod
    def timing_facts(self) -> Json: ...

    @abstractmethod
    def must_stay_loaded(self) -> bool:
        """Whether play goes on with nobody connected."""

    @abstractmethod
    def bot_levels(self) -> dict[int, str]:
        """The seats that the computer is playing now."""

    def report_lag(self, seats: tuple[int, ...], milliseconds: float) -> None:  # noqa: B027
        """Only a match with clocks has a use for it."""

    def keep_clocks_of(self, previous: "Host") -> None:  # noqa: B027
        """Go on from where the host before this one had the clocks."""

    async def finish_writing(self) -> None:  # noqa: B027
        """Wait for any write that is under way."""

    async def store_everything(self) -> None:  # noqa: B027
        """Write whatever has been announced but not stored."""

    # What the runner calls

    def begin(self) -> None:
        """Send a snapshot to the viewers that the host before this one had."""
        self._take_in_row()
        self.broadcaster.reset(self.log, self.facts())
        for viewer in self.presence.viewers:
            self.broadcaster.snapshot(viewer, self.log.step)

    def update_match(self, match: Match) -> None:
        was_playing = self.playing
        self.log.update_match(match)
        if self.playing != was_playing:
            self.presence.restart_absences()
            self.start_timers()
        self._take_in_row()
        self.publish()

    async def handle(self, command: HostCommand) -> None:
        self._make_up_for(self.lost_time.since_last_asked())
        match command:
            case Act():
                await self._answer(command)
            case Wake():
                pass
            case Signal(viewer, wanted, data):
                if self._admit(viewer):
                    seat = self._acting_seat(viewer, wanted)
                    audiences = self.table.game.signal_audiences(self.table.options, seat)
                    self.broadcaster.signal(audiences, seat, data)
            case ReportLag(viewer, milliseconds):
                if viewer in self.presence.viewers:
                    self.report_lag(viewer.role.seats, milliseconds)
            case BotDecided(seat, _, actions):
                if self.bots.accept(command):
                    await self.play_for_bot(seat, actions)
            case Sync(viewer):
                self._sync(viewer)
            case Disconnect(viewer):
                self._remove(viewer)
            case ListViewers(server, viewers):
                self._reconcile(server, dict(viewers))
            case ServerStopping(server):
                self._make_up_for(self.lost_time.to_server_leaving(server))
            case _:
                assert_never(command)

    async def keep_time(self) -> None:
        """Follows every command."""
        self._make_up_for(self.lost_time.since_last_asked())
        if self.presence.heard_at:
            self._drop_dead_servers()
        self._announce_presence()
        if self.playing and (reason := self.log.match.verdict):  # An admin has aborted it.
            await self.rule(End(reason=reason))
        if self.playing:
            await self.meet_deadlines()
        while self.playing and self.table.offers:
            if not (answer := self.log.policy.automatic_answer(self.table, self.bot_levels())):
                break
            await self.play(*answer)

    def next_due(self) -> int | None:
        return earliest(self.next_deadline() if self.playing else None, self.presence.next_due())

    @property
    def playing(self) -> bool:
        return self.log.policy.playing

    # Actions

    async def _answer(self, act: Act) -> None:
        refusal = None
        try:
            if self._admit(act.viewer):
                await self._act(act)
            else:
                refusal = UNCONFIRMED
        except Refused as why:
            refusal = why
        self.broadcaster.answer(act.viewer, act.id, refusal)

    async def _act(self, act: Act) -> None:
        act.viewer.role.check_seat(act.seat)
        log, seat = self.log, self._acting_seat(act.viewer, act.seat)
        senders = act.viewer.role.seats if act.seat is None else (seat,)
        if any((sender, act.id) in log.carried_out for sender in senders):
            return
        if self.playing:
            await self.meet_deadlines()
        log.policy.check_in_play()
        match parse_common_action(self.table.game.actions, act.action):
            case Claim():
                await self.rule(log.policy.ruling_on_claim(seat, self.gone_seats(), self.table))
                log.carried_out.add((seat, act.id))
                return
            case Offer(type="offer", what=what):
                log.policy.check_offer(seat, what, log.tally)
        await self.play(seat, act.action, act.id)

    def _acting_seat(self, viewer: Viewer, wanted: int | None) -> int:
        """Someone with several seats who names none means the one that play is waiting for."""
        if wanted is not None:
            return wanted
        seats = viewer.role.seats
        awaited = self.table.to_act() if len(seats) > 1 else ()
        return next((seat for seat in seats if seat in awaited), seats[0])

    async def rule(self, ruling: Ruling) -> None:
        await self.play(None, ruling.model_dump())

    def _make_up_for(self, lost: int) -> None:
        if lost and self.playing:
            self.give_back(lost)
            self.publish_facts()

    # Viewers

    def _admit(self, viewer: Viewer) -> bool:
        """Take in a new viewer, with a snapshot. False if they may not be here."""
        if viewer in self.presence.viewers:
            return True
        if not self._role_holds(viewer):
            return False
        self._make_up_for(
            self.lost_time.to_finding_this_host(viewer.role.seats, self.table.to_act())
        )
        self.presence.add(viewer)
        self._announce_presence()  # Before they are added, so that their first frame is a snapshot.
        self.broadcaster.add(viewer, self.log)
        self.broadcaster.snapshot(viewer, self.log.step)
        return True

    def _role_holds(self, viewer: Viewer) -> bool:
        """If it does not, the viewer's socket is closed."""
        try:
            self.log.policy.check_role(viewer.player_id, viewer.role)
        except Refused as why:
            close = Close.ROLE_CHANGED if why.code == "role_changed" else Close.FORBIDDEN
            self.broadcaster.dismiss(viewer, close, why)
            return False
        return True

    def _sync(self, viewer: Viewer) -> None:
        if viewer in self.presence.viewers:
            self.broadcaster.snapshot(viewer, self.log.step)
        else:
            self._admit(viewer)

    def _remove(self, viewer: Viewer) -> None:
        if viewer in self.presence.viewers:
            self.presence.remove(viewer)
            self.broadcaster.remove(viewer)

    def _reconcile(self, server: str, listed: dict[Viewer, int | None]) -> None:
        """Make up for arrivals, departures and frames that Redis lost."""
        self.presence.hear_from(server)
        for viewer in self.presence.viewers_on(server):
            if viewer not in listed:
                self._remove(viewer)
        for viewer, seq in listed.items():
            if viewer not in self.presence.viewers or self.broadcaster.missed_frames(viewer, seq):
                self._sync(viewer)

    def _drop_dead_servers(self) -> None:
        for server in self.presence.take_dead_servers():
            self._make_up_for(self.lost_time.to_server_leaving(server))
            for viewer in self.presence.viewers_on(server):
                self._remove(viewer)

    def gone_at(self) -> dict[int, int]:
        """For each absent player, when their absence begins to have consequences."""
        seconds = self.log.policy.absence_seconds()
        if seconds is None or not self.playing:
            return {}
        return {seat: at + round(seconds * 1000) for seat, at in self.presence.away_since.items()}

    def gone_seats(self) -> frozenset[int]:
        now = self.clock.now()
        return frozenset(seat for seat, at in self.gone_at().items() if now >= at)

    # Announcing

    def publish(self) -> None:
        self.broadcaster.publish(self.log, self.facts())

    def publish_facts(self) -> None:
        self.broadcaster.publish_views_of((), self.log, self.facts())

    def announce_stored(self) -> None:
        """Tell everyone of a change that is now stored, which may be the end of the match."""
        if self.table.outcome:
            self.log.finish()
            self._take_in_row()
        self.publish()

    def _announce_presence(self) -> None:
        if self.presence.has_news():
            self.note_presence()
            self.publish_facts()

    def _take_in_row(self) -> None:
        """The row has changed. Close the sockets of whoever took or left a seat."""
        for viewer in list(self.presence.viewers):
            if not self._role_holds(viewer):
                self._remove(viewer)
        self._row_facts = row_facts(self.log)
        self.note_presence()

    def note_presence(self) -> None:
        holders = self.log.policy.terms.seats
        self.presence.update_absences(n for n, seat in enumerate(holders) if seat.is_person)
        self._steady_facts = with_presence(
            self._row_facts,
            self.presence,
            self.gone_at(),
            self.bot_levels() if self.playing else (),
        )

    def facts(self) -> Json:
        """The `match` of a snapshot. static/js/shell/types.js describes each field."""
        table, policy = self.table, self.log.policy
        return {
            **self._steady_facts,
            "to_act": list(table.to_act()) if policy.playing else [],
            "can_abort": policy.can_abort(table),
            "proposals": policy.proposals(table),
            "offers": dict(table.offers) if policy.playing else {},
            **self.timing_facts(),
        }
