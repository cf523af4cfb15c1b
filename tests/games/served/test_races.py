"""Things that happen at the same moment, or just before a restart."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.support.matches import ADD, BLUE_ARMY, QUICK, RED_ARMY, Duel
from tests.support.processes import wait_until

TAKEBACK = {"type": "offer", "what": "takeback"}


def test_neither_of_two_simultaneous_actions_is_dropped(site):
    duel = Duel(site, "stratego", preset="barrage")
    armies = [{"type": "setup", "pieces": army} for army in (RED_ARMY, BLUE_ARMY)]
    for id, actions in (("setup", armies), ("ready", [{"type": "ready"}] * 2)):
        for socket, action in zip(duel.sockets, actions, strict=True):
            socket.send({"type": "act", "id": id, "action": action})
        assert [s.next("ok", "refused", id=id)["type"] for s in duel.sockets] == ["ok", "ok"]
    assert duel.first.until(lambda s: s.view["phase"] == "battle")


def test_a_move_at_the_deadline_is_either_played_or_lost_on_time(site):
    def move_late(milliseconds):
        duel = Duel(site, clock={"base": 1})
        facts = duel.second.match
        if "result" not in facts:
            left = facts["clock"]["remaining"][0] - (facts["now"] - facts["clock"]["since"])
            time.sleep(max(0, left + milliseconds) / 1000)  # Aims the move; any timing must pass.
        played = duel.first.act(ADD)["type"] == "ok"
        result = duel.first.until(lambda s: s.match.get("result"))
        stored = duel.clients[0].get(f"matches/{duel.id}")["moves"]
        return played, stored, result["winners"], result["reason"]

    with ThreadPoolExecutor(7) as pool:
        for outcome in pool.map(move_late, (-200, -20, -5, -2, 0, 2, 200)):
            assert outcome in [(True, 1, [0], "timeout"), (False, 0, [1], "timeout")]


def test_a_takeback_and_a_bots_unmade_reply_both_outlast_a_kill(make_server):
    server = make_server(**{**QUICK, "SIEGEHALL_LIMIT_BOT_DELAY_SECONDS": 600})
    duel = Duel(server, clock={"base": 600, "increment": 5})
    duel.first.play(ADD)
    duel.second.play({**ADD, "count": 7})
    duel.second.play(TAKEBACK)
    duel.first.play(TAKEBACK)
    person = server.guest()
    against_bot = person.create("nim", bot="easy")
    person.connect(against_bot).play(ADD)

    server.kill()
    server.env["SIEGEHALL_LIMIT_BOT_DELAY_SECONDS"] = "0"
    server.start()
    wait_until(lambda: person.get(f"matches/{against_bot}")["moves"] == 2, "the bot's reply")
    duel.connect()
    assert (duel.first.view["totals"], duel.first.match["clock"]["running"]) == ([1, 0], [1])
    duel.second.play(ADD)
    assert duel.second.view["totals"] == [1, 1]


def test_a_rated_match_has_no_takebacks(site):
    made = site.manage(
        "shell",
        "--no-imports",
        "-c",
        "from lobby.models import Player, Token\n"
        "for name in ('keen', 'strict'): print(Token.issue(Player.objects.create_user(name)))",
    )
    keen, strict = (site.client(token) for token in made.split())
    match_id = keen.create("nim", rated=True)
    strict.join(match_id)
    socket = keen.connect(match_id)
    socket.play(ADD)
    assert "takeback" not in socket.match["proposals"]
    assert socket.act(TAKEBACK).get("code") == "bad_offer"
