import subprocess
import sys
from contextlib import contextmanager

from tests.support import ROOT, wait_until
from tests.support.matches import RED_ARMY


@contextmanager
def example_bot(server, token):
    command = [sys.executable, ROOT / "examples" / "bot.py", server.url]
    with subprocess.Popen(command, env={"SIEGEHALL_TOKEN": token}, stdout=subprocess.PIPE) as bot:
        try:
            yield bot
        finally:
            bot.kill()


def play_on(socket, until):
    while not until():
        source, targets = next(iter(socket.view["legal"].items()))
        socket.play({"type": "move", "from": source, "to": targets[0]})
        socket.until(lambda _: "legal" in socket.view or "result" in socket.match)


def test_the_example_bot_accepts_a_challenge_and_plays_it_out_across_a_restart(server):
    token = server.manage("bot_account", "Robby").strip()
    person = server.guest()
    rules = {"game": "stratego", "preset": "barrage", "options": {"quiet_limit": 30}}

    with example_bot(server, token):
        wait_until(
            lambda: "Robby" in [each["name"] for each in person.get("lobby/online")["online"]]
        )
        unwanted = person.post("challenges", to="Robby", game="cathedral")["id"]
        socket = person.connect(person.post("challenges", to="Robby", **rules)["id"])
        socket.until(lambda _: socket.view["ready"][1])
        assert person.get(f"matches/{unwanted}")["status"] == "aborted"

    with example_bot(server, token) as bot:
        socket.play({"type": "setup", "pieces": RED_ARMY})
        socket.play({"type": "ready"})
        play_on(socket, until=lambda: "result" in socket.match)
        reason = socket.match["result"]["reason"]
        assert reason in ("flag", "no_moves", "stalemate", "quiet")
        assert any(event["type"] == "move" and event["seat"] == 1 for event in socket.events)
        assert reason.encode() in bot.stdout.readline()
