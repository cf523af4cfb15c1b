"""`siegehall ucc_seat` against a real server."""

import subprocess
import sys

import pytest

from games.engine import Situation
from games.stratego.ucc.protocol import REFEREE_RULES
from tests.games.stratego.diagrams import GAME, RED, full_draft, move, new_table
from tests.support.processes import PATIENCE, SIEGEHALL, run_siegehall, site_env
from tests.support.server import RAISED_LIMITS

OUR_PROGRAM = [*SIEGEHALL, "ucc", "--bot", "medium", "--seed", "1"]
SHUTTLER = """
import sys
input()
print("967B669999", "6724898974", "BB31555583", "FB8sB479B8", sep="\\n", flush=True)
for answer in sys.argv[1:]:
    for _ in range(11):
        input()
    print(answer, flush=True)
    print("heard", input(), file=sys.stderr)
"""


@pytest.fixture
def seat():
    """Starts the adapter."""
    started = []

    def start(token, *args):
        command, env = [*SIEGEHALL, "ucc_seat", *args], site_env(SIEGEHALL_TOKEN=token)
        pipe = subprocess.PIPE
        started.append(subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, text=True))
        return started[-1]

    yield start
    for adapter in started:
        adapter.kill()
        adapter.communicate()


def play_aimlessly(socket, until):
    def due(_):
        ready = socket.view["ready"][socket.seat]
        return socket.match["status"] == "playing" and (not ready or "legal" in socket.view)

    while socket.until(lambda _: until(socket) or due(socket), PATIENCE) and not until(socket):
        situation = Situation(socket.seat, {}, socket.view, [], socket.view["moves"])
        for action in GAME.bots()["random"].decide(situation):
            socket.play(action)


def is_over(socket):
    return "result" in socket.match


def test_our_own_program_takes_up_a_challenge_and_wins_through_a_restart(make_server, seat):
    server = make_server(**RAISED_LIMITS)
    token, person = server.manage("bot_account", "Robo").strip(), server.guest()
    match_id = person.post("challenges", to="Robo", game="stratego", options=REFEREE_RULES)["id"]
    socket = person.connect(match_id)
    adapter = seat(token, f"{server.url}/matches/{match_id}", "--", *OUR_PROGRAM)
    play_aimlessly(socket, lambda _: socket.view["moves"] > 10)
    server.restart()
    socket = person.connect(match_id)
    play_aimlessly(socket, is_over)
    output, errors = adapter.communicate(timeout=PATIENCE)
    assert (adapter.returncode, errors) == (0, "")
    assert socket.match["result"]["winners"] == [1]
    assert output.splitlines()[-1] == f"Won ({socket.match['result']['reason']})."


def test_a_barred_repetition_is_replaced_and_an_illegal_move_resigns(server, seat):
    person = server.guest()
    match_id = person.create()
    socket = person.connect(match_id)
    answers = ["4 6 UP", "4 5 DOWN"] * 2 + ["0 9 UP"]
    program = [sys.executable, "-c", SHUTTLER, *answers]
    adapter = seat(server.guest().token, f"{server.url}/matches/{match_id}", "--", *program)
    socket.until(lambda _: socket.match["status"] == "playing", PATIENCE)
    socket.play({"type": "setup", "pieces": full_draft(new_table(), RED)})
    socket.play({"type": "ready"})
    for step in ("J4-J5", "I4-I5", "B4-B5", "A4-A5", "J3-J4"):
        socket.until(lambda _: "legal" in socket.view, PATIENCE)
        socket.play(move(*step.split("-")))
    _, errors = adapter.communicate(timeout=PATIENCE)
    assert adapter.returncode == 1
    assert errors.count("heard 4 6 UP OK") == 2
    assert errors.count("heard 4 5 DOWN OK") == errors.count("instead.") == 1
    assert "A flag never moves. The match was resigned." in errors
    assert person.get(f"matches/{match_id}")["result"] == {"winners": [0], "reason": "resigned"}


def test_a_program_that_hangs_resigns_the_match_that_was_opened_for_it(server, seat):
    program = [sys.executable, "-c", "input(); input()"]
    robot = server.guest()
    adapter = seat(robot.token, server.url, "--against", "easy", "--patience", "1", "--", *program)
    output, errors = adapter.communicate(timeout=PATIENCE)
    match = robot.get(f"matches/{output.split('/')[-1].strip()}")
    assert "no answer in 1 s" in errors
    assert REFEREE_RULES.items() <= match["options"].items()
    assert match["result"]["reason"] == "resigned"


def test_a_match_that_the_protocol_cannot_express_is_left_open(server):
    person = server.guest()
    match_id = person.create(preset="barrage")
    url, token = f"{server.url}/matches/{match_id}", server.guest().token
    done = run_siegehall("ucc_seat", url, "--", sys.executable, "-V", SIEGEHALL_TOKEN=token)
    assert "needs Stratego with the classic army" in done.stderr
    assert person.get(f"matches/{match_id}")["status"] == "waiting"


@pytest.mark.parametrize(
    ("token", "program", "cause"),
    [("", sys.executable, "Set SIEGEHALL_TOKEN"), ("x", "./no-such-program", "Cannot run")],
)
def test_a_missing_token_or_program_is_named(server, token, program, cause):
    done = run_siegehall("ucc_seat", server.url, program, SIEGEHALL_TOKEN=token)
    assert done.returncode == 1
    assert cause in done.stderr
