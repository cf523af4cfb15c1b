"""Who is at a hosted match: arrivals, departures, and how long each player has been away."""

from typing import TYPE_CHECKING

from games.engine import Json, Refused
from games.hosting.broadcaster import Broadcaster
from games.hosting.commands import Visitor
from games.sockets.messages import Close
from games.storage.facts import Role, role_of, seat_facts

if TYPE_CHECKING:
    from games.hosting.host import Host

CROWD = 10
CROWD_NEWS_MS = 1_000
"""Beyond `CROWD` spectators, their number is announced at most this often."""
LATE_SERVER_MS = 2_500
SILENT_SERVER_MS = 8_000
"""A server lists its sockets each second. When it is late, clocks stop; when silent, it is gone."""
TAKEOVER_MS = 15_000
RECONNECT_MS = 2_000
"""Allowed to a player whose server goes away, for finding another."""


class Reception:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self.gallery = Broadcaster(host.venue, host.view)
        self.away_since: dict[int, int] = {}
        """For each person's seat that has no socket."""
        self._seat_facts: Json | None = None
        self._been: set[int] = set()
        """The seats that have come since this host began."""
        self._watching = 0
        self._news_at: int | None = None
        self._heard: dict[str, int] = {}
        """When each other server last listed its sockets."""
        self._silence_told = 0
        """The time up to which `new_silence` has reported."""
        self._owed: dict[Visitor, int] = {}
        """The `seq` that each of those sockets should have reached by its next listing."""

    def arrive(self, visitor: Visitor) -> bool:
        host = self._host
        role = self._role(visitor)
        if role is None:
            return False
        self._excuse_return(role)
        self.gallery.count(role, +1)
        self._spread_news(role)
        self.gallery.add(visitor, role)
        self.gallery.snapshot(visitor, host.ledger.step, host.now())
        if visitor.server != host.venue.name:
            self._heard[visitor.server] = host.now()
        return True

    def _excuse_return(self, role: Role) -> None:
        """After a takeover, a player may need some seconds to find the new host."""
        host, returning = self._host, set(role.seats) - self._been
        self._been |= returning
        if host.playing and host.now() < TAKEOVER_MS and returning & set(host.table.to_act()):
            host.excuse(host.now())

    def leave(self, visitor: Visitor) -> None:
        if role := self.gallery.roles.get(visitor):
            self._remove(visitor)
            self._spread_news(role)

    def _remove(self, visitor: Visitor) -> None:
        self.gallery.remove(visitor)
        self._owed.pop(visitor, None)

    def _role(self, visitor: Visitor) -> Role | None:
        try:
            return role_of(self._host.match, visitor.player_id)
        except Refused as why:
            self._host.venue.dismiss(visitor, Close.FORBIDDEN, why.code, why.message)
            return None

    def review(self) -> None:
        """The match's row changed: close the sockets of whoever took or left a seat."""
        for visitor, old in self.gallery:
            new = self._role(visitor)
            if new is None or new.seats != old.seats:
                self._remove(visitor)
                why = "Your seat has changed."
                self._host.venue.dismiss(visitor, Close.ROLE_CHANGED, "role_changed", why)
        self._take_stock()

    def restart_graces(self) -> None:
        """Nobody is blamed for being away before play began, or during an outage."""
        self.away_since = {}

    def excuse(self, lost: int) -> None:
        now = self._host.now()
        self.away_since = {seat: min(now, at + lost) for seat, at in self.away_since.items()}
        self._heard = {server: min(now, at + lost) for server, at in self._heard.items()}
        self._silence_told = min(now, self._silence_told + lost)
        self.seats_changed()

    def new_silence(self) -> int:
        """For how much longer than last reported a player's server has not been heard from."""
        if not self._heard:
            return 0
        now = self._host.now()
        late = {server: at for server, at in self._heard.items() if now - at > LATE_SERVER_MS}
        if not late or not (seated := self.seated_elsewhere().intersection(late)):
            return 0
        since = max(self._silence_told, min(late[server] for server in seated))
        self._silence_told = now
        return now - since

    def seated_elsewhere(self) -> set[str]:
        """The other servers that have a player's socket."""
        servers = {visitor.server for visitor, role in self.gallery if role.seats}
        return servers - {self._host.venue.name}

    def _take_stock(self) -> None:
        now = self._host.now()
        self.away_since = {
            seat.number: self.away_since.get(seat.number, now)
            for seat in self._host.match.seats.all()
            if seat.taken and not seat.bot and not self.gallery.online(seat.number)
        }
        self._watching = self.gallery.watching
        self._news_at = None
        self.seats_changed()

    def _spread_news(self, about: Role) -> None:
        if about.seats or self.gallery.watching <= CROWD:
            self._take_stock()
            self._host.publish(stale=())
        elif self._news_at is None:
            self._news_at = self._host.now() + CROWD_NEWS_MS

    def reconcile(self, server: str, listed: list[tuple[Visitor, int]]) -> list[Visitor]:
        """Mend what Redis lost, from another server's list of its sockets and their `seq`.

        Returns the visitors that need a snapshot.
        """
        self._heard[server] = self._host.now()
        reached = {Visitor(*visitor): seq for visitor, seq in listed}
        for visitor, _ in self.gallery:
            if visitor.server == server and visitor not in reached:
                self.leave(visitor)
        behind = []
        for visitor, seq in reached.items():
            known = visitor in self.gallery.roles
            # A socket that is ahead of us still has the numbers of an earlier host.
            if not known or not self._owed.get(visitor, 0) <= seq <= self.gallery.seq(visitor):
                behind.append(visitor)
            if known:
                self._owed[visitor] = self.gallery.seq(visitor)
        return behind

    def next_due(self) -> int | None:
        if not self._heard:
            return self._news_at
        gone_at = min(self._heard.values()) + SILENT_SERVER_MS + 1
        return min(gone_at, self._news_at or gone_at)

    def keep_time(self, now: int) -> None:
        if self._news_at is not None and now >= self._news_at:
            self._take_stock()
            self._host.publish(stale=())
        if not self._heard:
            return
        for server in [name for name, at in self._heard.items() if now - at > SILENT_SERVER_MS]:
            if server in self.seated_elsewhere():
                self._host.forgive(RECONNECT_MS)
            self.reconcile(server, [])
            del self._heard[server]

    def seats_changed(self) -> None:
        self._seat_facts = None

    def gone_at(self, seat: int) -> int | None:
        """When an absent player's grace ends."""
        grace = self._host.grace_seconds()
        if grace is None or seat not in self.away_since:
            return None
        return self.away_since[seat] + round(grace * 1000)

    def facts(self) -> Json:
        if self._seat_facts is None:
            host = self._host
            sides = host.table.game.seat_names(host.table.options)
            self._seat_facts = {}
            for seat in host.match.seats.all():
                facts = self._seat_facts[str(seat.number)] = seat_facts(seat, sides[seat.number])
                if seat.taken:
                    facts["online"] = seat.number not in self.away_since
                if host.playing and (gone_at := self.gone_at(seat.number)) is not None:
                    facts["gone_at"] = gone_at
                if host.playing and host.stands_in(seat.number):
                    facts["stand_in"] = True
        return {"seats": self._seat_facts, "watching": self._watching}
