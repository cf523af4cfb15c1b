"""The table in docs/playing.md, held to under seeded joins, moves, absences, clocks and restarts.

The model keeps its own account of the match, and asks the policy nothing.
"""

import random

import pytest

from games import matches
from games.engine import Refused
from games.hosting.commands import Wake
from games.hosting.lost_time import TAKEOVER_MS
from games.matches import NewMatch, creation
from games.storage import replays
from games.storage.restore import read_match
from tests.support.matches import ADD, offer
from tests.support.toy_games import Nim, Race

CLAIM_SECONDS, BASE_SECONDS, INCREMENT_SECONDS, READY_SECONDS = 6, 40, 2, 20
LIMITS = {
    "claim_seconds": CLAIM_SECONDS,
    "stand_in_seconds": 2,
    "deserted_seconds": 8,
    "first_move_seconds": 25,
    "pause_seconds": 15,
    "countdown_seconds": 1,
    "ready_seconds": READY_SECONDS,
}
KINDS = {
    "no clock": {"game": "nim"},
    "live clock": {"game": "nim", "clock": {"base": BASE_SECONDS, "increment": INCREMENT_SECONDS}},
    "correspondence": {"game": "nim", "clock": {"days": 1}},
    "real time": {"game": "race"},
    "waits for ready": {"game": "race", "ready": True},
}
REQUESTS = {
    **{name: {"type": name} for name in ("abort", "resign", "claim")},
    **{what: offer(what) for what in ("draw", "takeback", "pause", "resume")},
}
MATCHES, MOST_STEPS = 50, 30


class HiddenNim(Nim):
    def has_secrets(self, options):
        return True


class HiddenRace(HiddenNim, Race):
    def tick_seconds(self, options):
        return 0.5


