"""Creating a tournament, entering it, and what its organiser can do."""

import csv
import io
import zipfile
from datetime import UTC, datetime

import pytest
from caissify_pairings.trf import parse_trf

from games.engine.registry import GAMES, get_game
from games.models import Match
from lobby.accounts import identity
from lobby.club.site import change_site
from lobby.models import Player
from lobby.moderation import sanctions
from lobby.ratings.models import Standing
from lobby.tournaments import jobs
from lobby.tournaments.models import Entrant, Tournament
from lobby.tournaments.rules.formats import FORMATS
from tests.lobby.api_client import Person
from tests.lobby.tournaments.cups import Cup, pairs

pytestmark = pytest.mark.usefixtures("site")

TERMS = {"name": "Cup", "game": "cathedral", "format": "swiss"}


def test_any_account_may_organise_unless_the_club_says_otherwise():
    ann = Person("Ann", account=True)
    assert Person("Visitor").refused("tournaments", **TERMS) == (403, "forbidden")
    made = ann.get(f"tournaments/{ann.post('tournaments', **TERMS)['id']}")
    assert (made["status"], made["standings"], made["clock"]["base"]) == ("open", [], 600)
    change_site(games=["stratego"])
    assert ann.refused("tournaments", **TERMS) == (400, "not_offered")
    change_site(organisers="chosen")
    assert ann.refused("tournaments", **TERMS) == (403, "forbidden")


def test_terms_that_make_no_sense_are_refused_with_the_cause(limits):
    ann = Person("Ann", account=True)
    for change, code in [
        ({"name": " \u200b"}, "bad_request"),
        ({"description": "a\0"}, "bad_request"),
        ({"rounds": 16}, "bad_request"),
        ({"time_zone": "../etc"}, "bad_request"),
        ({"game": "xbattle", "options": {"sides": 3}}, "bad_options"),
        ({"game": "xbattle", "clock": {"base": 60}}, "bad_clock"),
        ({"rated": True, "fill_to": 4}, "not_rated"),
        ({"fill_to": 4, "bot": "unbeatable"}, "bad_bot"),
        ({"starts_at": "0001-01-01T00:00", "time_zone": "Asia/Tokyo"}, "bad_start"),
    ]:
        assert ann.refused("tournaments", **TERMS | change) == (400, code), change
    limits(open_tournaments=1)
    ann.post("tournaments", **TERMS)
    assert ann.refused("tournaments", **TERMS) == (429, "rate_limited")


@pytest.mark.parametrize("name", list(GAMES))
def test_every_two_sided_preset_gets_matches_that_hide_their_secrets(name):
    game = get_game(name)
    for preset in game.presets:
        options = game.configure(preset)
        if len(game.seat_names(options)) == 2:
            cup = Cup(game=name, preset=preset, players=1, fill_to=2)
            match = cup.Ann.get(f"matches/{cup.in_play()[0]['match']}")
            assert (match["preset"], match["status"]) == (preset, "playing")
            assert match["spectators"] == ("fair" if game.has_secrets(options) else "full")
            assert match["tournament"] == cup.id
            assert Match.objects.get(id=match["id"]).ready == game.realtime


@pytest.mark.parametrize("format", list(FORMATS))
def test_a_field_beyond_the_formats_largest_is_refused(format):
    cup, most = Cup(format, 0, start=False), FORMATS[format].largest_field
    Entrant.objects.bulk_create(Entrant(tournament_id=cup.id, seed=n) for n in range(1, most))
    cup.enter("Ann")
    assert Person("Bob").refused(f"{cup.path}/join") == (409, "full")


def test_players_are_seeded_by_rating_and_bots_fill_the_field():
    cup = Cup(players=2, accounts=True, start=False, fill_to=4)
    Standing.objects.create(player=cup.Bob.player, game="nim", mu=1800)
    cup.do("start")
    assert list(cup.column("seed")) == ["Bob", "Ann", "Computer 1 (easy)", "Computer 2 (easy)"]


def test_blocks_waits_and_the_limit_on_open_matches_do_not_stall_a_round(limits):
    limits(open_matches=1, no_shows_before_wait=1)
    cup = Cup(players=2, start=False)
    earlier = cup.Ann.create(cup.Bob, game="nim")
    cup.Ann.post("blocks", match=earlier, seat=1)
    cup.do("start")
    assert cup.pairs() == pairs("Ann Bob")


