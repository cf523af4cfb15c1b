"""Real hosts on the test's database, with no sockets or threads, and time that moves by hand."""

import asyncio
import itertools
import json
from collections import deque
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from games import matches
from games.cluster import leases
from games.engine.patch import merge
from games.hosting.commands import Act, Disconnect, Refresh, Sync, Viewer, Wake
from games.hosting.deliveries import Answer, Frame
from games.hosting.lost_time import OutageMeter
from games.hosting.runner import HostRunner
from games.hosting.time_slices import TimeSlices
from games.matches import NewMatch
from games.models import Server
from games.storage.batch_writer import BatchWriter
from games.storage.restore import read_match
from lobby.models import Player
from tests.support.seats import seat_in_order

HEARTBEAT_MS = 1000
LOOP_PASSES = 10
"""More than any chain of callbacks takes between two pieces of database work."""


@dataclass(eq=False)
class Timer:
    at: int
    callback: object
    timers: list

    def cancel(self):
        if self in self.timers:
            self.timers.remove(self)


class ManualClock:
    """Reads the simulation's time, from zero when it is made."""

    def __init__(self, simulation):
        self._simulation, self._began = simulation, simulation.ms

    def now(self):
        return self._simulation.ms - self._began

    def date(self):
        return self._simulation.date()

    def call_at(self, time, callback):
        timers = self._simulation.timers
        timers.append(Timer(self._began + time, callback, timers))
        return timers[-1]

    async def sleep(self, milliseconds):
        if milliseconds > 0:
            rung = asyncio.Event()
            self.call_at(self.now() + round(milliseconds), rung.set)
            await rung.wait()


class Tab:
    """One viewer. It applies what it is sent, as the match page does."""

    def __init__(self, simulation, match_id, viewer):
        self._simulation, self.match_id, self.viewer = simulation, match_id, viewer
        self._ids = itertools.count()
        self.view = self.match = self.seq = self.dismissed = None
        self.frames, self.events, self.answers = [], [], {}

    def take(self, delivery):
        if isinstance(delivery, Frame):
            assert delivery.audience == self.viewer.role.audience
            self._apply(json.loads(delivery.text))
        elif isinstance(delivery, Answer):
            self.answers[delivery.action_id] = delivery.refusal.code if delivery.refusal else "ok"
        else:
            self.dismissed = delivery.reason.code

    def _apply(self, frame):
        self.frames.append(frame)
        if frame["type"] == "snapshot":
            self.view, self.match, self.seq = frame["view"], frame["match"], frame["seq"]
        elif frame["type"] == "update" and self.seq is not None:
            assert frame["seq"] == self.seq + 1
            self.seq, self.view = frame["seq"], merge(self.view, frame["patch"])
            self.match = merge(self.match, frame.get("match", {}))
            self.events += frame["events"]

    def send(self, command):
        self._simulation.submit(self.match_id, command)

    def act(self, action, id=None, seat=None):
        """`ok`, the refusal's code, or None while there is no answer."""
        id = id or f"{self.viewer.socket}.{next(self._ids)}"
        self.answers.pop(id, None)
        self.send(Act(self.viewer, id, seat, action))
        return self.answers.get(id)

    def play(self, action, **fields):
        assert self.act(action, **fields) == "ok"

    def close(self):
        self.send(Disconnect(self.viewer))

    def time_left(self):
        """Each seat's, in ms, as the page would show it now."""
        self.send(Sync(self.viewer))
        clock = self.match["clock"]
        spent = self.match["now"] - clock["since"]
        return [t - spent * (seat in clock["running"]) for seat, t in enumerate(clock["remaining"])]

    @property
    def result(self):
        return self.match.get("result")


