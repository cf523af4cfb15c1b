"""The small live boards."""

import json
from types import SimpleNamespace

import pytest

from games.engine import FAIR
from games.engine.parts import run_whole
from games.engine.patch import merge
from games.models import Checkpoint
from games.storage.commit import Committer
from games.storage.match_log import MatchLog
from games.storage.restore import read_match
from games.storage.writes import Schedule
from lobby.boards import follow
from tests.lobby.api_client import Person
from tests.support.matches import ADD, barrage, move


def test_a_small_board_follows_the_fair_view_and_is_no_spectator(server):
    duel, hidden = barrage(server), barrage(server, listed=False)
    wall = server.client().open("/ws/v1/lobby")
    wall.until(lambda s: duel.id in "".join(s.texts))
    wall.send({"type": "watch", "ids": [hidden.id, duel.id]})
    first = wall.next("board")["view"]
    duel.first.play(move("E4-E5"))
    view = merge(first, wall.next("board")["patch"])
    assert view == server.client().get(f"matches/{duel.id}/preview")["view"] != first
    assert "marshal" not in json.dumps(view["board"])
    assert hidden.id not in "".join(wall.texts)
    assert duel.first.sync()["match"]["watching"] == 0


def test_too_many_boards_are_refused(server):
    wall = server.client().open("/ws/v1/lobby")
    wall.send({"type": "watch", "ids": list("abcdefghijklm")})
    assert "at most 12" in wall.next("refused")["message"]


@pytest.mark.django_db(transaction=True)
def test_a_real_time_board_keeps_up_across_orders_and_checkpoints(race):
    match_id = Person("Ann").create(Person("Bob"), game="race")
    writer = SimpleNamespace(store=lambda write: Committer().commit([write], may_wait=True))
    log, boards, view = MatchLog(read_match(match_id), 0, writer), {}, None
    for ticks in (0, 3, 0, 450, 1, 0):
        for _ in range(ticks):
            run_whole(log.tick_in_parts())
        log.append(0, ADD, "", log.table.apply(0, ADD))
        assert log.store(Schedule(needs_host=True), progress=None) == [None]
        boards, _ = follow(boards, [match_id])
        board = boards[match_id]
        view = merge(view, json.loads(board.patch_frame)["patch"]) if view else board.view
        assert view == json.loads(board.full_frame)["view"] == log.table.view(FAIR)
    assert Checkpoint.objects.exists()
    assert not follow(boards, [match_id])[0][match_id].patch_frame


@pytest.mark.django_db
@pytest.mark.parametrize("terms", [{"listed": False}, {"spectators": "none"}])
def test_a_private_match_has_no_small_board(terms):
    assert follow({}, [Person("Ann").create(Person("Bob"), **terms)])[0] == {}