def test_what_a_person_is_offered_is_exactly_what_they_are_allowed():
    cup = Cup(players=1, start=False, rated=True, accounts=True)

    def check(name, *offered):
        assert set(cup.read(name)["you"]["may"]) - {"forfeit", "correct", "remove"} == {*offered}
        for action in {"pause", "withdraw", "start", "hold", "release", "finish"} - {*offered}:
            assert cup.refused(action, name)[0] in (400, 403, 409), action

    check(None, "join", "finish")
    check("Ann", "withdraw")
    guest = Person("Visitor")
    assert "registered" in guest.get(f"{cup.path}/you")["join_refusal"]
    assert guest.refused(f"{cup.path}/join") == (400, "not_rated")
    for name in ("Bob", "Cleo"):
        cup.enter(name)
    cup.do("start")
    check(None, "join", "hold", "finish")
    cup.do("pause", "Ann")
    check("Ann", "join", "withdraw")
    pairing = cup.in_play()[0]
    for action, body in [
        (f"pairings/{pairing['id']}/forfeit", {"seats": [1]}),
        (f"pairings/{pairing['id']}/correct", {"result": "first"}),
        (f"entrants/{pairing['entrants'][1]}/remove", {}),
    ]:
        assert cup.refused(action, "Ann", **body) == (403, "forbidden")


def test_the_organiser_can_add_bots_until_the_start():
    cup = Cup(players=1, start=False, game="cathedral")
    assert cup.refused("bots", "Ann", fill_to=3) == (403, "forbidden")
    assert cup.refused("bots", fill_to=3, bot="genius") == (400, "bad_bot")
    assert cup.refused("bots", fill_to=17)[0] == 400
    assert "start" in cup.do("bots", fill_to=2)["may"]
    assert "start" not in cup.do("bots", fill_to=0)["may"]
    cup.do("bots", fill_to=3, bot="beginner")
    cup.do("start")
    assert sorted(cup.column("bot").values(), key=bool) == [None, "beginner", "beginner"]
    assert [line["kind"] for line in cup.read()["log"]] == ["bots"] * 3 + ["start"]
    assert cup.refused("bots", fill_to=4) == (409, "started")
    rated = Cup(players=0, start=False, game="cathedral", rated=True)
    assert rated.refused("bots", fill_to=2) == (400, "not_rated")


@pytest.mark.parametrize("format", ["round_robin", "knockout"])
def test_a_fixed_schedule_takes_no_late_entry(format):
    assert Person("Zed").refused(f"{Cup(format).path}/join") == (409, "started")


def test_entries_are_taken_while_there_is_room_and_a_round_to_come():
    swiss, knockout = Cup(rounds=2), Cup("knockout", start=False)
    assert swiss.read()["takes_entries"] and knockout.read()["takes_entries"]
    swiss.play_round()
    knockout.do("start")
    assert not swiss.read()["takes_entries"] and not knockout.read()["takes_entries"]


def test_a_guests_new_name_reaches_open_pages(django_capture_on_commit_callbacks):
    cup = Cup(players=1, start=False)
    version = cup.read()["version"]
    for name in (" ", "Admin", "x" * 31):
        assert cup.Ann.refused("account", name=name) == (400, "bad_name")
    assert cup.organiser.refused("account", name="Zed") == (403, "forbidden")
    with django_capture_on_commit_callbacks(execute=True):
        assert cup.Ann.post("account", name=" Ann  Lee ")["name"] == "Ann Lee"
    assert (list(cup.column("id")), cup.read()["version"]) == (["Ann Lee"], version + 1)


def test_the_list_has_listed_tournaments_and_ones_own():
    hidden, done = Cup(players=1, start=False, listed=False), Cup(players=2)
    done.play_out()
    (seen,) = Person("Zed").get("tournaments")["tournaments"]
    assert (seen["id"], seen["players"], seen["winner"]) == (done.id, 2, "Ann")
    (own,) = hidden.Ann.get("tournaments?yours=true&status=open")["tournaments"]
    assert (own["id"], own["entered"]) == (hidden.id, True)


# Scheduling


