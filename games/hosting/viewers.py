"""Lets viewers into a hosted match and out of it, and sees that each one gets a snapshot."""

from games.engine import Refused, Text
from games.hosting.broadcaster import Broadcaster
from games.hosting.commands import Viewer
from games.hosting.deliveries import Close
from games.hosting.lost_time import LostTime
from games.hosting.presence import Presence
from games.storage.match_log import MatchLog

SEAT_CHANGED = Refused("role_changed", Text("Your seat has changed."))


class Viewers:
    """Snapshots wait for `send_snapshots`, so that they can include the news of the arrival."""

    def __init__(
        self, log: MatchLog, presence: Presence, broadcaster: Broadcaster, lost_time: LostTime
    ) -> None:
        self._log = log
        self._presence = presence
        self._broadcaster = broadcaster
        self._lost_time = lost_time
        self.needing_snapshots = list(presence.viewers)

    def admit(self, viewer: Viewer) -> bool:
        """False if the viewer may not be here, in which case their socket is closed."""
        if viewer in self._presence.viewers:
            return True
        if not self._check_role(viewer):
            return False
        self._broadcaster.add(viewer, self._log)  # First, since the game's view may raise.
        self._presence.add(viewer)
        self._lost_time.note_arrival(viewer.role.seats, self._log.table.to_act())
        self.needing_snapshots.append(viewer)
        return True

    def _check_role(self, viewer: Viewer) -> bool:
        try:
            role = self._log.policy.role_of(viewer.player_id)
        except Refused as why:
            self._broadcaster.dismiss(viewer, Close.FORBIDDEN, why)
            return False
        # A spectator keeps their view when the match ends, although a newcomer may get another.
        if role.seats != viewer.role.seats:
            self._broadcaster.dismiss(viewer, Close.ROLE_CHANGED, SEAT_CHANGED)
        return role.seats == viewer.role.seats

    def sync(self, viewer: Viewer) -> None:
        if viewer in self._presence.viewers:
            self.needing_snapshots.append(viewer)
        else:
            self.admit(viewer)

    def send_snapshots(self) -> None:
        viewers, self.needing_snapshots = self.needing_snapshots, []
        for viewer in viewers:
            if viewer in self._presence.viewers:
                self._broadcaster.snapshot(viewer, self._log.step)

    def remove(self, viewer: Viewer) -> None:
        if viewer in self._presence.viewers:
            self._presence.remove(viewer)
            self._broadcaster.remove(viewer)

    def recheck_roles(self) -> None:
        """The match's row has changed. Close the sockets of whoever took or left a seat."""
        for viewer in list(self._presence.viewers):
            if not self._check_role(viewer):
                self.remove(viewer)

    def all_up_to_date(self, server: str, listed: list[tuple[Viewer, int | None]]) -> bool:
        """Whether a server lists in time just the viewers that it has here, with every frame."""
        here, seq_of = self._presence.viewers_on(server), self._broadcaster.seq_of
        return self._lost_time.is_punctual(server) and dict(listed) == {
            viewer: seq_of(viewer) for viewer in here
        }

    def reconcile(self, server: str, listed: dict[Viewer, int | None]) -> None:
        """Make up for arrivals, departures and frames that Redis lost."""
        self._presence.hear_from(server)
        for viewer in self._presence.viewers_on(server):
            if viewer not in listed:
                self.remove(viewer)
        for viewer, seq in listed.items():
            if viewer not in self._presence.viewers or self._broadcaster.missed_frames(viewer, seq):
                self.sync(viewer)

    def drop_dead_servers(self) -> None:
        for server in self._presence.take_dead_servers():
            self._lost_time.note_server_leaving(server)
            for viewer in self._presence.viewers_on(server):
                self.remove(viewer)
