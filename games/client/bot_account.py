"""Keeps a `Bot` on a site: it answers challenges, enters tournaments and plays its matches."""

import json
import math
import os
import re
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event, Thread
from urllib.parse import quote

from games.client.bot_player import BotPlayer
from games.client.match_connection import MatchConnection
from games.client.site import NETWORK_ERRORS, PING_SECONDS, RETRY_SECONDS, Site
from games.engine import Bot, Json, Refused

TOKEN = "SIEGEHALL_TOKEN"
LOOK_SECONDS = 10
"""Between looks at the tournaments, and at matches and challenges if no notice comes."""
LONGEST_RETRY_SECONDS = 5
LEAVING_SECONDS = 2
"""How long the matches have, at the end, to close their sockets and report a stuck bot."""
FINAL_REFUSALS = ("unauthorized", "forbidden", "bad_site")


def run_bot(
    bot: Bot | type[Bot],
    site: str,
    token: str | None = None,
    *,
    games: Collection[str] | None = None,
    accept: Callable[[Json], bool] = lambda terms: True,
    tournaments: bool | Collection[str] = False,
    most_matches: int = 8,
    stop: Event | None = None,
    report: Callable[[str], None] = lambda line: print(line, flush=True),
    decision_seconds: float = math.inf,
) -> None:
    """Play on a site until Ctrl-C, or until `stop` is set. See docs/kit.md.

    Raises `ValueError` for a malformed argument, and `Refused` if the site bars the token.
    """
    if not issubclass(bot if isinstance(bot, type) else type(bot), Bot):
        raise TypeError(f"Give a class that inherits from siegehall.Bot, and not {bot!r}.")
    site, token = site.strip().rstrip("/"), (token or os.environ.get(TOKEN, "")).strip()
    if not re.fullmatch(r"https?://[^/?#\s]+", site):
        raise ValueError(f"Give the site's address, as in https://HOST, and not {site!r}.")
    if not re.fullmatch("[!-~]+", token):
        raise ValueError(f"Pass the token of the bot's account, or set {TOKEN} to it.")
    if not (isinstance(decision_seconds, int | float) and decision_seconds > 0):
        raise ValueError(f"decision_seconds must be a number above 0, not {decision_seconds!r}.")
    names = [games] if isinstance(games, str) else games
    account = BotAccount(
        Site(site, token),
        make_bot=bot if isinstance(bot, type) else lambda: bot,
        wants=lambda terms: (names is None or terms["game"] in names) and accept(terms),
        tournaments=[tournaments] if isinstance(tournaments, str) else tournaments,
        most_matches=most_matches,
        report=report,
        decision_seconds=decision_seconds,
    )
    with suppress(KeyboardInterrupt):
        account.run(stop or Event())


@dataclass
class BotAccount:
    site: Site
    make_bot: Callable[[], Bot]
    wants: Callable[[Json], bool]
    """Whether to take up a challenge or a listed tournament."""
    tournaments: bool | Collection[str]
    most_matches: int
    report: Callable[[str], None]
    decision_seconds: float
    _players: dict[str, Thread] = field(default_factory=dict)
    _leaving: Event = field(default_factory=Event)
    _refusals: set[str] = field(default_factory=set)
    _failures: int = 0
    """Attempts to connect since the last that worked."""

    def run(self, stop: Event) -> None:
        try:
            while not stop.is_set():
                try:
                    self._stay_in_lobby(stop)
                except (*NETWORK_ERRORS, Refused) as error:
                    if isinstance(error, Refused) and error.code in FINAL_REFUSALS:
                        raise
                    if not self._failures:
                        self.report(f"No connection to {self.site.url}: {error}. Trying again.")
                    self._failures += 1
                    stop.wait(min(RETRY_SECONDS * self._failures, LONGEST_RETRY_SECONDS))
        finally:
            self._leaving.set()
            deadline = time.monotonic() + LEAVING_SECONDS
            for thread in self._players.values():
                thread.join(deadline - time.monotonic())

    def _stay_in_lobby(self, stop: Event) -> None:
        self._take_up_matches()  # Unlike a socket's handshake, this says why a token is refused.
        with self.site.open_socket("lobby") as socket:
            self.report(f"Connected to {self.site.url}.")
            self._failures = seq = 0
            ping_at = look_at = time.monotonic()
            while not stop.is_set():
                if time.monotonic() >= look_at:
                    look_at = time.monotonic() + LOOK_SECONDS
                    self._enter_tournaments()
                    self._take_up_matches()
                if time.monotonic() >= ping_at:
                    ping_at = time.monotonic() + PING_SECONDS
                    socket.send(json.dumps({"type": "ping", "seq": seq}))
                try:
                    frame = json.loads(socket.recv(RETRY_SECONDS))
                except TimeoutError:
                    continue
                if frame["type"] == "snapshot":
                    seq = frame["seq"]
                elif frame["type"] == "yours":
                    self._take_up_matches()

    def _take_up_matches(self) -> None:
        self._players = {key: thread for key, thread in self._players.items() if thread.is_alive()}
        matches = {match["id"] for match in self.site.call("lobby/yours")["matches"]}
        for challenge in self.site.call("challenges")["incoming"]:
            path = f"challenges/{challenge['id']}"
            if why := self._why_decline(challenge, len(matches)):
                if self._request(f"{path}/decline", {}) is not None:
                    self.report(f"Declined a challenge to {challenge['game']}: {why}.")
            elif self._request(f"{path}/accept", {}):
                matches.add(challenge["id"])
        for match_id in matches - self._players.keys():
            self._players[match_id] = Thread(target=self._play, args=[match_id], daemon=True)
            self._players[match_id].start()

    def _why_decline(self, challenge: Json, unfinished: int) -> str | None:
        if unfinished >= self.most_matches:
            return "`most_matches` is reached"
        return None if self.wants(challenge) else "`games` or `accept` rules it out"

    def _enter_tournaments(self) -> None:
        if self.tournaments is True:
            listed = [
                each
                for status in ("open", "running")
                for each in self.site.call(f"tournaments?status={status}")["tournaments"]
            ]
            ids: Collection[str] = [each["id"] for each in listed if self.wants(each)]
        else:
            ids = self.tournaments or ()
        for path in (f"tournaments/{quote(each, safe='')}" for each in ids):
            you = self._request(f"{path}/you")
            # One who missed a match is `absent`, and is not paired again without joining anew.
            if not you or you.get("state") not in (None, "absent") or "join" not in you["may"]:
                continue
            if self._request(f"{path}/join", {}):
                self.report(f"Joined {self.site.url}/{path}")

    def _request(self, path: str, body: Json | None = None) -> Json | None:
        """A call whose refusal is reported once, and is no reason to stop."""
        try:
            return self.site.call(path, body)
        except Refused as refusal:
            if (line := f"{path} was refused: {refusal.message}") not in self._refusals:
                self._refusals.add(line)
                self.report(line)
            return None

    def _play(self, match_id: str) -> None:
        def report(line: str) -> None:
            self.report(f"{self.site.url}/matches/{match_id}: {line}")

        connection = MatchConnection(self.site, match_id)
        report("Playing.")
        try:
            BotPlayer(self.make_bot, connection, report, self.decision_seconds).play(self._leaving)
        except (*NETWORK_ERRORS, Refused) as error:
            report(f"The connection was lost: {error}")  # The next look at the lobby resumes it.
        if result := connection.match.get("result"):
            winners = result["winners"]
            summary = "Won" if connection.seat in winners else "Lost" if winners else "No winner"
            report(f"{summary} ({result['reason']}).")
