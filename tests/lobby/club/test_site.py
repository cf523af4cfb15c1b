"""The site's settings: changing them, and what follows from each."""

import pytest
from django.core.management import CommandError

from lobby.chat import rooms
from lobby.club.models import HousePreset
from lobby.club.site import Site, change_site, current_site, refresh
from lobby.pairing.abandoned_seats import clear_abandoned_seats
from tests.lobby.api_client import Person
from tests.lobby.members import account, browser_of, finished

ADMIN_PAGE = "/admin/club/sitesettings/"
DEFAULTS = """\
name=Siegehall
logo=
accent=
welcome=
notice=
games=stratego,cathedral,xbattle,rampart
access=open
organisers=accounts
chosen_organisers=
chat=on
"""


def test_a_site_that_sets_nothing_has_the_defaults(command):
    assert command("site") == DEFAULTS
    assert refresh() == Site()


def test_the_command_changes_only_what_it_is_given_and_an_empty_value_undoes_it(command, ann):
    changes = ["name=Oak = Club", "accent=#0AF", "games=Rampart, stratego", "chat=off"]
    changes += ["organisers=chosen", "chosen_organisers=ann", "notice=Shut", "welcome=Hi\nall"]
    command("site", *changes)
    shown = command("site", "access=invite")
    site = current_site()
    assert (site.name, site.accent, site.games) == (
        "Oak = Club",
        "#00aaff",
        ("stratego", "rampart"),
    )
    assert (site.chat, site.chosen_organisers, site.welcome) == (False, {ann.pk}, "Hi\nall")
    assert "access=invite\n" in shown and "chosen_organisers=Ann\n" in shown
    undone = (change.split("=")[0] + "=" for change in changes)
    assert command("site", "access=open", *undone) == DEFAULTS


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ("colour=red", "no setting 'colour'"),
        ("access", "access=VALUE"),
        ("access=", "one of open, invite, members"),
        ("access=closed", "one of open, invite, members"),
        ("chat=maybe", "one of on, off"),
        ("accent=red;}", "hexadecimal"),
        ("games=chess", "games: .*chess"),
        ("name=" + "x" * 41, "at most 40"),
        ("name=a\x1bb", "control characters"),
        ("chosen_organisers=Nobody", "No account is called Nobody"),
        ("logo=/no/such/file.png", "logo: .*No such file"),
    ],
)
def test_one_bad_value_is_named_and_nothing_is_stored(command, change, why):
    with pytest.raises(CommandError, match=why):
        command("site", "notice=Shut", change)
    assert refresh() == Site()


def form_data(page):
    """What a browser would send of the admin's form, untouched."""
    fields = [each for each in page.context["adminform"].form if each.value() is not None]
    data = {each.name: each.value() for each in fields}
    return data | {each.html_initial_name: each.value() for each in fields}


def test_an_admins_old_form_does_not_undo_a_change_made_since(root):
    admin = browser_of(root)
    data = form_data(admin.get(ADMIN_PAGE))
    change_site(access="members", chat=False)
    assert admin.post(ADMIN_PAGE, data | {"name": "Oak", "games": ["rampart"]}).status_code == 302
    site = refresh()
    assert (site.name, site.games, site.access, site.chat) == (
        "Oak",
        ("rampart",),
        "members",
        False,
    )
    refused = admin.post(ADMIN_PAGE, data | {"name": "Elm", "games": []}).text
    assert "Offer at least one game" in refused and 'value="Elm"' in refused


def test_staff_without_the_permission_change_nothing(db):
    clerk = browser_of(account("Sam", is_staff=True))
    for address in (ADMIN_PAGE, f"{ADMIN_PAGE}1/change/", "/admin/club/invitation/add/"):
        assert clerk.post(address, {"name": "Mine"}).status_code == 403
    assert refresh().name == "Siegehall"


def test_who_may_organise(ann, bob, guest):
    people = (ann, bob, account("Sam", is_staff=True), guest, None)
    assert [current_site().may_organise(each) for each in people] == [1, 1, 1, 0, 0]
    change_site(organisers="chosen", chosen_organisers=[ann])
    assert [current_site().may_organise(each) for each in people] == [1, 0, 1, 0, 0]


