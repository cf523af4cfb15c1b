"""The process that `bot_process` starts. It loads a user's bot, and answers for it."""

import json
import os
import signal
import sys
import threading
import traceback
from dataclasses import dataclass, field
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TextIO

from games.engine.bot import Bot, Situation
from games.engine.bot_faults import JSON_ERRORS, BotFailed, not_json, pace_of, where_is
from games.engine.values import Json

OWN_FILES = (__file__, "<frozen ")
"""Frames in these files are left out of what a bot's author is shown."""


@dataclass
class Seat:
    bot: Bot
    events: list[Json] = field(default_factory=list)
    memory: dict[str, Any] = field(default_factory=dict)


class Worker:
    def __init__(self) -> None:
        self._bot_class: type[Bot]
        self._seats: dict[int, Seat] = {}

    def answer(self, request: Json) -> Json:
        if "file" in request:
            self._bot_class = _load(Path(request["file"]), request["class"])
            return {"pace": pace_of(self._bot_class())}
        situation = Situation(**request["situation"])
        if request["new_match"]:
            self._seats[situation.seat] = Seat(self._bot_class())
        seat = self._seats[situation.seat]
        seat.events += situation.events
        situation.events, situation.memory = list(seat.events), seat.memory
        actions = seat.bot.decide(situation)
        seat.memory = situation.memory
        return {"actions": actions}


def _load(file: Path, class_name: str) -> type[Bot]:
    """Import the file as `python file.py` would find its neighbours, but not as `__main__`."""
    sys.path.insert(0, str(file.resolve().parent))
    name = f"own_{file.stem}" if file.stem in sys.modules else file.stem
    spec = spec_from_file_location(name, file)
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    found = getattr(module, class_name, None)
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise BotFailed(f"{file} has no class {class_name} that inherits from siegehall.Bot.")
    return found


def _reply_to(request: Json, worker: Worker) -> str:
    try:
        answer = worker.answer(request)
    except BotFailed as failure:
        answer = {"error": str(failure)}
    except (Exception, SystemExit) as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [f for f in report.stack if not f.filename.startswith(OWN_FILES)]
        answer = {"error": "".join(report.format()).rstrip()}
    try:
        return json.dumps(answer)
    except JSON_ERRORS as error:
        return json.dumps({"error": str(not_json(error))})


def _serve(
    requests: TextIO, replies: TextIO, to_bot: SimpleQueue[Json], from_bot: SimpleQueue[str]
) -> None:
    """Pass each request to the bot's thread, and reply with its answer or with where it is."""
    try:
        for line in requests:
            request = json.loads(line)
            to_bot.put(request)
            try:
                reply = from_bot.get(timeout=request["seconds"])
            except Empty:
                reply = json.dumps({"stuck": where_is(threading.main_thread(), below=__file__)})
            print(reply, file=replies, flush=True)
    finally:
        os._exit(0)  # The arena has gone, and the bot may be in an endless loop.


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the arena, which then ends this.
    # The pipes are kept from the bot: it reads nothing, and what it prints goes to stderr.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    to_bot: SimpleQueue[Json] = SimpleQueue()
    from_bot: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_serve, args=(requests, replies, to_bot, from_bot), daemon=True).start()
    worker = Worker()
    while True:
        from_bot.put(_reply_to(to_bot.get(), worker))


if __name__ == "__main__":
    main()
