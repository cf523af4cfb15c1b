import html
import json
import re
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from games.engine import FULL, Entry, Outcome, Record
from games.engine.arena import play_match
from games.engine.records import read_record, replay, write_record
from games.engine.registry import GAMES, get_game
from games.models import Match
from games.rate_limit import HOUR, Quota
from games.storage import replays
from games.storage.restore import last_step, read_match
from lobby.accounts.name_conflicts import clear_name_for
from lobby.auth import BACKEND
from lobby.history import uploads
from lobby.history.conversion import convert_record
from lobby.models import Player
from lobby.study.archive.checker import Checker
from tests.games.engine.test_record_text import LATIN
from tests.lobby.members import browser_of, finished
from tests.support.studies import barrage_record

pytestmark = pytest.mark.django_db

RESIGNED = Record("stratego", {}, [Entry(1, {"type": "resign"})], players=["Ann", "Bob"])


@pytest.fixture
def send(client, monkeypatch):
    """Posts a file, which is read in this process to save starting another."""
    monkeypatch.setattr(uploads, "_convert_in_subprocess", convert_record)
    return lambda data: client.post("/records/", {"file": SimpleUploadedFile("record", data)})


def as_file(record=RESIGNED, **changes):
    return json.dumps({**write_record(record), **changes}).encode()


def stored(answer):
    assert answer.status_code == 302, answer.context["form"].errors
    return read_match(answer.url.rpartition("/")[2])


@pytest.mark.parametrize("name", list(GAMES))
def test_a_record_of_each_game_imports_and_exports_as_the_same_match(send, name):
    game = get_game(name)
    options = game.configure()
    bots = ["random"] * len(game.seat_names(options))
    _, record = play_match(game, options, bots, 1, max_moves=260, max_seconds=25)
    if not replay(record).outcome:
        record.entries.append(Entry(None, {"type": "end", "reason": "too_long"}, record.ticks))
    table = replay(record)
    match = stored(send(as_file(record)))
    assert (match.outcome, match.moves) == (table.outcome, table.moves)
    assert match.checkpoints.exists() or last_step(match) < 250
    assert replays.frames(match, FULL, last_step(match), 0)["view"] == table.view(FULL)
    told = replays.events(match, FULL)
    match.checkpoints.all().delete()
    assert json.dumps(replays.events(match, FULL)) == json.dumps(told)
    again = read_record(json.dumps(replays.record(match, None)).encode())
    assert (again.entries, again.recorded) == (record.entries, table.outcome)


def test_gravon_files_end_as_the_rules_or_else_the_file_says(send, shared_data):
    for path in sorted((shared_data / "stratego" / "gravon").rglob("*.xml"))[:3]:
        record = read_record(path.read_bytes())
        send(path.read_bytes())
        match = Match.objects.latest("created_at")
        assert match.outcome == (replay(record).outcome or record.recorded)


def test_a_record_as_windows_saves_it_reads_like_the_clean_one(send):
    text = "\n" + json.dumps(write_record(RESIGNED), indent=1).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert stored(send(text.encode(encoding))).outcome == Outcome((0,), "resigned")


def test_names_are_cleaned_like_a_guests(send):
    match = stored(send(as_file(players=["Zoe\u0308\u00a0B", "x" * 99])))
    assert [seat.name for seat in match.seats.all()] == ["Zoë B", "x" * 30]


def test_cathedral_notation_can_be_pasted_in_any_case_and_layout(client, send):
    for text in ("WCAnB7,BABeB1,WIFnF4", "\ufeffwcanb7\r\n\r\nbabeb1\r\nwifnf4\r\n"):
        match = stored(client.post("/records/", {"text": text}))
        assert (match.game, match.moves) == ("cathedral", 3)


def test_each_example_beside_the_form_can_be_pasted(client, send):
    examples = re.findall("<pre>(.*?)</pre>", client.get("/records/").text, re.DOTALL)
    for example in examples:
        answer = client.post("/records/", {"text": html.unescape(example)})
        assert answer.status_code < 400, answer.context["form"].errors
    assert len(examples) == Match.objects.count() == 6


def test_pasted_xml_keeps_its_names_whatever_encoding_it_declares(client, send):
    assert stored(client.post("/records/", {"text": LATIN})).seats.first().name == "Jürgen"


def test_an_upload_is_nobodys_and_is_listed_nowhere(client, send, ann):
    match = stored(send(as_file(players=["Ann", "\0\u202e"])))
    assert list(match.seats.values_list("name", "account", "player")) == [
        ("Red", "", None),
        ("Blue", "", None),
    ]
    for path in ("/matches/", "/matches/?player=Ann", "/players/Ann", "/api/v1/matches"):
        assert match.id not in client.get(path).text


def test_a_record_that_stops_early_has_no_result(send):
    assert stored(send(as_file(log=[]))).outcome == Outcome((), "unfinished")


