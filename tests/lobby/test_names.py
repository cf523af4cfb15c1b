# ruff: noqa: E501, RUF001
"""No name reads as another's, as staff or as the computer."""

import json

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from games.engine import Refused
from games.models import Seat
from lobby.accounts.name_conflicts import rename_lookalike_guests
from lobby.models import Player
from tests.lobby.members import PASSWORD, account, begun, browser_of, finished, names_at

pytestmark = pytest.mark.django_db

LIKE_WILLIAM = [
    "William", "wILLIAM", "W i l l i a m", "Wil-liam!", "|William|", "Wi||iam", "Wi11iam", "WiIIiam",
    "Williarn", "Ｗｉｌｌｉａｍ", "Wíllïam", "Wiłłiam", "Will\u200biam", "William\u3164", "William\u2800",
    "Wіllіаm", "Williaм", "WΙLLΙΑΜ", "ᴡɪʟʟɪᴀᴍ", "𝐖𝐢𝐥𝐥𝐢𝐚𝐦", "Ⓦⓘⓛⓛⓘⓐⓜ", "🆆🅸🅻🅻🅸🅰🅼", "William™", "Williamǃ",
    "Wiااiam",
]  # fmt: skip
RESERVED = [
    "Admin", "ADMIN 2", "Аdmіn", "a.d.m.i.n", "Site admin", "TheAdminBob", "[Mod] Bob", "Staff",
    "M0derator", "Siegehall Team", "Computer (hard)",
    "Bot beginner", "Robo (beginner)", "Cоmputer(easy)", "The computer", "System",
    "Former player", "former_pIayer", "Someone who left", "William (bot)", "William [B0T]",
    "Bot (hard)", "Bot hard", "CPU (hard)", "Mods", "4dmin", "$taff", "Open seat", "Invited",
    "Invited, not here yet", "Kept for you",
]  # fmt: skip
BLANK = ["\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\u200d \u034f", "\U000e0041", "\ufe0f"]
REAL = [
    "Émile", "Zoë O’Neill", "Williams", "Badminton", "Stafford", "Modesto", "Владимир", "Αλέξανδρος",
    "李小龍", "さくら", "김민준", "محمد", "علی\u200cرضا", "ශ්\u200dරී", "अर्जुन", "דָּוִד", "สมชาย", "Nguyễn", "🦊",
    "Talbot", "Jan Bot", "Botond", "Hardy", "Ai", "Anna (Berlin)", "Modest", "Sam47", "Open Seattle",
]  # fmt: skip


def register(name, client=None):
    return (client or Client()).post("/account/register", {"username": name, "password": PASSWORD})


@pytest.mark.parametrize("name", LIKE_WILLIAM + RESERVED + BLANK)
def test_a_guest_cannot_have_a_name_that_misleads(name):
    Player.objects.create_user("William")
    with pytest.raises(Refused) as refusal:
        Player.create_guest(name)
    assert refusal.value.code == "bad_name"


def test_real_names_in_any_script_are_kept_as_written():
    Player.objects.create_user("William")
    assert [Player.create_guest(name).name for name in REAL] == REAL


def test_a_guest_cannot_change_to_such_a_name_either():
    account("William")
    client = browser_of(Player.create_guest())
    assert "reads like an account" in client.post("/account/", {"name": "Wi11iam"}).text


def test_an_invented_name_is_no_accounts(monkeypatch):
    account("WilyMason")
    monkeypatch.setattr("lobby.names.invent_name", lambda: "Wily Mason")
    assert Player.create_guest().name.removeprefix("Wily Mason ").isdigit()


def test_a_new_account_cannot_read_as_another_or_as_staff():
    account("William")
    assert "too much like William" in register("Wi11_iam").text
    assert "reserved" in register("Adm1n").text
    with pytest.raises(CommandError, match="too much like"):
        call_command("bot_account", "WiIIiam")
    assert Player.objects.count() == 1


def test_a_new_account_takes_its_name_from_guests_who_are_told():
    guests = [Player.create_guest(name) for name in LIKE_WILLIAM]
    match, first = finished(*guests[:2]), browser_of(guests[0])
    playing = begun(*guests[:2])
    assert register("William", browser_of(guests[1])).status_code == 302
    assert not Player.objects.filter(name__in=LIKE_WILLIAM).exists()
    new = Player.objects.get(pk=guests[0].pk).name
    assert names_at(match)[0] == (LIKE_WILLIAM[0], "", guests[0].pk)
    assert names_at(playing) == [(new, "", guests[0].pk), ("William", "William", guests[1].pk)]
    assert f"you are now {new}" in first.get("/").text
    assert "you are now" not in first.get("/").text


def test_names_from_before_the_rules_keep_accounts_but_not_guests(tmp_path):
    accounts = [{"username": name} for name in ("Bill", "Bi11", "Computer1")]
    guests = [
        {"username": f"guest-{number}", "name": name, "is_guest": True}
        for number, name in enumerate(["Zoë", "Admin", "\u3164", "ВІLL"])
    ]
    rows = [{"model": "lobby.player", "fields": fields} for fields in accounts + guests]
    (dump := tmp_path / "old.json").write_text(json.dumps(rows))
    call_command("loaddata", dump, verbosity=0)
    rename_lookalike_guests()
    kept = Player.objects.filter(lost_name="").order_by("pk")
    assert [str(player) for player in kept] == ["Bill", "Bi11", "Computer1", "Zoë"]
    assert Player.objects.named("bi11").get().username == "Bi11"


def test_a_guest_is_marked_wherever_the_name_is_shown():
    guest, root = Player.create_guest("Zoë"), account("Root", is_staff=True, is_superuser=True)
    match, client = finished(guest, root), browser_of(root)
    said = match.messages.create(room="players", author=guest, text="Hello")
    match.reports.create(reporter=root, player=guest, message=said, reason="other")
    assert client.get(f"/api/v1/matches/{match.id}/chat").json()["messages"][0]["guest"]
    root.blocks.create(blocked=guest)
    for path in ("match", f"match/{match.id}/change"):
        assert "Zoë (guest)" in client.get(f"/admin/games/{path}/").text
    for path in ("message", "report", "block"):
        assert "Zoë (guest)" in client.get(f"/admin/chat/{path}/").text
    assert client.get("/api/v1/blocks").json()["blocks"][0]["guest"]
    guest.delete()
    assert [seat.guest for seat in Seat.objects.all()] == [True, False]
    for path in ("/matches/", "/players/Root"):
        assert client.get(path).text.count("guest-mark") == 1
