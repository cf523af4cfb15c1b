"""Runs a user's bot in a process of its own, where it cannot hang, crash or read the arena.

The other end is `bot_worker`. They exchange lines of JSON, so a bot sees what a site would send.
"""

import atexit
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from games.engine.bot import Bot, Situation
from games.engine.bot_faults import BotFailed, too_slow
from games.engine.values import Json

DECISION_SECONDS = 10.0
LOADING_SECONDS = 60.0
GRACE_SECONDS = 2.0
"""After a limit, how long the worker has to report where the bot is stuck."""


def is_own_bot(name: str) -> bool:
    return ":" in name or name.endswith(".py")


class BotProcess:
    """A process that has loaded `file.py:Class`. Raises `BotFailed` if that cannot be done."""

    def __init__(self, name: str) -> None:
        file, _, class_name = name.rpartition(":")
        if not file.endswith(".py") or not class_name.isidentifier():
            raise BotFailed("Name a bot of your own by its file and class, as in mine.py:Mine.")
        if not Path(file).is_file():
            raise BotFailed(f"There is no file {file}.")
        # With -P, the user's folder cannot shadow the modules that the worker starts with.
        command = [sys.executable, "-P", "-m", "games.engine.bot_worker"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._read_answers, daemon=True).start()
        atexit.register(self.close)
        try:
            loaded = self.ask({"file": file, "class": class_name}, LOADING_SECONDS)
        except BotFailed:
            self.close()
            raise
        self.pace: float = loaded["pace"]

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def _read_answers(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._answers.put(line)
        self._answers.put(b"")

    def ask(self, request: Json, seconds: float) -> Json:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # The answer tells of a process that has ended.
            self._process.stdin.write(json.dumps({**request, "seconds": seconds}).encode() + b"\n")
            self._process.stdin.flush()
        try:
            line = self._answers.get(timeout=seconds + GRACE_SECONDS)
        except Empty:
            line = b'{"stuck": ""}'
        if not line:
            self.close()
            raise BotFailed(f"Its process ended with status {self._process.returncode}.")
        answer: Json = json.loads(line)
        if "stuck" in answer:
            self.close()
            raise too_slow(seconds, answer["stuck"])
        if "error" in answer:
            raise BotFailed(answer["error"])
        return answer

    def close(self) -> None:
        assert self._process.stdin
        atexit.unregister(self.close)
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):  # It ends itself when its input does.
            self._process.wait(GRACE_SECONDS)
        self._process.kill()
        self._process.wait()


_processes: dict[str, BotProcess] = {}


def process_for(name: str) -> BotProcess:
    """One process serves all of a bot's matches, until it stalls or dies."""
    if name not in _processes or not _processes[name].alive:
        _processes[name] = BotProcess(name)
    return _processes[name]


class OwnBot(Bot):
    """Stands in for `file.py:Class` for one match. Each seat gets a new instance of the class."""

    def __init__(self, name: str, seconds: float) -> None:
        self._process, self._seconds = process_for(name), seconds
        self.pace = self._process.pace
        self._events_sent: dict[int, int] = {}

    def decide(self, situation: Situation) -> list[Json]:
        sent = self._events_sent.get(situation.seat)
        self._events_sent[situation.seat] = len(situation.events)
        news = {**vars(situation), "events": situation.events[sent:]}
        answer = self._process.ask({"situation": news, "new_match": sent is None}, self._seconds)
        actions: list[Json] = answer["actions"]
        return actions
