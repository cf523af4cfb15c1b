"""The seats of a hosted match that the computer plays."""

import asyncio
from typing import TYPE_CHECKING, Any, NamedTuple

from games.engine import Json, Situation
from games.engine.rng import derive_seed
from games.engine.values import seen_by
from games.hosting.commands import Command
from games.storage.faults import report_fault

if TYPE_CHECKING:
    from games.hosting.host import Host

STAND_IN_LEVEL = "easy"
MOST_FAILURES = 3


class Thought(NamedTuple):
    seat: int
    actions: list[Json]
    """Empty if the bot had nothing to do, or raised."""
    task: asyncio.Task[Any] | None


class BotSeats:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._thinking: dict[int, asyncio.Task[None]] = {}
        self._memory: dict[int, dict[str, Any]] = {}
        self._failures: dict[int, int] = {}

    def level(self, seat: int) -> str:
        """Empty if a person is playing the seat."""
        level: str = self._host.match.seats.all()[seat].bot
        return level or (STAND_IN_LEVEL if self._host.stands_in(seat) else "")

    def think(self, seat: int, least_seconds: float = 0, effort: float = 1) -> None:
        """Have the seat's bot decide from its own view. The answer comes as a `thought`."""
        if seat in self._thinking:
            return
        host = self._host
        situation = Situation(
            seat,
            host.match.options,
            host.table.view(seat),
            seen_by((past.event for past in host.ledger.history), seat),
            derive_seed(host.table.seed, "bot", seat, host.ledger.step, self._failures.get(seat)),
            effort,
            self._memory.get(seat, {}),
        )
        thinking = self._think(situation, self.level(seat), least_seconds)
        self._thinking[seat] = asyncio.create_task(thinking)

    async def _think(self, situation: Situation, level: str, least_seconds: float) -> None:
        host, seat = self._host, situation.seat
        began = host.now()
        try:
            actions, memory = await host.venue.thinkers.decide(host.match.game, level, situation)
            self._memory[seat] = memory
        except Exception as error:
            actions = []
            self.blame(seat, error)
        await asyncio.sleep(least_seconds - (host.now() - began) / 1000)
        host.submit(Command("thought", None, Thought(seat, actions, asyncio.current_task())))

    def accept(self, thought: Thought) -> bool:
        """False for a thought about a position that no longer stands."""
        if self._thinking.get(thought.seat) is not thought.task:
            return False
        del self._thinking[thought.seat]
        return True

    def blame(self, seat: int, error: Exception) -> None:
        report_fault(self._host.match_id, error)
        self._failures[seat] = self._failures.get(seat, 0) + 1
        self._memory.pop(seat, None)

    def broken(self, seat: int) -> bool:
        return self._failures.get(seat, 0) >= MOST_FAILURES

    def cancel(self) -> None:
        for task in self._thinking.values():
            task.cancel()
        self._thinking = {}
        self._memory = {}

    async def answer_offers(self) -> None:
        """Bots decline draws and grant the rest. A person at several seats agrees at them all."""
        host = self._host
        seats = host.match.seats.all()
        for what in list(host.table.offers):
            for seat in host.table.voters():
                in_favour = host.table.offers.get(what)
                if not host.playing or not in_favour or seat in in_favour:
                    continue
                if self.level(seat):
                    answer = "decline" if what == "draw" else "offer"
                    await host.play(seat, {"type": answer, "what": what})
                elif any(seats[seat].player_id == seats[other].player_id for other in in_favour):
                    await host.play(seat, {"type": "offer", "what": what})