class MatchModel:
    def __init__(self, sim, kind, rated, seen):
        self.sim, self.kind, self.rated, self.seen = sim, kind, rated, seen
        self.realtime = KINDS[kind]["game"] == "race"
        self.unready = {0, 1} if KINDS[kind].get("ready") else set()
        self.ready_by = None
        self.moved, self.left, self.standing = set(), set(), []
        self.missed_since = {}
        self.thought = [0, 0]
        """Milliseconds in which each seat was to move and the site was up."""

    def run(self, rng):
        self.create()
        for _ in range(rng.randrange(3, MOST_STEPS)):
            self.check_live_rules()
            if self.facts["status"] in ("finished", "aborted"):
                break
            self.take_a_step(rng)
        self.check_stored_rules()
        self.ask(rng.randrange(2), rng.choice(["resign", "resign", "abort"]))
        self.check_live_rules()
        self.check_stored_rules()
        self.sim.kill()

    def take_a_step(self, rng):
        seat, awaited = rng.randrange(2), bool(self.playing and self.unready)
        weighted = [
            (8 * (self.facts["status"] == "waiting"), self.join),
            (12 * awaited, lambda: self.get_ready(seat, as_program=rng.random() < 0.3)),
            (12 * awaited, self.start_play),
            (4 * awaited, lambda: self.wait(READY_SECONDS)),
            (4 * awaited, lambda: self.be_ready_and_wait(seat)),
            (8, lambda: self.move(seat)),
            (3, lambda: self.come_or_go(seat)),
            (4, lambda: self.wait(rng.choice([1, 1, 1, 3, 7, 7, 30]))),
            (1, lambda: self.restart(rng.choice([0, 20, 300]))),
            (
                5,
                lambda: self.ask(
                    seat, rng.choice(["claim", "draw", "takeback", "pause", "resume"])
                ),
            ),
            (3, lambda: self.agree("pause" if self.realtime else "takeback", seat)),
            (6 * ("paused" in self.facts), lambda: self.ask(seat, "resume")),
            (1, lambda: self.leave_and_be_claimed(self.to_move)),
            (0.6, lambda: self.ask(seat, rng.choice(["abort", "resign"]))),
        ]
        weights, steps = zip(*weighted, strict=True)
        rng.choices(steps, weights)[0]()

    def create(self):
        self.players = [self.sim.person(self.rated) for _ in range(2)]
        seat = matches.create(self.players[0], NewMatch(rated=self.rated, **KINDS[self.kind]))
        self.id = seat.match_id
        self.players = self.players[::-1] if seat.number else self.players
        self.spectator = self.sim.open(self.id)
        self.tabs = {seat.number: self.sim.open(self.id, seat.player_id)}
        self.open_seat = 1 - seat.number

    @property
    def facts(self):
        return self.spectator.match

    @property
    def playing(self):
        return self.facts["status"] == "playing"

    @property
    def to_move(self):
        return len(self.standing) % 2

    # What can happen

    def join(self):
        matches.join(self.id, self.players[self.open_seat])
        self.sim.row_changed(self.id)
        self.come_or_go(self.open_seat)
        self.missed_since = {seat: self.sim.ms for seat in (0, 1) if seat not in self.tabs}
        self.ready_by = self.sim.ms + READY_SECONDS * 1000

    def get_ready(self, seat, as_program):
        if seat not in self.tabs:
            return
        if as_program:
            self.sim.open(self.id, self.players[seat].pk, by_token=True).close()
        else:
            self.tabs[seat].play({"type": "ready"})
        self.unready.discard(seat)

    def be_ready_and_wait(self, seat):
        self.get_ready(seat, as_program=False)
        self.wait(READY_SECONDS)

    def start_play(self):
        for seat in (0, 1):
            self.get_ready(seat, as_program=False)
        self.wait(LIMITS["countdown_seconds"])

    def come_or_go(self, seat):
        if tab := self.tabs.pop(seat, None):
            tab.close()
            self.missed_since[seat] = self.sim.ms
        elif self.facts["status"] != "waiting" or seat != self.open_seat:
            self.tabs[seat] = self.sim.open(self.id, self.players[seat].pk)
            self.missed_since.pop(seat, None)

    def move(self, seat):
        if seat in self.tabs and self.tabs[seat].act(ADD) == "ok":
            self.moved.add(seat)
            self.standing.append(seat)
            self.begin_turn()
            self.sim.wait(0.5 * self.realtime)  # Until then, a kill may lose an order.

    def begin_turn(self):
        if self.to_move in self.missed_since:
            self.missed_since[self.to_move] = self.sim.ms

    def wait(self, seconds):
        self.thought[self.to_move] += seconds * 1000 * self.playing
        self.sim.wait(seconds)
        if self.unready and self.ready_by:
            self.follow_the_limit_for_ready()

    def follow_the_limit_for_ready(self):
        if self.playing and "unready" in self.facts:
            # The time that a player took to find a new host is added to the limit.
            assert self.sim.ms < self.ready_by + TAKEOVER_MS
        elif self.sim.ms < self.ready_by:
            assert self.facts["status"] == "aborted" and not self.tabs
        else:
            starts = len(self.unready) == 1 and len(self.tabs) == 2
            assert self.facts["status"] == ("playing" if starts else "aborted")
            self.seen.add(f"{self.facts['status']} at the limit for ready")
            if starts:
                self.unready.clear()

    def restart(self, seconds):
        self.sim.kill(down_for=seconds)
        self.sim.submit(self.id, Wake())
        self.spectator = self.sim.open(self.id)
        # Everyone is back at once, since the time to find a new host is free.
        self.tabs, self.missed_since = {}, {}
        self.ready_by = self.ready_by and self.sim.ms + READY_SECONDS * 1000
        for seat in (0, 1):
            self.come_or_go(seat)

    def ask(self, seat, name):
        if seat not in self.tabs:
            return
        expected, asker = name in self.may_do(seat), self.facts["offers"].get(name, [None])[0]
        assert (self.tabs[seat].act(REQUESTS[name]) == "ok") == expected
        if expected and name in ("abort", "resign"):
            self.left.add(seat)
        self.seen.add((name, expected))
        if expected and name == "takeback" and asker is not None:
            before = self.to_move
            while self.standing.pop() != asker:
                pass
            if self.to_move != before:
                self.begin_turn()

    def agree(self, what, seat):
        self.ask(seat, what)
        self.ask(1 - seat, what)

    def leave_and_be_claimed(self, seat):
        self.come_or_go(seat)
        self.wait(CLAIM_SECONDS)
        self.check_live_rules()
        self.ask(1 - seat, "claim")

    # The table

    def check_live_rules(self):
        self.note_the_phase()
        self.the_page_is_told_exactly_what_each_seat_may_do()
        self.a_clock_is_charged_for_thinking_and_for_nothing_else()
        self.nothing_is_played_until_all_are_ready()

    def check_stored_rules(self):
        self.secrets_are_seen_only_where_the_table_says()
        self.a_result_is_rated_only_where_the_table_says()

    def may_do(self, seat):
        if not self.playing:
            return set()
        if self.unready:
            return {"abort", "resign", *(["ready"] if seat in self.unready else [])}
        may, other = {"resign", "draw"}, 1 - seat
        if self.realtime:
            may.add("resume" if self.facts.get("paused") else "pause")
            if not self.spectator.view["ticks"] and not self.standing:
                may.add("abort")
        else:
            if seat not in self.moved or not self.standing:
                may.add("abort")
            if not self.rated and (seat in self.standing or "takeback" in self.facts["offers"]):
                may.add("takeback")
            missed = self.sim.ms - self.missed_since.get(other, self.sim.ms)
            gone = self.to_move == other and missed >= CLAIM_SECONDS * 1000
            if gone and self.kind != "correspondence":
                may.add("claim")
        return may - {what for what, seats in self.facts["offers"].items() if seat in seats}

    def note_the_phase(self):
        opening = len(self.moved) < 2
        phase = f"{self.facts['status']} {'before' if opening else 'after'} all have moved"
        self.seen.add("paused" if self.facts.get("paused") else phase)

    def the_page_is_told_exactly_what_each_seat_may_do(self):
        for seat in (0, 1):
            assert set(self.facts["allowed"].get(str(seat), ())) == self.may_do(seat)

    def a_clock_is_charged_for_thinking_and_for_nothing_else(self):
        if self.kind == "live clock" and self.playing:
            for seat, left in enumerate(self.spectator.time_left()):
                earned = self.standing.count(seat) * INCREMENT_SECONDS
                assert left == (BASE_SECONDS + earned) * 1000 - self.thought[seat]

    def nothing_is_played_until_all_are_ready(self):
        if self.playing:
            assert set(self.facts.get("unready", ())) == self.unready
        if self.unready and self.ready_by:
            assert not self.spectator.view["ticks"] and not self.moved

    def secrets_are_seen_only_where_the_table_says(self):
        match = read_match(self.id)
        revealed = match.status == "finished" and len(self.moved) == 2
        watched_in_full = not match.over and not self.rated
        assert (match.policy.role_of(None).audience == "full") == (revealed or watched_in_full)
        if revealed:
            assert match.policy.audience_for(self.players[0].pk, "1") == 1
        else:
            with pytest.raises(Refused):
                match.policy.audience_for(self.players[0].pk, "1")
        if match.over:
            assert ("withheld" in replays.record(match, None)) != revealed

    def a_result_is_rated_only_where_the_table_says(self):
        match = read_match(self.id)
        changes = {change.seat: change.points for change in match.rating_changes.all()}
        decided = match.status == "finished" and match.outcome != ((), "abandoned")
        assert bool(changes) == (self.rated and decided and len(self.moved) == 2)
        for seat in match.seats.all() if match.over else ():
            assert seat.never_moved == (seat.number not in self.moved)
            assert len(self.moved) < 2 or not seat.no_show
            if self.unready and seat.number not in self.unready | self.left:
                assert not seat.no_show, "Whoever was ready is not blamed for the wait"
            if seat.result == "loss" and seat.never_moved:
                assert seat.number in self.left, "Only resigning loses before one's first move"
            if seat.number in self.left and decided:
                assert (seat.result, changes.get(seat.number, -1) < 0) == ("loss", True)


