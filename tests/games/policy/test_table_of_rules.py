"""The table in docs/playing.md, held to under seeded joins, moves, absences, clocks and restarts.

The model keeps its own account of the match, and asks the policy nothing.
"""

import random

import pytest

from games import matches
from games.engine import Refused
from games.hosting.commands import Wake
from games.matches import NewMatch
from games.storage import replays
from games.storage.restore import read_match
from tests.support.matches import ADD, offer
from tests.support.toy_games import Nim, Race

CLAIM_SECONDS, BASE_SECONDS, INCREMENT_SECONDS = 6, 40, 2
LIMITS = {
    "claim_seconds": CLAIM_SECONDS,
    "stand_in_seconds": 2,
    "deserted_seconds": 8,
    "first_move_seconds": 25,
    "pause_seconds": 15,
    "countdown_seconds": 1,
}
KINDS = {
    "no clock": {"game": "nim"},
    "live clock": {"game": "nim", "clock": {"base": BASE_SECONDS, "increment": INCREMENT_SECONDS}},
    "correspondence": {"game": "nim", "clock": {"days": 1}},
    "real time": {"game": "race"},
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
        self.realtime = kind == "real time"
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
        seat = rng.randrange(2)
        weighted = [
            (8 * (self.facts["status"] == "waiting"), self.join),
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

    def restart(self, seconds):
        self.sim.kill(down_for=seconds)
        self.sim.submit(self.id, Wake())
        self.spectator = self.sim.open(self.id)
        # Everyone is back at once, since the time to find a new host is free.
        self.tabs, self.missed_since = {}, {}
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

    def check_stored_rules(self):
        self.secrets_are_seen_only_where_the_table_says()
        self.a_result_is_rated_only_where_the_table_says()

    def may_do(self, seat):
        if not self.playing:
            return set()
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
            if seat.result == "loss" and seat.never_moved:
                assert seat.number in self.left, "Only resigning loses before one's first move"
            if seat.number in self.left and decided:
                assert (seat.result, changes.get(seat.number, -1) < 0) == ("loss", True)


@pytest.mark.parametrize("rated", [False, True], ids=["casual", "rated"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_table_holds_whatever_happens(sim, settings, limits, kind, rated):
    settings.GAMES = {"nim": f"{__name__}:HiddenNim", "race": f"{__name__}:HiddenRace"}
    limits(**LIMITS)
    seen = set()
    for seed in range(MATCHES):
        MatchModel(sim, kind, rated, seen).run(random.Random(seed))
    never = {"claim"} if kind in ("correspondence", "real time") else set()
    never |= {"takeback"} if rated or kind == "real time" else set()
    never |= set() if kind == "real time" else {"pause", "resume"}
    assert {name for name in REQUESTS if (name, True) not in seen} == never
    assert seen >= {
        "waiting before all have moved",
        "playing before all have moved",
        "playing after all have moved",
        "aborted before all have moved",
        "finished before all have moved",
        "finished after all have moved",
        *(["paused"] if kind == "real time" else []),
    }
