"""Where a host takes its visitors' requests, and sees that every action is answered."""

from collections import Counter
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import Error

from games.engine import Json, Refused
from games.hosting.commands import Command, Visitor
from games.models import Status
from games.sockets import messages
from games.storage.commit import FAULT, LeaseLost, WriteFailed
from games.storage.faults import report_fault

if TYPE_CHECKING:
    from games.hosting.host import Host

DESK_COMMANDS = frozenset({"sync", "detach", "roster", "signal", "act"})
MOST_REPORTS = 10
NOT_STORED = Refused("not_stored", "That could not be saved, so it was not played.")
BROKE_THE_GAME = Refused(FAULT, "The game hit an error on that action.")


class ActionFault(Exception):
    """The rules raised on an action, so the state must be rebuilt.

    It never ends the match: a losing player could otherwise use a bug to escape.
    """


class Desk:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._gallery = host.gallery
        self._offers_made: Counter[int] = Counter()
        self._reports = 0

    async def _admit(self, visitor: Visitor) -> bool:
        """Make sure that a visitor is in the gallery, if they may be."""
        host = self._host
        if visitor in self._gallery.roles:
            return True
        if visitor.revision > host.revision:
            try:
                await host.on_refresh()
            except Error:
                host.submit(Command("sync", visitor))
                raise
        return host.reception.arrive(visitor)

    async def on_sync(self, visitor: Visitor, _: None) -> None:
        if visitor in self._gallery.roles:
            self._gallery.snapshot(visitor, self._host.ledger.step, self._host.now())
        else:
            await self._admit(visitor)

    async def on_detach(self, visitor: Visitor, _: None) -> None:
        self._host.reception.leave(visitor)

    async def on_roster(self, _: None, data: tuple[str, list[tuple[Visitor, int]]]) -> None:
        for visitor in self._host.reception.reconcile(*data):
            await self.on_sync(visitor, None)

    async def on_signal(self, visitor: Visitor, data: tuple[int | None, str]) -> None:
        if not await self._admit(visitor):
            return
        try:
            seat = self._acting_seat(visitor, data[0])
        except Refused as why:
            self._gallery.send(visitor, messages.refused(None, why))
            return
        table = self._host.table
        audiences = table.game.signal_audiences(table.options, seat)
        self._gallery.signal(audiences, f'{{"type":"signal","seat":{seat},"data":{data[1]}}}')

    async def on_act(self, visitor: Visitor, data: tuple[str, int | None, Json]) -> None:
        action_id, wanted, action = data
        reply = None
        try:
            if await self._admit(visitor):
                await self._act(visitor, wanted, action, action_id)
                reply = messages.ok(action_id)
        except Refused as why:
            reply = messages.refused(action_id, why)
        except WriteFailed as failure:
            reply = messages.refused(action_id, NOT_STORED) if failure.certain else None
            raise
        except (LeaseLost, Error):
            raise
        except Exception as error:
            reply = messages.refused(action_id, BROKE_THE_GAME)
            self._reports += 1
            if self._reports <= MOST_REPORTS:
                report_fault(self._host.match_id, error)
            raise ActionFault from error
        finally:
            self._gallery.send(visitor, reply or messages.unconfirmed(action_id), action_id)

    async def _act(
        self, visitor: Visitor, wanted: int | None, action: Json, action_id: str
    ) -> None:
        host = self._host
        if host.match.status == Status.WAITING:
            await host.on_refresh()  # The last seat may have been taken an instant ago.
        seat = self._acting_seat(visitor, wanted)
        seats = self._gallery.roles[visitor].seats if wanted is None else (seat,)
        if any((held, action_id) in host.ledger.done for held in seats):
            return
        if host.playing:
            await host.keep_time(host.now())
        if not host.playing:
            if host.match.over:
                raise Refused("match_over", "The match is over.")
            raise Refused("not_started", "Play begins when every seat is taken.")
        offering = action.get("type") == "offer" and action.get("what") != "resume"
        if offering and action.get("what") == "takeback" and host.match.rated:
            raise Refused("bad_offer", "A rated match has no takebacks.")
        if offering and self._offers_made[seat] >= settings.LIMITS.offers_per_seat:
            raise Refused(
                "bad_offer", f"You may make {settings.LIMITS.offers_per_seat} offers in a match."
            )
        await host.play(seat, action, action_id)
        if offering:
            self._offers_made[seat] += 1

    def _acting_seat(self, visitor: Visitor, wanted: int | None) -> int:
        """Someone with several seats who names none means the one that play waits for."""
        role = self._gallery.roles.get(visitor)
        if role is None or not role.seats:
            raise Refused("spectator", "Spectators cannot act.")
        if wanted is None:
            awaited = self._host.table.to_act() if len(role.seats) > 1 else ()
            return next((seat for seat in role.seats if seat in awaited), role.seats[0])
        if wanted not in role.seats:
            raise Refused("bad_seat", "That seat is not yours.")
        return wanted
