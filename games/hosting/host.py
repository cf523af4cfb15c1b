"""Carries out a live match's commands. `TurnHost` and `TickHost` add how time passes in it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import assert_never

from games.engine import Json, Refused
from games.engine.common import (
    ABANDONED,
    Claim,
    End,
    Leave,
    Offer,
    Ready,
    Ruling,
    parse_common_action,
)
from games.hosting.bot_seats import BotSeats
from games.hosting.broadcaster import Broadcaster
from games.hosting.clock import Clock, earliest
from games.hosting.commands import (
    Act,
    BotDecided,
    Command,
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
from games.hosting.deliveries import UNCONFIRMED
from games.hosting.lost_time import LostTime
from games.hosting.presence import Presence
from games.hosting.socket_facts import SocketFacts
from games.hosting.viewers import Viewers
from games.models import Match
from games.policy.terms import Progress
from games.storage.match_log import MatchLog


@dataclass(eq=False)
class Host(ABC):
    """A match's only writer. Its `HostRunner` makes a new one each time that the log is loaded."""

    clock: Clock
    log: MatchLog
    """The match's policy comes with it, as `log.policy`."""
    broadcaster: Broadcaster
    presence: Presence
    bots: BotSeats
    lost_time: LostTime

    def __post_init__(self) -> None:
        self.table = self.log.table
        self._viewers = Viewers(self.log, self.presence, self.broadcaster, self.lost_time)
        self._facts = SocketFacts(self.log, self.presence)

    # What `TurnHost` (turn_host.py) and `TickHost` (tick_host.py) supply

    @abstractmethod
    async def play(self, seat: int | None, action: Json, action_id: str | None = None) -> None:
        """Carry out, store and announce an action, or raise `Refused`. See `TurnHost.play`.

        A ruling has no seat, and only an action that a client sent has an id.
        """

    @abstractmethod
    async def before_action(self, seat: int) -> None:
        """Do whatever fell due before the seat's action arrived."""

    @abstractmethod
    async def play_for_bot(self, seat: int, actions: list[Json]) -> None: ...

    @abstractmethod
    def start_timers(self) -> None:
        """The match has just begun, or has just been loaded."""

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

    async def finish_writing(self) -> None:  # noqa: B027
        """Wait for any write that is under way."""

    async def store_everything(self) -> None:  # noqa: B027
        """Write whatever has been announced but not stored."""

    # What the runner calls

    def begin(self) -> None:
        self.start_timers()
        self._read_row()
        self.broadcaster.reset(self.log, self.facts())
        self._viewers.send_snapshots()

    def update_match(self, match: Match) -> None:
        was_playing = self.playing
        self.log.update_match(match)
        if self.playing != was_playing:
            self.presence.restart_absences(range(self.table.seats))
            self.start_timers()
        self._read_row()
        self.publish()

    def take_routine_report(self, command: Command) -> bool:
        """True if it was a report with no news, which `handle` and `keep_time` need not see.

        They outnumber moves several times over, so the host's task is not woken for them.
        """
        match command:
            case ReportLag(viewer, milliseconds) if viewer in self.presence.viewers:
                self.report_lag(viewer.role.seats, milliseconds)
                return True
            case ListViewers(server, viewers) if self._viewers.all_up_to_date(server, viewers):
                self.presence.hear_from(server)
                return True
        return False

    async def handle(self, command: HostCommand) -> None:
        match command:
            case Act():
                await self._answer(command)
            case Wake():
                pass
            case Signal(viewer, wanted, data):
                if self._viewers.admit(viewer):
                    self._signal(self._acting_seat(viewer, wanted), data)
            case ReportLag():
                self.take_routine_report(command)
            case BotDecided(seat, _, actions):
                self._catch_up()
                if self.bots.accept(command):
                    await self.play_for_bot(seat, actions)
            case Sync(viewer):
                self._viewers.sync(viewer)
            case Disconnect(viewer):
                self._viewers.remove(viewer)
            case ListViewers(server, viewers):
                self._catch_up()  # Any silence of that server ends here, and is given back first.
                self._viewers.reconcile(server, dict(viewers))
            case ServerStopping(server):
                self.lost_time.note_server_leaving(server)
            case _:
                assert_never(command)

    async def keep_time(self) -> None:
        """Follows every command."""
        self._catch_up()
        log = self.log
        if log.match.verdict and self.playing:  # An admin has aborted it.
            await self.rule(End(reason=log.match.verdict))
        if log.policy.playing:
            await self.meet_deadlines()
        while self.table.offers and self.playing:
            if not (answer := log.policy.automatic_answer(self.table, self.bot_levels())):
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
            if self._viewers.admit(act.viewer):
                self._catch_up()
                await self._act(act)
            else:
                refusal = UNCONFIRMED
        except Refused as why:
            refusal = why
            if not self.table.game.realtime and self.lost_time.lease_in_doubt():
                await self.log.confirm_lease()  # Under a later host, the move may be legal.
        self.broadcaster.answer(act.viewer, act.id, refusal)

    async def _act(self, act: Act) -> None:
        act.viewer.role.check_seat(act.seat)
        log, seat = self.log, self._acting_seat(act.viewer, act.seat)
        if self._is_repeat(act, seat):
            return
        if log.policy.playing:
            await self.before_action(seat)
        log.policy.check_in_play()
        common = parse_common_action(self.table.game.actions, act.action)
        if isinstance(common, Claim):
            absent = log.policy.claimed_seat(seat, self.progress())
            await self.rule(log.policy.ruling_against(absent, ABANDONED, self.progress()))
            log.action_ids.add((seat, act.id))
            return
        if isinstance(common, Leave) and common.type == "abort":
            log.policy.check_abort()
        if isinstance(common, Ready):
            if readied := log.policy.ruling_on_ready(seat, self.progress()):
                await self.rule(readied)
            return
        if isinstance(common, Offer) and common.type == "offer":
            seat = log.policy.offering_seat(seat, common, self.table)
            log.policy.check_offer(seat, common.what, self.progress())
        await self.play(seat, act.action, act.id)

    def _acting_seat(self, viewer: Viewer, wanted: int | None) -> int:
        """Someone with several seats who names none means the one that play is waiting for."""
        seats = viewer.role.seats
        if wanted is not None or len(seats) == 1:
            return seats[0] if wanted is None else wanted
        return next((seat for seat in seats if seat in self.table.to_act()), seats[0])

    def _is_repeat(self, act: Act, seat: int) -> bool:
        """Where the host chose among the sender's seats, it may have chosen another last time."""
        seats = act.viewer.role.seats
        if len(seats) > 1 and (act.seat is None or act.action.get("what") == "takeback"):
            return any((each, act.id) in self.log.action_ids for each in seats)
        return (seat, act.id) in self.log.action_ids

    def _signal(self, seat: int, data: str) -> None:
        """A side that is out of a real-time match only watches, so its signals are dropped."""
        game = self.table.game
        if not game.realtime or seat in self.table.to_act():
            self.broadcaster.signal(game.signal_audiences(self.table.options, seat), seat, data)

    async def rule(self, ruling: Ruling) -> None:
        await self.play(None, ruling.model_dump())

    # Who is present

    def gone_at(self) -> dict[int, int]:
        """For each absent player that play is waiting for, when a claim or a stand-in follows."""
        policy, away_since = self.log.policy, self.presence.away_since
        if not away_since or (seconds := policy.absence_seconds()) is None:
            return {}
        missed = away_since.keys() & policy.missed_seats(self.progress())
        return {seat: away_since[seat] + round(seconds * 1000) for seat in missed}

    def progress(self) -> Progress:
        return Progress(self.table, self.log.tally, self.presence.away_seconds())

    def _catch_up(self) -> None:
        """Give back lost time, announce who came or went, and then send snapshots that are owed."""
        presence, lost = self.presence, self.lost_time.take()
        if presence.heard_at:
            self._viewers.drop_dead_servers()
        if lost and self.playing:
            self.give_back(lost)
        if lost or presence.should_announce():
            self.read_presence()
            self.publish_facts()
        if self._viewers.needing_snapshots:
            self._viewers.send_snapshots()

    # Announcing

    def facts(self) -> Json:
        return self._facts.build(self.progress(), self.timing_facts())

    def publish(self) -> None:
        self.broadcaster.publish(self.log, self.facts())

    def publish_facts(self) -> None:
        self.broadcaster.publish_views_of((), self.log, self.facts())

    def announce_stored(self) -> None:
        """Tell everyone of a change that is now stored, which may be the end of the match."""
        if self.table.outcome:
            self.log.finish()
            self._read_row()
        elif self.presence.away_since:
            self.read_presence()  # Play may now be waiting for someone else.
        self.publish()

    def _read_row(self) -> None:
        self._viewers.recheck_roles()
        self._facts.read_row()
        self.read_presence()

    def read_presence(self) -> None:
        self.presence.update_absences(self.log.policy.terms.people)
        self._facts.read_presence(self.gone_at(), self.bot_levels() if self.playing else ())
