"""How much a tournament's page is sent, and how often."""

import asyncio
from types import SimpleNamespace

import orjson

from games.engine.patch import diff
from lobby.tournament_pages import feed, reading
from lobby.tournament_pages.reading import Reading
from lobby.tournaments.changes import find
from tests.lobby.tournaments.cups import Cup


def test_a_result_changes_only_its_own_pairing_and_the_standings(site):
    cup = Cup(players=8, rounds=3)
    cup.play_round()
    pairing = cup.pairing_of("Ann")
    before = reading.read(find(cup.id)).facts
    cup.win("Ann")
    patch = diff(before, reading.read(find(cup.id)).facts)
    assert patch.keys() == {"version", "standings", "pairings"}
    assert patch["pairings"].keys() == {str(pairing["id"])}
    assert b"Ann" not in orjson.dumps(patch)


def test_an_arenas_page_drops_old_pairings_but_none_that_is_in_play(site, monkeypatch, later):
    monkeypatch.setattr(reading, "ARENA_BATCHES", 2)
    monkeypatch.setattr(reading, "LATEST_MARKS", 3)
    cup = Cup("arena", players=4)
    playing = {str(each["id"]) for each in cup.in_play() if "Ann" not in each["players"]}
    for _ in range(4):
        cup.win("Ann")
        later(seconds=30)
    assert len(cup.pairings()) == 6
    facts = reading.read(find(cup.id)).facts
    assert len(facts["pairings"]) == 3 and playing < facts["pairings"].keys()
    leader = next(iter(facts["standings"].values()))
    assert (leader["points"], leader["marks"]) == (4, ["win"] * 3)


class Viewer:
    player_id, language = None, "en"

    def __init__(self):
        self.frames = []
        self.outbox = SimpleNamespace(put=lambda text, seq=None: self.frames.append(text))


def test_a_crowd_shares_one_reading_and_large_updates_come_less_often(monkeypatch):
    crowd, followed = [Viewer() for _ in range(200)], feed.TournamentFeed("cup")
    notes = ["", "a", "b" * 20_000]
    readings = iter(Reading(number, {"note": note}, {}) for number, note in enumerate(notes))
    pauses = []

    async def pause(seconds):
        pauses.append(seconds)
        followed.hear({"id": "cup"})
        if len(pauses) == len(notes):
            followed.viewers.clear()

    monkeypatch.setattr(followed, "read", lambda _: next(readings))
    monkeypatch.setattr(asyncio, "sleep", pause)
    for viewer in crowd:
        followed.add(viewer)
    asyncio.run(followed.follow())
    assert [round(seconds, 1) for seconds in pauses] == [0.5, 0.5, 4.0]
    for viewer in crowd:
        kinds = [orjson.loads(text)["type"] for text in viewer.frames]
        assert kinds == ["you", "snapshot", "update", "update"]
