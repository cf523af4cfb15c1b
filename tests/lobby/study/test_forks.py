"""Playing on from a step of a match, through the API and real hosts."""

import json
from dataclasses import replace

import pytest

from games.analysis.hints import situation_of
from games.engine.records import read_record, replay
from games.matches import admission
from games.models import Match, Seat
from games.storage import checkpoints
from games.storage.restore import read_match
from lobby.auth import BACKEND
from lobby.history import uploads
from lobby.history.conversion import convert_record
from lobby.ratings.lookup import counted_seats
from lobby.ratings.models import Standing
from tests.lobby.api_client import Person
from tests.support.hosted import xbattle_order
from tests.support.matches import BLUE_ARMY, RED_ARMY, move, offer

RESIGN, ABORT = {"type": "resign"}, {"type": "abort"}
SHUTTLE = "E4-E5 J7-J6 E5-E4 J6-J5 E4-E5 J5-J4"
"""Red's marshal has crossed one line three times, and two scouts have fought."""
TOWN = "CAwF5 STwA2 BRwE10 TAnJ1 TAnA1 TAnB1"
"""Dark's last move captures the tavern on A1."""


def build(written):
    return {"type": "place", "building": written[:2], "facing": written[2], "square": written[3:]}


class Club:
    """Ann and Bob, who play a match and then forks of it."""

    def __init__(self, sim):
        self.sim = sim
        self.ann, self.bob = Person("Ann", account=True), Person("Bob", account=True)

    def tabs(self, match_id):
        """One for each person, in the order of their seats."""
        seated = dict.fromkeys(seat.player_id for seat in read_match(match_id).seats.all())
        return [self.sim.open(match_id, player_id) for player_id in seated if player_id]

    def stratego(self, moves=SHUTTLE, end=RESIGN, **terms):
        tabs = self.tabs(self.ann.create(self.bob, preset="barrage", **terms))
        for tab, army in zip(tabs, (RED_ARMY, BLUE_ARMY), strict=True):
            tab.play({"type": "setup", "pieces": army})
            tab.play({"type": "ready"})
        return self._play(tabs, map(move, moves.split()), end)

    def cathedral(self, moves=TOWN, **terms):
        tabs = self.tabs(self.ann.create(self.bob, game="cathedral", **terms))
        return self._play(tabs, map(build, moves.split()), RESIGN)

    def _play(self, tabs, actions, end):
        for number, action in enumerate(actions):
            tabs[number % 2].play(action)
        if end:
            tabs[1].play(end)
        return tabs[0].match_id

    def fork(self, source, step, **terms):
        """Ann's fork. Bob takes any seat that is left."""
        match_id = self.ann.post(f"matches/{source}/fork", step=step, **terms)["id"]
        if read_match(match_id).status == "waiting":
            self.bob.post(f"matches/{match_id}/join")
        return self.tabs(match_id)

    def view(self, match_id, step, audience):
        query = f"start={step}&count=0&audience={audience}"
        return self.ann.get(f"matches/{match_id}/frames?{query}")["view"]

    def record(self, match_id):
        return self.ann.get(f"matches/{match_id}/record")

    def rematch(self, match_id):
        self.ann.post(f"matches/{match_id}/rematch")
        return self.tabs(self.bob.post(f"matches/{match_id}/rematch")["id"])


@pytest.fixture
def club(sim):
    return Club(sim)


def test_captures_and_repetitions_come_along_so_a_forbidden_move_stays_forbidden(club):
    source = club.stratego()
    red, blue = club.fork(source, 10)
    assert red.view["captured"] == {"0": {"scout": 1}, "1": {"scout": 1}}
    assert (red.view, blue.view) == (club.view(source, 10, 0), club.view(source, 10, 1))
    assert red.act(move("E5-E4")) == "shuttle"
    red.play(move("E5-E6"))


