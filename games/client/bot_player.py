"""A `Bot` playing one match on a site."""

import copy
import secrets
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import closing
from threading import Event
from typing import Any, NamedTuple

from games.client.bot_thread import BotThread
from games.client.match_connection import UNREADABLE, MatchConnection
from games.engine import Bot, Json, Refused, Situation
from games.engine.bot_faults import (
    MAX_DECISIONS_A_TURN,
    BotFailed,
    check_actions,
    endless_turn,
    pace_of,
    refusal_of,
    too_slow,
)

WAKE_SECONDS = 0.05
THINKING_WAKE_SECONDS = 0.5
"""While the bot decides, the socket is read this often."""
OVERTAKEN = ("match_over", "out")
"""Refusals that are no fault of the bot: the match changed while its action was on the way."""


class Decision(NamedTuple):
    """A decision that the bot has been asked for, and may still be making."""

    situation: Situation
    began: float
    actions: Future[list[Json]]


class BotPlayer:
    def __init__(
        self,
        make_bot: Callable[[], Bot],
        connection: MatchConnection,
        report: Callable[[str], None],
        decision_seconds: float,
    ) -> None:
        self._thread, self._connection, self._report = BotThread(make_bot), connection, report
        self._decision_seconds = decision_seconds
        self._decision: Decision | None = None
        self._decisions = self._moves_at_last_check = 0
        self._memory: dict[str, Any] = {}
        self._unsent: deque[Json] = deque()
        self._sent: Json | None = None
        """The last action sent, if the bot chose it."""
        self._decide_at = 0.0
        self._failed = False

    def play(self, stop: Event) -> None:
        """Play until the match ends or `stop` is set. If the bot fails, say why and resign."""
        with closing(self._thread):
            self._follow(stop)
            if self._is_still_deciding():
                self._report(f"The bot was still deciding.\n{self._thread.where()}")

    def _is_still_deciding(self) -> bool:
        """Whether a decision goes on after a short wait, and has not been reported as a fault."""
        if self._failed or not self._decision:
            return False
        return not wait([self._decision.actions], THINKING_WAKE_SECONDS).done

    def _follow(self, stop: Event) -> None:
        for refusal in self._connection.follow(WAKE_SECONDS):
            if stop.is_set():
                return
            try:
                if refusal:
                    self._judge(refusal)
                elif self._connection.caught_up and not self._connection.awaits_answer:
                    self._act()
            except BotFailed as failure:
                self._report(f"The bot resigns.\n{failure}")
                self._failed = True

    @property
    def _realtime(self) -> bool:
        return "tick_ms" in self._connection.match

    def _judge(self, refusal: Refused) -> None:
        """A real-time order may be refused because the board has moved on. It is dropped."""
        malformed = refusal.code in ("bad_action", *UNREADABLE)
        excused = refusal.code in OVERTAKEN or (self._realtime and not malformed)
        if self._sent and not excused:
            raise refusal_of(self._sent, refusal)

    def _act(self) -> None:
        match, seat = self._connection.match, self._connection.seat
        if match["status"] != "playing" or seat is None:
            return
        if duty := self._duty(match["allowed"].get(str(seat), [])):
            self._sent = None
            self._connection.act(duty)
            return
        if (
            self._failed
            or seat not in match["to_act"]
            or match.get("paused")
            or "starts_at" in match
        ):
            self._unsent.clear()
            return
        if not self._unsent and time.monotonic() >= self._decide_at:
            self._decision = self._decision or self._ask(seat)
            self._wait_for(self._decision)
        if self._unsent:
            self._sent = self._unsent.popleft()
            self._connection.act(self._sent)

    def _duty(self, allowed: list[str]) -> Json | None:
        """What is done for the bot, without asking it."""
        if self._failed and "resign" in allowed:
            return {"type": "resign"}
        if "ready" in allowed:
            return {"type": "ready", "what": "start"}
        if "claim" in allowed:
            return {"type": "claim", "what": "win"}
        for what in self._connection.match["offers"]:
            if what in allowed:
                return {"type": "decline", "what": what}
        return None

    def _ask(self, seat: int) -> Decision:
        connection = self._connection
        if not self._realtime:
            self._check_progress()
        situation = Situation(
            seat,
            connection.match["options"],
            # The connection patches its view, so a bot that changes its own must not share it.
            copy.deepcopy(connection.view),
            list(connection.events),
            secrets.randbits(128),
            memory=self._memory,
            game=connection.match["game"],
        )
        return Decision(situation, time.monotonic(), self._thread.decide(situation))

    def _check_progress(self) -> None:
        """Once in a long run of decisions, see that they have led to a move."""
        if self._decisions and self._decisions % MAX_DECISIONS_A_TURN == 0:
            moves = self._connection.count_moves()
            if moves == self._moves_at_last_check:
                raise endless_turn()
            self._moves_at_last_check = moves
        self._decisions += 1

    def _wait_for(self, decision: Decision) -> None:
        """Queue the bot's actions, or return after a while so that the socket is read."""
        left = decision.began + self._decision_seconds - time.monotonic()
        if not wait([decision.actions], min(THINKING_WAKE_SECONDS, left)).done:
            if left <= THINKING_WAKE_SECONDS:
                raise too_slow(self._decision_seconds, self._thread.where())
            return
        self._decision, actions = None, decision.actions.result()
        check_actions(actions, realtime=self._realtime)
        self._memory = decision.situation.memory
        self._decide_at = decision.began + (pace_of(self._thread.bot) if self._realtime else 0)
        self._unsent += actions
