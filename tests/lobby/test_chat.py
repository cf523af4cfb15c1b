from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Match
from lobby.chat.models import Report
from lobby.models import Player
from tests.lobby.api_client import Person

pytestmark = pytest.mark.django_db


class Table:
    def __init__(self, **fields):
        self.ann, self.bob, self.eve = Person("Ann"), Person("Bob"), Person("Eve")
        self.id = self.ann.create(self.bob, **fields)
        self.chat = f"matches/{self.id}/chat"

    def heard(self, person):
        return [message["text"] for message in person.get(self.chat)["messages"]]


@pytest.fixture
def table():
    return Table()


def test_players_and_spectators_each_have_a_room_until_the_end(table):
    table.ann.post(table.chat, text="Good luck")
    table.eve.post(table.chat, text="The flag is on A1")
    assert table.heard(table.bob) == ["Good luck"]
    assert table.heard(table.eve) == ["The flag is on A1"]
    assert table.bob.refused(table.chat, text="Hm?", room="spectators") == (403, "forbidden")
    assert table.eve.refused(table.chat, text="Psst", room="players") == (403, "forbidden")

    Match.objects.update(status="finished")
    table.bob.post(table.chat, text="So it was", room="spectators")
    assert table.heard(table.ann) == ["Good luck", "The flag is on A1", "So it was"]
    assert table.heard(table.eve) == ["The flag is on A1", "So it was"]


def test_a_player_cannot_reach_a_spectators_message_by_reporting_or_blocking_it(table):
    said = table.eve.post(table.chat, text="The flag is on A1")
    target = {"match": table.id, "message": said["id"]}
    assert table.ann.refused("blocks", **target) == (404, "not_found")
    assert table.ann.refused("reports", **target, reason="abuse") == (404, "not_found")


def test_a_match_without_spectators_has_no_room_for_them_while_it_waits():
    match_id = Person("Ann").create(spectators="none")
    assert Person("Eve").refused(f"matches/{match_id}/chat", text="Hi") == (403, "forbidden")


@pytest.mark.parametrize("text", ["", " \n", "\u200b", "a" * 301, "a\0b", "a" + "\u0321" * 9])
def test_what_is_no_message_is_refused(table, text):
    assert table.ann.refused(table.chat, text=text) == (400, "bad_text")


def test_any_language_is_stored_as_it_was_written(table):
    text = "مرحبا नमस्ते สวัสดีที่นี่ 👩‍👩‍👧 <b>'; --"
    table.ann.post(table.chat, text=f" {text}\n")
    assert table.heard(table.bob) == [text]


def test_a_flood_is_stopped_in_every_match_until_its_window_ends(table, advance_quotas):
    elsewhere = f"matches/{table.ann.create()}/chat"
    for number in range(5):
        table.ann.post(table.chat, text=str(number))
    assert table.ann.refused(elsewhere, text="More") == (429, "rate_limited")
    table.bob.post(table.chat, text="Calm down")
    advance_quotas(11)
    assert table.ann.refused(table.chat, text="4") == (429, "rate_limited")
    table.ann.post(table.chat, text="Sorry")


def test_a_slow_flood_is_stopped_too(table, advance_quotas):
    for number in range(60):
        table.ann.post(table.chat, text=str(number))
        advance_quotas(3)
    advance_quotas(6 * 60)
    assert table.ann.refused(table.chat, text="More") == (429, "rate_limited")
    advance_quotas(2 * 60)
    table.ann.post(table.chat, text="More")


def test_a_refused_message_does_not_count_towards_a_flood(table):
    table.ann.post(table.chat, text="Hi")
    for _ in range(5):
        assert table.ann.refused(table.chat, text="Hi") == (429, "rate_limited")
    table.ann.post(table.chat, text="Hello")


def test_a_muted_player_reads_but_cannot_write(table):
    until = timezone.now() + timedelta(hours=1)
    Player.objects.filter(pk=table.ann.player.pk).update(muted_until=until)
    table.bob.post(table.chat, text="Hello")
    assert table.ann.refused(table.chat, text="Hello") == (403, "muted")
    assert table.heard(table.ann) == ["Hello"]


def test_a_block_hides_someone_from_the_blocker_alone_until_it_is_lifted(table):
    table.bob.post(table.chat, text="Rude")
    block = table.ann.post("blocks", match=table.id, seat=1)
    assert table.ann.post("blocks", match=table.id, seat=1) == block
    assert table.ann.get("blocks")["blocks"] == [{"id": block["id"], "name": "Bob", "guest": True}]
    assert (table.heard(table.ann), table.heard(table.bob)) == ([], ["Rude"])
    table.ann.post(f"blocks/{block['id']}/remove")
    assert table.heard(table.ann) == ["Rude"]


def test_a_block_needs_one_other_person(table):
    assert table.ann.refused("blocks", match=table.id, seat=0) == (400, "bad_request")
    assert table.ann.refused("blocks", match=table.id, seat=7) == (404, "not_found")
    assert table.ann.refused("blocks", player="nobody") == (404, "not_found")
    assert table.ann.refused("blocks", seat=1) == (400, "bad_request")
    assert table.ann.refused(f"blocks/{10**30}/remove") == (404, "not_found")


def test_a_report_is_stored_once_with_its_message(table):
    said = table.bob.post(table.chat, text="Rude")
    for _ in range(2):
        table.ann.post("reports", match=table.id, message=said["id"], reason="abuse", note="See")
    report = Report.objects.get()
    assert (report.reporter, report.player) == (table.ann.player, table.bob.player)
    assert (report.match_id, report.message.text, report.note) == (table.id, "Rude", "See")


def test_reports_are_limited_and_a_repeat_does_not_count(table):
    for number in [0, *range(20), 0]:
        table.ann.post("reports", match=table.id, seat=1, reason="other", note=str(number))
    refusal = table.ann.refused("reports", match=table.id, seat=1, reason="other")
    assert refusal == (429, "rate_limited")


def test_what_a_deleted_player_said_loses_their_name(table):
    table.eve.post(table.chat, text="Bye")
    table.eve.player.delete()
    (message,) = Person("Max").get(table.chat)["messages"]
    assert (message["name"], message["seat"]) == ("Someone who left", None)