def test_a_withdrawn_game_gets_no_new_match_by_any_way_and_its_old_ones_open(db):
    ann, bob = Person("Ann", account=True), Person("Bob", account=True)
    old = finished(ann.player, bob.player)
    change_site(games=["cathedral"])
    assert [game["name"] for game in ann.get("games")["games"]] == ["cathedral"]
    for path, body in {
        "matches": {"game": "stratego", "bot": "easy"},
        "pairing": {"game": "stratego"},
        "challenges": {"game": "stratego", "to": "Bob"},
        f"matches/{old.id}/rematch": {},
    }.items():
        assert ann.refused(path, **body) == (400, "not_offered"), path
    assert ann.get(f"matches/{old.id}/seating")["refusal"]["code"] == "not_offered"
    assert browser_of(ann.player).get(f"/matches/{old.id}").status_code == 200
    assert ann.create(game="cathedral")


def test_a_withdrawn_games_waiting_matches_cannot_be_filled_and_are_called_off(db):
    ann, bob = Person("Ann", account=True), Person("Bob", account=True)
    playing = ann.create(bob, game="stratego")
    waiting, other = ann.create(game="stratego", seat=0), ann.create(game="cathedral")
    change_site(games=["cathedral"])
    assert bob.refused(f"matches/{waiting}/join") == (400, "not_offered")
    assert ann.refused(f"matches/{waiting}/seats/1/bot", level="easy") == (400, "not_offered")
    clear_abandoned_seats()
    statuses = [ann.get(f"matches/{each}")["status"] for each in (playing, waiting, other)]
    assert statuses == ["playing", "aborted", "waiting"]
    (notice,) = ann.get("lobby/yours")["notices"]
    assert notice["cause"] == "not_offered" and "no longer offers" in notice["message"]


def test_officials_save_and_remove_house_presets_for_everyone(db):
    ann, bob = Person("Ann", account=True), Person("Bob", account=True)
    change_site(chosen_organisers=[ann.player])
    terms = {"name": "Tuesday", "game": "stratego", "preset": "barrage", "clock": {"base": 720}}
    assert bob.refused("house-presets", **terms) == (403, "forbidden")
    saved = ann.post("house-presets", **terms)
    assert ann.post("house-presets", **terms) == saved
    refresh()
    assert bob.get("house-presets") == {"presets": [saved]}
    match = bob.create(**{key: saved[key] for key in ("game", "preset", "options", "clock")})
    assert bob.get(f"matches/{match}")["clock"]["base"] == 720
    change_site(games=["rampart"])
    assert bob.get("house-presets") == {"presets": []}
    assert bob.refused(f"house-presets/{saved['id']}/remove") == (403, "forbidden")
    ann.post(f"house-presets/{saved['id']}/remove")
    assert refresh().house_presets == ()


def test_a_house_preset_that_could_not_be_played_or_told_apart_is_refused(db):
    sam = Person("Sam", account=True, is_staff=True)
    for number in range(12):
        sam.post("house-presets", name=f"No. {number}", game="stratego")
    for change, code in [
        ({"name": " "}, "bad_name"),
        ({"name": "No. 1", "game": "cathedral"}, "bad_name"),
        ({"options": {"no_such": 1}}, "bad_options"),
        ({"game": "rampart", "clock": {"base": 60}}, "bad_clock"),
        ({}, "too_many_presets"),
    ]:
        terms = {"name": "New", "game": "stratego", **change}
        assert sam.refused("house-presets", **terms) == (400, code)


def test_an_admin_removes_a_house_preset(root):
    saved = HousePreset.objects.create(name="Tuesday", game="stratego", preset="barrage")
    assert change_site().house_presets == (saved,)
    remove = {"action": "remove", "_selected_action": saved.id, "confirmed": 1, "from_row": 1}
    assert browser_of(root).post("/admin/club/housepreset/", remove).url.endswith("housepreset/")
    assert refresh().house_presets == ()


def test_while_chat_is_off_nobody_writes_or_reads_it_and_it_comes_back(db):
    ann, bob = Person("Ann"), Person("Bob")
    chat = f"matches/{ann.create(bob)}/chat"
    said = ann.post(chat, text="Hello")
    on_its_way = {"message": said, "author": ann.player.pk, "barred": []}
    change_site(chat=False)
    assert ann.refused(chat, text="Anyone?") == (403, "forbidden")
    assert bob.get(chat) == {"rooms": [], "messages": [], "off": True}
    assert rooms.frame_for(on_its_way, bob.player.pk) is None
    change_site(chat=True)
    assert [each["text"] for each in bob.get(chat)["messages"]] == ["Hello"]
