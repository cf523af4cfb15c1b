"""Runs one learner's attempts at a lesson in memory, and tells them as a match's host would."""

import secrets
from collections.abc import Callable
from typing import Any, Protocol

from games.engine import Json, Refused, Text
from games.engine.attempt import LEARNER, Attempt, Verdict
from games.engine.game import AnyGame
from games.engine.lesson import Lesson
from games.engine.patch import diff
from games.hosting.clock import Alarm, Clock
from lobby.learn.facts import fixed_facts, lesson_facts

REPLY_MS = 600
"""How long the opponent waits, so that the learner sees the two moves apart."""
MOST_CATCH_UP_MS = 100


class Learner(Protocol):
    """The site's is `lobby.learn.consumer.LessonConsumer`."""

    def send_frame(self, frame: Json) -> None: ...

    def record_pass(self, then: Callable[[bool], None]) -> None:
        """Store the pass, and then say whether that worked."""


class LessonSession:
    """Call `restart` first. A real-time attempt stands still until `start` or the first action."""

    def __init__(self, game: AnyGame, lesson: Lesson[Any], clock: Clock, learner: Learner) -> None:
        self._game = game
        self._lesson = lesson
        self._clock = clock
        self._learner = learner
        self._alarm = Alarm(clock, self._wake)
        self._seq = 0

    def restart(self) -> None:
        self.stop()
        self._attempt = Attempt(self._game, self._lesson)
        self._fixed = fixed_facts(self._attempt, f"lesson-{secrets.token_hex(6)}")
        self._tick_at: float | None = None
        self._verdict: Json = {}
        """As the learner has been told it."""
        self._step = 0
        self._view, self._facts = self._attempt.table.view(LEARNER), self._current_facts()
        self._seq += 1
        self.send_snapshot()

    def stop(self) -> None:
        self._alarm.cancel()

    def start(self) -> None:
        if self._game.realtime and self._tick_at is None:
            self._schedule_tick(self._clock.now())
            self._publish([])

    def act(self, attempt_id: object, action: Json) -> None:
        """Raises `Refused`. An action that comes before the opponent's reply is played after it."""
        if attempt_id != self._fixed["id"]:
            raise Refused("earlier_try", Text("The lesson has started again."))
        if self._attempt.reply_due:
            self.stop()
            self._played(self._attempt.reply())
        events = self._attempt.act(action)
        if self._game.realtime and self._tick_at is None:
            self._schedule_tick(self._clock.now())
        self._played(events)

    def send_snapshot(self) -> None:
        self._learner.send_frame(
            {
                "type": "snapshot",
                "seq": self._seq,
                "step": self._step,
                "seat": LEARNER,
                "seats": [LEARNER],
                "audience": LEARNER,
                "view": self._view,
                "match": {**self._facts, "now": self._clock.now()},
            }
        )

    def _schedule_tick(self, after: float) -> None:
        self._tick_at = after + self._fixed["tick_ms"]
        self._alarm.set(int(self._tick_at))

    def _wake(self) -> None:
        if self._tick_at is None:
            self._played(self._attempt.reply())
        else:
            self._schedule_tick(max(self._tick_at, self._clock.now() - MOST_CATCH_UP_MS))
            self._played(self._attempt.tick())

    def _played(self, events: list[Json]) -> None:
        attempt = self._attempt
        self._step = attempt.table.ticks if self._game.realtime else self._step + 1
        self._publish(events)
        if attempt.verdict:
            self.stop()
            self._conclude(attempt, attempt.verdict)
        elif attempt.reply_due:
            self._alarm.set(self._clock.now() + REPLY_MS)

    def _conclude(self, attempt: Attempt, verdict: Verdict) -> None:
        """A pass is announced only once it is stored, so that the next page shows it."""

        def announce(saved: bool) -> None:
            if attempt is self._attempt:
                self._verdict = {"verdict": {**verdict._asdict(), "saved": saved}}
                self._publish([])

        if verdict.passed:
            self._learner.record_pass(announce)
        else:
            announce(False)

    def _current_facts(self) -> Json:
        attempt = self._attempt
        return {
            **self._fixed,
            "status": "finished" if attempt.verdict else "playing",
            "to_act": [] if attempt.verdict else list(attempt.table.to_act()),
            "paused": self._game.realtime and self._tick_at is None,
            "lesson": {**lesson_facts(attempt), **self._verdict},
        }

    def _publish(self, events: list[Json]) -> None:
        view, facts = self._attempt.table.view(LEARNER), self._current_facts()
        patch, changes = diff(self._view, view), diff(self._facts, facts)
        self._view, self._facts = view, facts
        if not (patch or events or changes):
            return
        self._seq += 1
        frame = {"type": "update", "seq": self._seq, "step": self._step, "patch": patch}
        told = {"match": {**changes, "now": self._clock.now()}} if changes else {}
        self._learner.send_frame({**frame, "events": events, **told})