def test_each_side_and_its_bot_know_what_they_knew_and_no_more(club):
    source = club.stratego("J4-J6 F7-F6", options={"stay_revealed": False})
    _, blue = club.fork(source, 5)
    assert not any("rank" in each for each in blue.view["board"].values() if each["seat"] == 0)
    told = situation_of(read_match(blue.match_id), 1).events
    assert [each["to"] for each in told if each.get("scout") and each["from"] == "J4"] == ["J6"]
    assert not any("rank" in each for each in club.sim.open(blue.match_id).view["board"].values())
    (red,) = club.fork(source, 5, bot="easy")
    club.sim.wait(1)
    assert (red.view["moves"], red.match["to_act"]) == (2, [0])


def test_with_the_second_player_to_move_the_turn_is_right_and_again_in_a_rematch(club):
    red, blue = club.fork(club.stratego(), 5)
    before = blue.view
    for ann_seat in (0, 1):
        assert Seat.objects.get(match=red.match_id, player=club.ann.player).number == ann_seat
        assert (red.match["to_act"], "legal" in red.view, blue.view) == ([1], False, before)
        assert red.match["start"] == {"step": 6}
        assert red.act(move("E5-E6")) == "not_your_turn"
        blue.play(move("F7-F6"))
        red.play(RESIGN)
        red, blue = club.rematch(red.match_id)


def test_at_one_screen_stratego_shows_the_side_to_move_its_own_pieces_alone(club):
    source = club.stratego()
    (both,) = club.fork(source, 5, shared_screen=True)
    assert (both.match["start"]["hand_over"], both.view) == (True, club.view(source, 5, 1))
    both.play(move("J7-J6"))
    assert both.view == club.view(source, 6, 0)
    assert club.sim.open(both.match_id).view == club.view(source, 6, "fair")
    both.play(RESIGN)
    assert club.view(both.match_id, 6, 0) == club.view(source, 5, 0)


def test_a_challenge_is_not_taken_for_the_rematch_of_a_fork_that_is_on_offer(club):
    red, _ = club.fork(club.stratego(), 5)
    red.play(RESIGN)
    club.ann.post(f"matches/{red.match_id}/rematch")
    challenge = club.ann.post("challenges", to="Bob", game="stratego", preset="barrage")
    assert "start" not in club.bob.get(f"matches/{challenge['id']}")


def test_the_lists_know_whose_turn_it_is_before_a_host_loads_the_fork(club):
    fork = club.ann.post(f"matches/{club.stratego()}/fork", step=5)
    club.bob.post(f"matches/{fork['id']}/join")
    assert (fork["seat"], Match.objects.get(id=fork["id"]).to_act) == (0, 0b10)


def test_the_rules_of_the_source_are_the_rules_of_the_fork(club):
    source = club.stratego(options={"shuttle_limit": 0, "lakes": False})
    red, blue = club.fork(source, 10)
    red.play(move("E5-E4"))
    blue.play(move("C8-C7"))
    red.play(move("E4-E5"))
    blue.play(move("C7-C6"))


def test_a_fork_is_exported_and_read_back_with_its_position_and_its_moves(club):
    source = club.cathedral()
    light, dark = club.fork(source, 6)
    assert (light.view["territory"], light.view["scores"]) == ([[], ["A1"]], [44, 43])
    light.play(build("INnC8"))
    dark.play(RESIGN)
    record = club.record(light.match_id)
    assert (club.record(source)["version"], record["version"]) == (1, 2)
    assert record["times"][:7] == [0] * 7
    data = json.dumps(record).encode()
    assert replay(read_record(data)).view(0) == light.view
    uploaded = convert_record(data)
    uploads.store(uploaded)
    assert club.view(uploaded.match.id, 7, 0) == club.view(source, 6, 0)
    assert club.view(uploaded.match.id, 9, 0) == light.view


def test_an_upload_is_forked_under_its_own_preset_and_the_fork_outlives_it(club):
    uploaded = convert_record(json.dumps(club.record(club.stratego())).encode())
    uploads.store(uploaded)
    fork = club.ann.post(f"matches/{uploaded.match.id}/fork", step=7, bot="easy")
    uploaded.match.delete()
    (blue,) = club.tabs(fork["id"])
    assert (fork["seat"], blue.match["preset"], blue.view["moves"]) == (1, "barrage", 3)