def test_a_start_across_a_change_of_clocks_happens_once_at_the_local_time(later):
    later(to=datetime(2030, 10, 20, tzinfo=UTC))
    cup = Cup(start=False, starts_at="2030-10-27T19:00", time_zone="Europe/Amsterdam")
    (listed,) = cup.Ann.get("tournaments")["tournaments"]
    assert cup.read()["starts_at"] == listed["starts_at"] == "2030-10-27T19:00:00+01:00"
    for hour, minute, matches in [(17, 0, 0), (17, 59, 0), (18, 0, 2), (19, 0, 2)]:
        later(to=datetime(2030, 10, 27, hour, minute, tzinfo=UTC))
        assert len(cup.pairings()) == Match.objects.count() == matches


def test_a_local_time_that_comes_twice_means_the_first_and_one_that_never_comes_is_refused(later):
    later(to=datetime(2030, 3, 1, tzinfo=UTC))
    ann, terms = Person("Ann", account=True), TERMS | {"time_zone": "Europe/Amsterdam"}
    assert ann.refused("tournaments", **terms, starts_at="2030-03-31T02:30") == (400, "bad_start")
    ann.post("tournaments", **terms, starts_at="2030-10-27T02:30")
    assert Tournament.objects.get().starts_at == datetime(2030, 10, 27, 0, 30, tzinfo=UTC)


def test_a_tournament_with_too_few_at_its_start_or_that_nobody_starts_is_called_off(later):
    later(to=datetime(2030, 1, 1, tzinfo=UTC))
    lonely, forgotten = Cup(players=1, start=False, starts_at="2030-01-02T00:00"), Cup(start=False)
    assert lonely.refused("start") == (400, "too_few")
    later(days=31)
    for cup, code in ((lonely, "too_few"), (forgotten, "never_started")):
        facts = cup.read()
        assert (facts["status"], facts["ending"]["code"]) == ("finished", code)
        assert "called off" in facts["ending"]["message"]


# The organiser's hand


def test_a_held_round_waits_until_it_is_released_or_a_day_has_passed(later):
    cup = Cup()
    cup.do("hold")
    cup.play_round()
    later(hours=23)
    assert (cup.read()["round"], cup.read()["next_round_at"]) == (1, None)
    cup.do("release")
    assert cup.read()["round"] == 2
    cup.do("hold")
    cup.play_round()
    later(days=1)
    assert cup.read()["round"] == 3


def test_forfeiting_a_no_show_gives_the_point_aborts_the_match_and_pauses_them():
    cup = Cup()
    pairing = cup.pairing_of("Ann")
    cup.do(f"pairings/{pairing['id']}/forfeit", seats=[0], note="Went home")
    assert (cup.column("points")["Cleo"], cup.column("state")["Ann"]) == (1, "absent")
    assert Match.objects.get(id=pairing["match"]).verdict == "aborted"
    assert cup.read()["log"][-1]["message"].endswith("Cleo wins by forfeit.")
    assert cup.refused(f"pairings/{pairing['id']}/forfeit", seats=[1]) == (409, "over")


def test_a_correction_is_logged_for_all_and_reranks_a_finished_tournament():
    cup = Cup(players=2)
    ((pairing,),) = cup.play_out()["rounds"]
    cup.do(f"pairings/{pairing['id']}/correct", result="second", note="Wrong board")
    facts = cup.read("Ann")
    assert facts["rounds"][0][0]["corrected"]
    assert facts["log"][-1]["message"].endswith("It was: Ann wins. It is now: Bob wins.")
    assert facts["log"][-1]["note"] == "Wrong board"
    assert str(Entrant.objects.get(rank=1)) == facts["standings"][0]["name"] == "Bob"


def test_a_knockout_result_can_be_corrected_only_until_the_next_round_is_paired():
    cup = Cup("knockout")
    correct = f"pairings/{cup.pairing_of('Ann')['id']}/correct"
    cup.win("Ann")
    assert cup.refused(correct, result="draw") == (400, "bad_result")
    cup.do(correct, result="second")
    cup.win("Bob")
    assert cup.pairs() == pairs("Bob Dan")
    assert not cup.pairings()[0]["correctable"]
    assert cup.refused(correct, result="first") == (400, "bad_result")


