"""Finished matches for the analysis board's tests."""

import json
from itertools import cycle, islice

from games.analysis import advice
from games.analysis.study import Study
from games.engine import Entry, Record
from games.engine.records import write_record
from games.engine.registry import get_game
from tests.support.matches import BLUE_ARMY, RED_ARMY, move

SPARED_MARSHAL = "E4-E5 F7-F6 E5-F5 J7-J6 F5-F6 D8-E8 A4-A5 E8-F8 A5-A4 F8-F7 A4-A5 J6-J7"
"""On the last move, Blue's spy could have taken the marshal that it knows to be on F6."""
SETUP_STEPS = 4


def barrage_record(moves=SPARED_MARSHAL, red=RED_ARMY, blue=BLUE_ARMY, **options):
    """Blue resigns after these moves."""
    setup = [
        Entry(seat, action)
        for seat, army in enumerate((red, blue))
        for action in ({"type": "setup", "pieces": army}, {"type": "ready"})
    ]
    played = [Entry(number % 2, move(text)) for number, text in enumerate(moves.split())]
    rules = get_game("stratego").configure("barrage", options).model_dump(mode="json")
    entries = [*setup, *played, Entry(1, {"type": "resign"})]
    return Record("stratego", rules, entries, players=["Ann", "Bob"])


def endless_record(moves):
    """Each side walks a piece to and fro for so many moves, under rules that allow it."""
    to_and_fro = islice(cycle(("E4-E5", "F7-F6", "E5-E4", "F6-F7")), moves)
    return barrage_record(" ".join(to_and_fro), shuttle_limit=0, chase_rule=False, quiet_limit=0)


def place(name):
    return {"type": "place", "building": name[:2], "facing": name[2], "square": name[3:]}


def study_of(record):
    return Study(get_game(record.game), record)


def judge(study, seat):
    done, total = [], None
    while len(done) != total:
        more, total = advice.review_slice(study, seat, len(done))
        done += more
    return done


def review(study, seat):
    return advice.summarise(judge(study, seat))


def as_file(record):
    return json.dumps(write_record(record)).encode()


def upload(server, record):
    """The id of the record as a match on a running server."""
    guest = server.guest()
    answer = guest.http.post("/api/v1/records", files={"file": as_file(record)}, timeout=60)
    return answer.json()["id"]
