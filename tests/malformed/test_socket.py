import json
import random

import pytest

from games.engine import Situation
from games.engine.registry import GAMES, get_game
from tests.malformed.damage import damage_bytes, damage_json
from tests.support.matches import Duel

ROUNDS = 25
TRIES = 12
OTHER_MESSAGES = [
    {"type": "ping", "seq": 1, "lag": 20},
    {"type": "signal", "data": {"x": 1, "y": [2]}, "seat": 0},
    {"type": "act", "id": "offer", "action": {"type": "decline", "what": "draw"}, "seat": 0},
]


@pytest.mark.parametrize("name", list(GAMES))
def test_damaged_messages_never_break_a_match(server, name):
    game, dice, logged = get_game(name), random.Random(name), len(server.log)
    duel = Duel(server, name)
    if game.realtime:
        duel.running()
    for number in range(ROUNDS):
        duel.first.sync()
        if not duel.first.match["to_act"]:
            break
        socket = duel.sockets[dice.choice(duel.first.match["to_act"])]
        socket.sync()
        situation = Situation(socket.seat, socket.match["options"], socket.view, [], number)
        actions = game.bots()["random"].decide(situation)
        for attempt in range(TRIES):
            good = [{"type": "act", "id": f"{number}.{attempt}", "action": a} for a in actions]
            message = dice.choice(good * 6 + OTHER_MESSAGES)
            socket.send(json.dumps(damage_json(dice, message)))
            socket.send(damage_bytes(dice, json.dumps(message).encode()).decode("latin-1"))
        for action in actions:
            socket.act(action)
    duel.first.act({"type": "resign"})
    assert duel.second.until(lambda s: s.match.get("result"))["reason"] != "fault"
    codes = {frame.get("code") for socket in duel.sockets for frame in socket.frames}
    assert "bad_message" in codes
    assert "fault" not in codes
    assert "Traceback" not in server.log[logged:]