# A rated match that waits for Ready checks all that a casual one would, and the ratings too.
CASES = [(kind, True) for kind in KINDS] + [(k, False) for k in KINDS if "ready" not in KINDS[k]]


@pytest.mark.parametrize(("kind", "rated"), CASES)
def test_the_table_holds_whatever_happens(sim, settings, limits, monkeypatch, kind, rated):
    settings.GAMES = {"nim": f"{__name__}:HiddenNim", "race": f"{__name__}:HiddenRace"}
    limits(**LIMITS)
    draw = random.Random(0)
    monkeypatch.setattr(creation, "rated_side", lambda _player, _game, seats: draw.choice(seats))
    seen = set()
    for seed in range(MATCHES):
        MatchModel(sim, kind, rated, seen).run(random.Random(seed))
    realtime = KINDS[kind]["game"] == "race"
    never = {"claim"} if realtime or kind == "correspondence" else set()
    never |= {"takeback"} if rated or realtime else set()
    never |= set() if realtime else {"pause", "resume"}
    assert {name for name in REQUESTS if (name, True) not in seen} == never
    assert seen >= {
        "waiting before all have moved",
        "playing before all have moved",
        "playing after all have moved",
        "aborted before all have moved",
        "finished before all have moved",
        "finished after all have moved",
        *(["paused"] if realtime else []),
    }
    if KINDS[kind].get("ready"):
        assert seen >= {"playing at the limit for ready", "aborted at the limit for ready"}