def test_a_resigned_position_is_played_on_but_not_a_decided_one(club):
    red, _ = club.fork(club.stratego(), 11)
    assert (red.view["phase"], red.view["moves"]) == ("battle", 6)
    decided = club.stratego("A4-A7", end=None)
    assert club.ann.refused(f"matches/{decided}/fork", step=5) == (400, "decided")
    assert club.ann.refused(f"matches/{decided}/fork", step=6) == (400, "bad_step")


def test_no_match_is_forked_until_it_is_over_nor_one_that_keeps_its_secrets(club):
    playing = club.stratego(end=None)
    aborted, given_up = club.stratego("", ABORT), club.stratego("E4-E5")
    for person in (club.ann, Person("Cy")):
        assert person.refused(f"matches/{playing}/fork", step=5) == (409, "not_over")
        for source in (aborted, given_up):
            assert person.refused(f"matches/{source}/fork", step=4) == (403, "forbidden")
    assert not Match.objects.filter(start__isnull=False).exists()


def test_a_setup_made_in_a_fork_stays_secret_if_the_fork_is_aborted(club):
    red, blue = club.fork(club.stratego(), 2)
    blue.play({"type": "setup", "pieces": BLUE_ARMY})
    blue.play({"type": "ready"})
    red.play(ABORT)
    record = club.record(red.match_id)
    assert (record["withheld"], "B10" in json.dumps(record)) == (True, False)
    assert club.ann.refused(f"matches/{red.match_id}/fork", step=5) == (403, "forbidden")


def test_either_side_may_abort_until_its_own_first_move_and_the_record_is_whole(club):
    red, blue = club.fork(club.stratego(), 10)
    assert red.match["can_abort"]
    red.play(move("F4-F5"))
    assert red.act(ABORT) == "too_late"
    blue.play(ABORT)
    assert replay(read_record(json.dumps(club.record(red.match_id)).encode())).moves == 7
    assert not Seat.objects.filter(no_show=True).exists()


def test_the_clocks_start_afresh_and_a_side_that_never_moves_does_not_lose(club):
    source = club.stratego(clock={"base": 60})
    red, _ = club.fork(source, 10, clock={"base": 600})
    assert red.time_left() == [600_000, 600_000]
    club.sim.wait(182)
    assert red.result == {"winners": [], "reason": "aborted"}


def test_a_fork_of_a_rated_match_counts_for_nothing(club):
    source = club.cathedral(rated=True)
    before = list(Standing.objects.values())
    light, dark = club.fork(source, 4)
    light.play(build("TAnA10"))
    dark.play(build("TAnJ10"))
    dark.play(RESIGN)
    assert (len(before), light.match["rated"], light.match["listed"]) == (2, False, False)
    assert list(Standing.objects.values()) == before
    assert [seat.match_id for seat in counted_seats(club.ann.player, "cathedral")] == [source]
    club.ann.http.force_login(club.ann.player, BACKEND)
    assert club.ann.http.get("/matches/?mine=1").text.count("Played on") == 1
    assert club.ann.refused(f"matches/{source}/fork", step=4, rated=True) == (400, "bad_request")


def test_a_takeback_stops_at_the_start_even_after_a_restart(club, monkeypatch):
    monkeypatch.setattr(checkpoints, "CHECKPOINT_ENTRIES", 2)
    (both,) = club.fork(club.cathedral(), 5, shared_screen=True)
    start = both.view
    assert both.act(offer("takeback")) == "bad_offer"
    both.play(build("INnC8"))
    both.play(build("INnH8"))
    club.sim.kill()
    both = club.sim.reopen(both)
    both.play(offer("takeback"))
    both.play(offer("takeback"))
    assert (both.view, both.act(offer("takeback"))) == (start, "bad_offer")