def test_a_result_that_the_moves_contradict_is_pointed_out(send):
    assert "another result" in send(as_file(result={"winners": [1], "reason": "flag"})).text
    assert Match.objects.get().winners == [0]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "empty"),
        (b"\x89\0\r\n", "not a Siegehall record"),
        (as_file()[:-9], "not valid JSON"),
        (as_file(version=99), "Upgrade"),
        (as_file(game="chess"), "The games are"),
        (as_file(seed="f" * 33), "at most 32"),
        (as_file(log=[{"seat": 7, "action": {"type": "resign"}}]), "seats are 0 to 1"),
        (as_file(result={"winners": [7], "reason": "flag"}), "seats are 0 to 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause_and_nothing_is_kept(send, data, why):
    answer = send(data)
    assert (answer.status_code, Match.objects.count()) == (400, 0)
    assert why in answer.text


def test_a_pasted_record_names_its_bad_move_and_stays_in_the_form(client, send, race):
    moves = [Entry(0, {"type": "add"}), Entry(0, {"type": "subtract"})]
    page = client.post("/records/", {"text": as_file(Record("race", {}, moves)).decode()}).text
    assert "Move 2: " in page
    assert "&quot;subtract&quot;" in page


def test_size_time_and_rate_are_limited(send, race, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_BYTES", 2**20)
    monkeypatch.setattr(uploads, "UPLOADS", Quota("uploads", 1, HOUR))
    monkeypatch.setattr("lobby.history.conversion.CPU_SECONDS", 0)
    assert "at most 1 MiB" in send(b" " * 2**20 + as_file()).text
    assert "to play through" in send(as_file(Record("race", {}, [], ticks=10_000))).text
    assert "1 uploads an hour" in send(as_file()).text


def test_the_api_takes_a_record_only_from_someone_known(client, send, guest):
    def post(caller):
        return caller.post("/api/v1/records", {"file": SimpleUploadedFile("r", as_file())})

    assert post(client).status_code == 401
    assert post(browser_of(guest)).json() == {"id": Match.objects.get().id, "notes": []}


def test_uploads_are_forgotten_after_thirty_days(send, ann, bob):
    played = finished(ann, bob)
    send(as_file())
    Match.objects.update(created_at=timezone.now() - timedelta(days=31))
    recent = stored(send(as_file()))
    uploads.forget_old_uploads()
    assert set(Match.objects.all()) == {played, recent}


def test_notation_saved_as_utf_16_is_refused_with_that_cause(send):
    assert "saved as UTF-16" in send("WCAnE5, BINnA3".encode("utf-16")).text


@pytest.mark.parametrize("name", ["W1lliam", "Admin", "Computer (hard)", "Former player", "\u3164"])
def test_a_name_in_a_file_cannot_read_as_someone_elses(send, name):
    Player.objects.create_user("William")
    seats = stored(send(as_file(players=[name, "Émile"]))).seats.all()
    assert [(seat.name, seat.guest) for seat in seats] == [("Red", False), ("Émile", False)]


def test_a_name_in_a_file_gives_way_to_a_later_account(send):
    match = stored(send(as_file()))
    clear_name_for(Player.objects.create_user("B0b"))
    assert [seat.name for seat in read_match(match.id).seats.all()] == ["Ann", "Blue"]


def test_an_overlong_record_is_refused_unread(client, limits, monkeypatch):
    limits(match_moves=3, match_orders=6, setup_actions=1)
    monkeypatch.setattr(uploads, "_convert_in_subprocess", lambda _: pytest.fail("It was read"))
    client.force_login(Player.create_guest(), BACKEND)
    for data in (
        as_file(Record("stratego", {}, RESIGNED.entries * 5)),
        as_file(Record("xbattle", {}, RESIGNED.entries * 8)),
        b"#X38FA11 Stratego-Notation v2\n" + b"A4-A5\n" * 8,
    ):
        answer = client.post("/api/v1/records", {"file": SimpleUploadedFile("record", data)})
        assert (answer.status_code, answer.json()["code"]) == (413, "too_large")
        assert "A match may have 3 moves" in client.post("/records/", {"text": data.decode()}).text
        packed = SimpleNamespace(name="record", read=lambda data=data: data)
        assert "A match may have 3 moves" in Checker().check(packed, None).remarks[0]


def test_a_record_may_be_as_long_as_a_match_and_no_longer(send, race, limits):
    limits(match_moves=2, match_seconds=5)
    assert stored(send(as_file(barrage_record("E4-E5 F7-F6")))).moves == 2
    assert "may have 2 moves" in send(as_file(barrage_record("E4-E5 F7-F6 E5-F5"))).text
    assert "may last 5 seconds" in send(as_file(Record("race", {}, [], ticks=1_000_000))).text
