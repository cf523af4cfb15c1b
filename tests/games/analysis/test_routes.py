import pytest

from games.analysis.hints import HINTS
from tests.support import ApiError
from tests.support.matches import Duel, barrage, move


def refusal(call, path):
    with pytest.raises(ApiError) as caught:
        call(path)
    return caught.value.code, caught.value.response.json()["message"]


def against_computer(server, game="stratego", **fields):
    person = server.guest()
    match_id = person.create(game, bot="easy", **fields)
    return person, f"matches/{match_id}/hint", person.connect(match_id)


def test_nobody_has_the_chart_before_the_end_and_anybody_after_it(server):
    duel = barrage(server)
    path, stranger = f"matches/{duel.id}/analysis", server.client()
    for client in (*duel.clients, stranger):
        assert refusal(client.get, path)[0] == "not_over"
    duel.first.play(move("A4-A7"))
    points = [{"step": 4, "move": 0, "advantage": 0}, {"step": 5, "move": 1, "advantage": 1}]
    assert stranger.get(path) == {"points": points, "turning_points": [5]}
    assert duel.clients[0].get(path) == stranger.get(path)


def test_an_uploaded_record_has_a_chart(server, shared_data):
    person, data = server.guest(), (shared_data / "stratego/gravon/barrage-24.xml").read_bytes()
    match_id = person.http.post("/api/v1/records", files={"file": data}).json()["id"]
    points = person.get(f"matches/{match_id}/analysis")["points"]
    assert len(points) == person.get(f"matches/{match_id}")["moves"] + 1
    assert points[-1]["advantage"] == 1


def test_a_real_time_game_has_neither_hints_nor_a_chart(server):
    person, path, socket = against_computer(server, "xbattle")
    assert refusal(person.post, path) == ("forbidden", "There are no hints in a real-time game.")
    socket.play({"type": "resign"})
    assert refusal(person.get, path.replace("hint", "analysis"))[0] == "no_analysis"


@pytest.mark.parametrize("game", ["stratego", "cathedral"])
def test_a_hint_can_be_played_and_is_not_played_for_you(server, game):
    person, path, socket = against_computer(server, game)
    for _ in range(2):
        socket.until(lambda _: socket.match["to_act"] == [0])
        hint = person.post(path)
        assert hint["step"] == socket.sync()["step"]
        for action in hint["actions"]:
            socket.play(action)
    socket.play({"type": "resign"})
    assert refusal(person.post, path)[0] == "match_over"


def test_a_hint_is_refused_to_spectators(server):
    _, path, _ = against_computer(server)
    assert "spectators" in refusal(server.guest().post, path)[1]
    assert refusal(server.client().post, path)[0] == "unauthorized"


def test_a_hint_is_refused_against_a_person_even_at_the_same_screen(server):
    duel = Duel(server, "cathedral")
    person = duel.clients[0]
    for match_id in (duel.id, person.create("cathedral", shared_screen=True)):
        assert "against the computer" in refusal(person.post, f"matches/{match_id}/hint")[1]


def test_a_hint_is_refused_in_a_rated_match(server):
    account = server.client(server.manage("bot_account", "Hopeful").strip())
    match_id = account.create("stratego", rated=True)
    assert "rated" in refusal(account.post, f"matches/{match_id}/hint")[1]
    account.post(f"matches/{match_id}/leave")


def test_hints_are_limited_for_each_player(server):
    person = server.guest()
    match_id = person.create("stratego", preset="barrage", bot="easy")
    path = f"matches/{match_id}/hint"
    for _ in range(HINTS.most):
        person.post(path)
    assert refusal(person.post, path)[0] == "rate_limited"
    other, other_path, _ = against_computer(server, preset="barrage")
    assert other.post(other_path)["actions"]