def test_an_offer_that_was_open_in_the_source_is_gone(club):
    source = club.stratego(end=offer("draw"))
    club.tabs(source)[0].play(RESIGN)
    red, _ = club.fork(source, 11)
    assert red.match["offers"] == {}


def test_a_variation_is_played_first_and_a_bad_move_in_it_is_named(club):
    source = club.stratego()
    moves = [{"seat": 1, "action": move("E7-E6")}, {"seat": 0, "action": move("E5-E6")}]
    _, blue = club.fork(source, 5, moves=moves)
    assert (blue.view["captured"]["1"], blue.match["to_act"]) == ({"marshal": 1}, [1])
    for bad in (moves[0], {"seat": 0, "action": offer("draw")}):
        answer = club.ann._post(f"matches/{source}/fork", {"step": 5, "moves": [moves[0], bad]})
        assert answer.json()["message"].startswith("Move 2: ")


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"step": -1}, "bad_request"),
        ({"step": True}, "bad_request"),
        ({"seat": 2}, "bad_seat"),
        ({"bot": "nobody"}, "bad_bot"),
        ({"shared_screen": True, "bot": "easy"}, "bad_request"),
    ],
)
def test_bad_terms_leave_no_match_behind(club, terms, code):
    source = club.stratego()
    assert club.ann.refused(f"matches/{source}/fork", **{"step": 5, **terms}) == (400, code)
    assert Match.objects.count() == 1


def test_forks_and_their_rematches_are_limited_by_the_hour(club, monkeypatch):
    monkeypatch.setattr(admission, "FORKS", replace(admission.FORKS, most=1))
    source = club.stratego()
    (red,) = club.fork(source, 10, bot="easy")
    red.play(RESIGN)
    assert club.ann.refused(f"matches/{source}/fork", step=10) == (429, "rate_limited")
    assert club.ann.refused(f"matches/{red.match_id}/rematch") == (429, "rate_limited")


@pytest.mark.parametrize("game", ["xbattle", "rampart"])
def test_a_real_time_match_goes_on_from_its_tick_and_its_record_replays(club, game, monkeypatch):
    monkeypatch.setattr(checkpoints, "CHECKPOINT_SECONDS", 1)
    sim = club.sim
    (first,) = club.tabs(club.ann.create(game=game, bot="easy"))
    sim.wait(4)
    first.play(xbattle_order(sim, first) if game == "xbattle" else offer("draw"))
    sim.wait(2)
    first.play(offer("pause"))
    step = read_match(first.match_id).ticks
    first.play(RESIGN)
    for earlier in (step, step - 3):
        (tab,) = club.fork(first.match_id, earlier, bot="easy", ready=True)
        assert tab.match["allowed"]["0"] == ["abort", "resign", "ready"]
    assert tab.view == club.view(first.match_id, earlier, 0)
    tab.play({"type": "ready", "what": "start"})
    sim.wait(5)
    assert tab.act(ABORT) == "too_late"
    tab.play(RESIGN)
    table = replay(read_record(json.dumps(club.record(tab.match_id)).encode()))
    assert table.ticks > step
    assert json.loads(json.dumps(table.view(0))) == tab.view
    (again,) = club.tabs(club.ann.post(f"matches/{tab.match_id}/rematch")["id"])
    assert again.view == club.view(first.match_id, earlier, 1)


@pytest.mark.parametrize(("rules_version", "answer"), [(2, "build_limit"), (3, "ok")])
def test_a_fork_keeps_the_rules_version_of_its_source(club, rules_version, answer):
    options = {"armies": 1, "build": 1, "build_limit": 1}
    source = club.ann.create(club.bob, game="xbattle", options=options)
    Match.objects.filter(id=source).update(rules_version=rules_version)
    tabs = club.tabs(source)
    for tab in tabs:
        club.sim.wait(4)
        tab.play(xbattle_order(club.sim, tab))
    tabs[1].play(RESIGN)
    (tab,) = club.fork(source, 0, bot="easy")
    club.sim.wait(4)
    cells, towns = tab.view["cells"], tab.view["towns"]
    army = next(cell for cell, (seat, *_) in cells.items() if seat == 0 and cell not in towns)
    assert tab.act({"type": "build", "cell": int(army)}) == answer


