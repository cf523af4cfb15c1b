"""Plays Stratego at random against all comers: SIEGEHALL_TOKEN=... python bot.py SITE_URL"""

import json
import os
import random
import sys
from contextlib import suppress
from threading import Thread
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect

SITE = sys.argv[1].rstrip("/")
HEADERS = {"Authorization": f"Bearer {os.environ['SIEGEHALL_TOKEN']}"}


def choose(view, seat):
    if view["phase"] == "battle":
        source, targets = random.choice(list(view["legal"].items()))
        return {"type": "move", "from": source, "to": random.choice(targets)}
    army = [rank for rank, count in view["army"].items() for _ in range(count)]
    home = [f"{file}{row + 6 * seat}" for file in "ABCDEFGHIJ" for row in (1, 2, 3, 4)]
    setup = {"type": "setup", "pieces": dict(zip(random.sample(home, 40), army, strict=False))}
    return setup if view["placed"][seat] < len(army) else {"type": "ready"}


def call(method, route):
    return json.load(urlopen(Request(f"{SITE}/api/v1/{route}", headers=HEADERS, method=method)))


def frames(route):
    with connect(f"ws{SITE.removeprefix('http')}/ws/v1/{route}", additional_headers=HEADERS) as ws:
        for frame in map(json.loads, ws):
            if frame["type"] in ("snapshot", "update"):  # The server drops a silent reader.
                ws.send(json.dumps({"type": "ping", "seq": frame["seq"]}))
            yield frame, ws


def merge(old, patch):
    new = old | {k: merge(old.get(k, {}), v) if type(v) is dict else v for k, v in patch.items()}
    return {key: value for key, value in new.items() if value is not None}


def play(match_id):
    unanswered = False
    for frame, ws in frames(f"matches/{match_id}"):
        if frame["type"] == "snapshot":
            seat, view, match = frame["seat"], frame["view"], frame["match"]
        view, match = merge(view, frame.get("patch", {})), merge(match, frame.get("match", {}))
        if "result" in match or frame["type"] == "refused":
            print(match_id, match.get("result", frame), flush=True)
            return
        unanswered = unanswered and frame["type"] != "ok"
        if seat in match["to_act"] and not unanswered:
            act = {"type": "act", "id": os.urandom(8).hex(), "action": choose(view, seat)}
            ws.send(json.dumps(act))
            unanswered = True


joined = set()
for _ in (frame for frame, _ in frames("lobby") if frame["type"] == "yours"):
    for match in call("GET", "challenges")["incoming"]:
        answer = "accept" if match["game"] == "stratego" else "decline"
        with suppress(HTTPError):  # It may just have been withdrawn.
            call("POST", f"challenges/{match['id']}/{answer}")
    for match_id in {match["id"] for match in call("GET", "lobby/yours")["matches"]} - joined:
        joined.add(match_id)
        Thread(target=play, args=[match_id], daemon=True).start()