def test_a_removed_player_forfeits_and_no_round_waits_for_them():
    cup = Cup("round_robin")
    ids = cup.column("id")
    for name in ("Ann", "Bob"):
        cup.do(f"entrants/{ids[name]}/remove")
    assert cup.pairs() == pairs("Cleo Dan")
    assert cup.refused("join", "Ann") == (403, "forbidden")
    assert cup.play_out()["status"] == "finished"
    assert cup.column("points") == {"Cleo": 3, "Dan": 2, "Ann": 0, "Bob": 0}
    assert Match.objects.count() == 3


def test_ending_early_lets_the_matches_in_play_count():
    cup = Cup()
    cup.do("finish")
    facts = cup.play_out()
    assert (facts["round"], facts["status"], facts["ending"]["code"]) == (1, "finished", "stopped")
    assert sum(cup.column("points").values()) == 2


def test_a_banned_or_deleted_member_leaves_running_and_future_events_and_results_stay():
    cup, future = Cup(players=6, accounts=True, rounds=3), Cup(players=0, start=False)
    for name in ("Ann", "Bob"):
        cup.people[name].post(f"{future.path}/join")
    cup.do("hold")
    cup.play_round()
    identity.delete(cup.Ann.player)
    cup.do("release")
    opponent = next(name for name in cup.pairing_of("Bob")["players"] if name != "Bob")
    sanctions.ban(cup.Bob.player)
    assert future.read()["standings"] == []
    assert cup.column("marks")[opponent][-1] == "forfeit_win"
    assert cup.play_out()["status"] == "finished"
    assert cup.column("marks")["Former player"] == ["win"]
    assert cup.column("marks")["Bob"] == ["win", "forfeit_loss"]


def test_guests_leave_running_and_future_events_once_the_site_is_closed():
    cup, future = Cup(players=4, rounds=3), Cup(players=0, start=False)
    Player.objects.exclude(pk=cup.Ann.player.pk).update(is_guest=False)
    cup.Ann.post(f"{future.path}/join")
    jobs.catch_up()
    assert cup.column("state")["Ann"] == future.column("state")["Ann"] == "active"
    change_site(access="invite")
    jobs.catch_up()
    assert future.read()["standings"] == []
    assert [name for name, state in cup.column("state").items() if state != "active"] == ["Ann"]
    assert Match.objects.get(id=cup.pairing_of("Ann")["match"]).status == "playing"


def test_a_player_who_is_made_inactive_without_a_signal_is_withdrawn_too():
    cup = Cup(players=2)
    Player.objects.filter(pk=cup.Ann.player.pk).update(is_active=False)
    jobs.catch_up()
    assert cup.column("marks") == {"Bob": ["forfeit_win"], "Ann": ["forfeit_loss"]}


# Exports


def test_the_standings_are_safe_to_open_in_a_spreadsheet():
    cup = Cup(players=1, start=False)
    cup.enter("=1+1")
    cup.do("start")
    cup.win("=1+1")
    first, _ = csv.DictReader(io.StringIO(cup.download("standings").decode("utf-8-sig")))
    assert (first["rank"], first["name"], first["points"], first["wins"]) == (
        "1",
        "'=1+1",
        "1",
        "1",
    )


def test_the_report_has_late_entries_byes_and_forfeits_in_fides_columns():
    cup = Cup(players=3, rounds=2, scoring="6-3-1")
    cup.enter("Zoë")
    cup.win("Ann")
    cup.do(f"pairings/{cup.pairing_of('Bob')['id']}/forfeit", seats=[0])
    assert "0000 - Z     2 b +" not in cup.download("trf").decode(), "The round is still in play"
    cup.draw("Ann")
    report = cup.download("trf").decode()
    assert "XXR 2\nXXC white1\nBBW  6.0\nBBD  3.0\nBBL  1.0\n" in report
    assert [line[80:] for line in report.splitlines()[-4:]] == [
        " 9.0    2     2 w 1     3 b =",
        " 1.0    4     1 b 0     4 w -",
        " 9.0    1  0000 - U     1 w =",
        " 6.0    3  0000 - Z     2 b +",
    ]
    assert [each["name"] for each in parse_trf(report)["players"]] == ["Ann", "Bob", "Cleo", "Zoë"]


def test_the_zip_has_no_match_that_is_still_in_play():
    cup = Cup(game="stratego")
    over = cup.pairing_of("Ann")["match"]
    cup.win("Ann")
    names = zipfile.ZipFile(io.BytesIO(cup.download("records"))).namelist()
    assert names == [f"stratego-{over}.json", "index.csv"]