def test_a_side_that_is_out_needs_no_player_and_the_seats_and_the_map_stay(club):
    sim, cy = club.sim, Person("Cy")
    tabs = club.tabs(club.ann.create(club.bob, cy, game="xbattle", options={"sides": 4}))
    club.ann.post(f"matches/{tabs[0].match_id}/seats/3/bot")
    sim.row_changed(source := tabs[0].match_id)
    for tab in tabs:
        sim.wait(4)
        tab.play(xbattle_order(sim, tab))
    sim.wait(1)
    tabs[0].play(RESIGN)
    step = read_match(source).ticks
    sim.wait(1)
    tabs[1].play(RESIGN)
    tabs[2].play(RESIGN)
    assert club.ann.refused(f"matches/{source}/fork", step=step, seat=0) == (400, "bad_seat")
    fork = club.ann.post(f"matches/{source}/fork", step=step)
    path = f"matches/{fork['id']}"
    assert (fork["seat"], "bot" in club.ann.get(path)["seats"][0]) == (1, True)
    assert club.ann.refused(f"{path}/seats/3/close") == (400, "seat_needed")
    cy.post(f"{path}/join")
    cy.post(f"{path}/leave")
    assert read_match(fork["id"]).seed == read_match(source).seed
    club.ann.post(f"{path}/seats/2/bot")
    club.ann.post(f"{path}/seats/3/bot")
    club.tabs(fork["id"])[0].play(ABORT)
    assert club.ann.post(f"{path}/rematch")["seat"] == 2


POSITION = {
    "pieces": [
        {"building": "CA", "facing": "n", "square": "E4"},
        {"building": "TA", "facing": "n", "square": "A1", "seat": 1},
    ],
    "turn": 0,
}


def test_an_edited_position_is_played_against_the_computer_and_again_in_a_rematch(club):
    made = club.ann.post("positions/play", game="cathedral", position=POSITION, bot="easy")
    (light,) = club.tabs(made["id"])
    light.play(build("INnC8"))
    club.sim.wait(1)
    assert (len(light.view["board"]), light.view["moves"]) == (4, 2)
    light.play(RESIGN)
    record = read_record(json.dumps(club.record(made["id"])).encode())
    assert replay(record).view(0) == light.view
    (dark,) = club.tabs(club.ann.post(f"matches/{made['id']}/rematch")["id"])
    assert (dark.viewer.role.seats, dark.view["board"].keys()) == ((1,), {"E4", "A1"})


def test_an_edited_position_is_kept_as_a_match_that_can_be_forked(club):
    kept = club.ann.post("positions", game="cathedral", position=POSITION)
    (both,) = club.fork(kept["id"], kept["step"], shared_screen=True)
    assert both.view["start"] == POSITION


def test_an_impossible_position_is_drawn_with_its_reason_but_neither_played_nor_kept(club):
    edited = {"game": "cathedral", "position": {**POSITION, "pieces": POSITION["pieces"][1:]}}
    checked = club.ann.post("positions/check", **edited)
    assert (list(checked["view"]["board"]), checked["view"]["stock"]["1"]["CA"]) == (["A1"], 1)
    assert "The Cathedral is missing" in checked["problem"]["message"]
    for route in ("positions", "positions/play"):
        assert club.ann.refused(route, **edited) == (400, "impossible_position")
    for route in ("positions", "positions/play", "positions/check"):
        assert club.ann.refused(route, game="stratego", position={}) == (400, "no_editor")
        padded = {**POSITION, "padding": "x"}
        assert club.ann.refused(route, game="cathedral", position=padded) == (400, "bad_position")
    assert not Match.objects.exists()
