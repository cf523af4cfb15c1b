"""A `Bot` playing one match on a site."""

import copy
import secrets
import time
from collections import deque
from collections.abc import Callable
from threading import Event
from typing import Any

from games.client.match_connection import MatchConnection
from games.engine import Bot, Json, Refused, Situation
from games.engine.bot_faults import BotFailed, check_actions, explain, pace_of, refusal_of

WAKE_SECONDS = 0.05
OVERTAKEN = ("match_over", "out")
"""Refusals that are no fault of the bot: the match changed while its action was on the way."""


class BotPlayer:
    def __init__(
        self,
        make_bot: Callable[[], Bot],
        connection: MatchConnection,
        report: Callable[[str], None],
    ) -> None:
        self._make_bot, self._connection, self._report = make_bot, connection, report
        self._bot: Bot | None = None
        self._memory: dict[str, Any] = {}
        self._unsent: deque[Json] = deque()
        self._sent: Json | None = None
        """The last action sent, if the bot chose it."""
        self._decide_at = 0.0
        self._failed = False

    def play(self, stop: Event) -> None:
        """Play until the match ends or `stop` is set. If the bot fails, say why and resign."""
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
        excused = refusal.code in OVERTAKEN or (self._realtime and refusal.code != "bad_action")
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
            self._unsent += self._decide(seat)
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
        return None

    def _decide(self, seat: int) -> list[Json]:
        connection, began = self._connection, time.monotonic()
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
        try:
            self._bot = self._bot or self._make_bot()
            actions = self._bot.decide(situation)
        except (Exception, SystemExit) as error:
            raise BotFailed(explain(error)) from None
        check_actions(actions, realtime=self._realtime)
        self._memory = situation.memory
        self._decide_at = began + (pace_of(self._bot) if self._realtime else 0)
        return actions
