import json
import random
from functools import reduce

import pytest
from django.utils import translation

from games.engine import Text
from lobby.feed import ROW_KEYS, Feed, Reading
from lobby.list_changes import pieces
from lobby.listing import Hidden


def lists_with(socket, name, match_id):
    while True:
        lists = socket.next("snapshot")
        if any(row["id"] == match_id for row in lists[name]):
            return lists


def test_a_match_moves_from_the_open_seats_to_the_live_list(server):
    watcher = server.client().open("/ws/v1/lobby")
    match_id = server.guest().create()
    lists_with(watcher, "open", match_id)
    server.guest().join(match_id)
    assert match_id not in str(lists_with(watcher, "live", match_id)["open"])


def test_only_its_players_hear_of_an_unlisted_match(server):
    ann = server.guest()
    own, stranger = ann.open("/ws/v1/lobby"), server.guest().open("/ws/v1/lobby")
    own.next("snapshot")
    hidden = ann.create(listed=False)
    own.next("yours")
    assert [row["id"] for row in ann.get("lobby/yours")["matches"]] == [hidden]
    lists_with(stranger, "open", ann.create())
    assert hidden not in "".join(stranger.texts)
    assert {frame["type"] for frame in stranger.frames} == {"snapshot"}


def test_the_lobby_refuses_anything_but_a_ping(server):
    socket = server.client().open("/ws/v1/lobby")
    socket.send({"type": "act"})
    assert socket.next("refused")["code"] == "bad_message"
    socket.send({"type": "ping", "seq": 0})
    assert socket.next("pong")


def joined(old, changed):
    """A list made from an update's pieces, as docs/api.md says."""
    rows = []
    for piece in changed:
        rows += old[slice(*piece)] if isinstance(piece, list) else [{**(old or [{}])[0], **piece}]
    return rows


def updated(lists, update):
    changed = {name: joined(lists[name], update[name]) for name in ROW_KEYS if name in update}
    return {**lists, **update, **changed, "type": "snapshot"}


@pytest.mark.parametrize("seed", range(20))
def test_the_pieces_of_a_list_make_it_whole(seed):
    rng = random.Random(seed)
    old, new = (
        [{"id": n, "clock": rng.choice([None, 5])} for n in rng.sample(range(9), rng.randrange(9))]
        for _ in range(2)
    )
    assert joined(old, pieces(old, new, "id")) == new


def test_one_more_row_costs_only_what_sets_it_apart():
    old = [{"id": n, "game": "nim"} for n in range(40)]
    assert pieces(old, [{"id": 40, "game": "nim"}, *old[:-1]], "id") == [{"id": 40}, [0, 39]]


def test_patches_give_the_same_lists_as_snapshots(server):
    patched = server.client().open("/ws/v1/lobby?patches=true")
    lists = patched.next("snapshot")
    whole = server.guest().open("/ws/v1/lobby")
    match_id = server.guest().create()
    lists_with(whole, "open", match_id)
    server.guest().join(match_id)
    expected = lists_with(whole, "live", match_id)
    while lists["seq"] < expected["seq"]:
        lists = updated(lists, patched.next("update"))
    assert lists == expected


class Watcher:
    wants_patches = True

    def __init__(self, player_id, language):
        self.player_id, self.language, self.outbox, self.frames = player_id, language, self, []

    def put(self, text, seq=None):
        self.frames.append(json.loads(text))


def test_each_watcher_s_patches_are_in_their_language_and_respect_their_blocks(monkeypatch):
    monkeypatch.setattr(translation, "gettext", lambda _: translation.get_language())
    feed, watchers = Feed(), [Watcher(1, "en"), Watcher(2, "nl"), Watcher(3, "nl")]
    feed._watchers = dict.fromkeys(watchers)
    rows = [{"id": name, "rules": Text("Custom")} for name in "abc"]
    for count, hidden in ((0, "b"), (2, "b"), (3, "a")):
        lists = {"open": rows[:count], "live": [], "online": []}
        feed._broadcast(watchers, Reading(lists, {}, {3: Hidden(match_ids=frozenset(hidden))}))
    english, dutch, blocking = (watcher.frames for watcher in watchers)
    for frames, language in ((english, "en"), (dutch, "nl")):
        assert reduce(updated, frames)["open"] == [{**row, "rules": language} for row in rows]
    assert [(frame["type"], [row["id"] for row in frame["open"]]) for frame in blocking[1:]] == [
        ("update", ["a"]),
        ("snapshot", ["b", "c"]),
    ]