class Simulation:
    """One server process. Every method returns once the hosts have nothing left to do."""

    def __init__(self):
        self.ms, self.timers = 0, []
        self._first_date = timezone.now()
        self._loop = asyncio.new_event_loop()
        self._database_work = deque()
        self.database_paused = False
        self.redis_works = True
        self.losing_frames = False
        self.cpu_seconds = 0
        self.ms_after_claim = 0
        self.in_workers = []
        self._numbers = itertools.count()
        self._start_process()

    def _start_process(self):
        async def make_writer():
            return BatchWriter(gather_seconds=0)

        self.server = f"server {next(self._numbers)}"
        self._alive_at = self.date()
        self.runners, self._tasks, self._tabs = {}, {}, {}
        self._writer = self._loop.run_until_complete(make_writer())
        self._outages = OutageMeter(lambda: self.ms / 1000)
        self._slices = TimeSlices(ManualClock(self), lambda: self.cpu_seconds)
        self._beat_at = self.ms + HEARTBEAT_MS

    def date(self):
        return self._first_date + timedelta(milliseconds=self.ms)

    # What stands in for the threads, the bots' processes and the sockets

    def run_in_database(self, work, *args):
        """Between passes of the loop, where Django allows queries."""
        self._database_work.append((self._loop.create_future(), work, args))
        return self._database_work[-1][0]

    def waiting_for_database(self):
        return [work.__name__ for _, work, _ in self._database_work]

    async def decide(self, game, level, situation):
        return game.bots()[level].decide(situation), situation.memory

    async def run(self, work, *args):
        self.in_workers.append(work.__name__)
        return work(*args)

    def deliver(self, server, delivery):
        if isinstance(delivery, Frame) and self.losing_frames:
            return
        for socket in delivery.sockets if isinstance(delivery, Frame) else [delivery.socket]:
            self._tabs[socket].take(delivery)

    # Matches and viewers

    def person(self, rated=False):
        number = next(self._numbers)
        return Player.objects.create_user(f"p{number}") if rated else Player.create_guest()

    def begin(self, game="nim", people=2, **terms):
        """A match whose seats are all taken, and a tab for each of its people."""
        players = [self.person(terms.get("rated")) for _ in range(people)]
        match_id = matches.create(players[0], NewMatch(game=game, **terms)).match_id
        for player in players[1:]:
            matches.join(match_id, player)
        if terms.get("rated"):
            seat_in_order(match_id, players)
        in_seat_order = dict.fromkeys(seat.player_id for seat in read_match(match_id).seats.all())
        return [self.open(match_id, player_id) for player_id in in_seat_order if player_id]

    def open(self, match_id, player_id=None, server=None, by_token=False):
        match = read_match(match_id)
        role = match.policy.role_of(player_id)
        server, number = server or self.server, next(self._numbers)
        viewer = Viewer(server, number, player_id, role, match.revision, by_token)
        tab = self._tabs[viewer.socket] = Tab(self, match_id, viewer)
        tab.send(Sync(viewer))
        return tab

    def reopen(self, tab, server=None):
        return self.open(tab.match_id, tab.viewer.player_id, server)

    def row_changed(self, match_id):
        self.submit(match_id, Refresh())

    def loaded(self, match_id):
        return match_id in self._tasks and not self._tasks[match_id].done()

    def submit(self, match_id, command):
        if not self.loaded(match_id):
            game = read_match(match_id).rules
            lease = leases.claim([match_id], self.server)[match_id]
            clock = ManualClock(self)
            self.ms += self.ms_after_claim
            parts = (clock, self, self._writer, self, self._outages, self._slices, self)
            runner = HostRunner(match_id, game, lease.epoch, lease.taken_over, *parts)
            self.runners[match_id] = runner
            self._tasks[match_id] = self._loop.create_task(runner.run())
        self.runners[match_id].submit(command)
        self.settle()

    # Time

    def settle(self):
        while True:
            for _ in range(LOOP_PASSES):
                self._loop.call_soon(self._loop.stop)
                self._loop.run_forever()
            if self.database_paused or not self._database_work:
                break
            while self._database_work:
                self._do(*self._database_work.popleft())
        for task in self._tasks.values():
            if task.done():
                task.result()

    @staticmethod
    def _do(future, work, args):
        try:
            future.set_result(work(*args))
        except Exception as error:
            future.set_exception(error)

    def wait(self, seconds):
        """Let time pass, with every timer and heartbeat at its moment."""
        until = self.ms + round(seconds * 1000)
        while (due := min([self._beat_at, *(timer.at for timer in self.timers)])) <= until:
            self.ms = max(self.ms, due)
            if due == self._beat_at:
                self._beat()
            else:
                timer = min(self.timers, key=lambda timer: timer.at)
                timer.cancel()
                timer.callback()
                self.settle()
        self.ms = until

    def _beat(self):
        self._beat_at, self._alive_at = self.ms + HEARTBEAT_MS, self.date()
        if self._outages.report(not self.database_paused, self.redis_works):
            for match_id in filter(self.loaded, self.runners):
                self.submit(match_id, Wake())

    def freeze(self, seconds):
        """Let time pass in which the process does nothing at all."""
        self.ms += round(seconds * 1000)
        self.wait(0)

    def kill(self, down_for=0):
        """Lose everything in memory, and start another process after some seconds."""
        Server.objects.create(id=self.server, seen_at=self._alive_at, stopped=True)
        self._database_work.clear()
        for task in asyncio.all_tasks(self._loop):
            task.cancel()
        self._tasks = {}
        self.settle()
        self.timers.clear()
        self.ms += round(down_for * 1000)
        self._start_process()

    def close(self):
        self.kill()
        self._loop.close()


def xbattle_order(sim, tab):
    """An order that the tab's side can give."""
    state = sim.runners[tab.match_id].host.table.state
    return {"type": "aim", "cell": state.owner.index(tab.viewer.role.audience), "sides": []}
