from dataclasses import dataclass, field
from typing import Literal

import orjson
import pytest
from pydantic import TypeAdapter

from games.engine import Entry, Game, GameOptions, Outcome, Refused
from games.engine.common import StrictModel
from games.engine.table import Table


class Say(StrictModel):
    type: Literal["say"]
    word: str


@dataclass
class Transcript:
    words: list = field(default_factory=list)
    outcome: Outcome | None = None


class Talk(Game):
    """The smallest game: either seat adds a word to a list."""

    actions = TypeAdapter(Say)
    takebacks = True

    def seat_names(self, options):
        return ["North", "South"]

    def start(self, options, seed):
        return Transcript()

    def act(self, state, seat, action):
        if not action.word:
            raise Refused("silence", "Say something.")
        state.words.append(action.word)
        return []

    def to_act(self, state):
        return (0, 1)

    def moves_played(self, state):
        return len(state.words)

    def view(self, state, audience):
        return {"words": " ".join(state.words)}

    def dump(self, state):
        return {"words": list(state.words)}

    def load(self, options, data):
        return Transcript(list(data["words"]))

    def diagram(self, state):
        return " ".join(state.words)

    def bots(self):
        return {}


class TimedTalk(Talk):
    realtime = True
    takebacks = False

    def tick(self, state):
        state.words.append("tick")
        if len(state.words) == 5:
            state.outcome = Outcome((), "time")
        return []


@pytest.fixture
def table():
    return Table(Talk(), GameOptions(), 0)


@pytest.fixture
def timed():
    return Table(TimedTalk(), GameOptions(), 0)


def say(word):
    return {"type": "say", "word": word}


def offer(what):
    return {"type": "offer", "what": what}


def refused(table, seat, action):
    before = table.dump(), table.outcome
    with pytest.raises(Refused) as caught:
        table.apply(seat, action)
    assert (table.dump(), table.outcome) == before
    return caught.value.code


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (0, say(""), "silence"),
        (0, say(1), "bad_action"),
        (0, {}, "bad_action"),
        (0, {"type": ["resign"]}, "bad_action"),
        (0, {"type": "resign", "seat": 1}, "bad_action"),
        (0, {"type": "forfeit", "seat": 1, "reason": "time"}, "bad_action"),
        (None, say("hello"), "bad_action"),
        (None, {"type": "forfeit", "seat": 2, "reason": "time"}, "bad_seat"),
        (-1, say("hello"), "bad_seat"),
        (0, offer("pause"), "bad_offer"),
        (0, offer("takeback"), "bad_offer"),
        (1, offer("draw"), "already_offered"),
        (0, {"type": "decline", "what": "takeback"}, "no_offer"),
    ],
)
def test_a_refusal_has_a_code_and_changes_nothing(table, seat, action, code):
    table.apply(1, offer("draw"))
    assert refused(table, seat, action) == code


@pytest.mark.parametrize(
    ("seat", "action", "outcome"),
    [
        (0, {"type": "resign"}, ((1,), "resigned")),
        (1, {"type": "abort"}, ((), "aborted")),
        (None, {"type": "forfeit", "seat": 1, "reason": "time"}, ((0,), "time")),
        (None, {"type": "end", "reason": "abandoned"}, ((), "abandoned")),
    ],
)
def test_leaving_or_a_ruling_ends_the_match_for_good(table, seat, action, outcome):
    table.apply(seat, action)
    assert (table.outcome, table.to_act()) == (outcome, ())
    assert refused(table, 0, say("wait")) == "match_over"


def test_it_is_too_late_to_abort_after_one_s_own_first_move(table):
    table.apply(0, say("one"))
    assert refused(table, 0, {"type": "abort"}) == "too_late"
    table.apply(1, {"type": "abort"})
    assert table.outcome == ((), "aborted")


def test_a_draw_offer_outlasts_its_makers_move_and_is_accepted_by_offering_too(table):
    table.apply(0, offer("draw"))
    table.apply(0, say("one"))
    assert table.outcome is None
    table.apply(1, offer("draw"))
    assert table.outcome == ((), "agreed")


@pytest.mark.parametrize("answer", [say("no"), {"type": "decline", "what": "draw"}])
def test_declining_or_playing_on_ends_a_draw_offer(table, answer):
    table.apply(0, offer("draw"))
    table.apply(1, answer)
    table.apply(1, offer("draw"))
    assert table.outcome is None


def test_a_takeback_undoes_the_askers_move_and_the_reply_even_across_a_checkpoint(table):
    for seat, word in enumerate(["one", "two", "three", "four"]):
        table.apply(seat % 2, say(word))
    table.apply(0, offer("takeback"))
    table = Table(table.game, table.options, 0, orjson.loads(orjson.dumps(table.dump())))
    [event] = table.apply(1, offer("takeback"))
    assert event.data == {"type": "takeback", "seat": 0, "moves": 2}
    assert table.view(0) == {"words": "one two"}


def test_pausing_needs_everyone_but_anyone_may_resume(timed):
    timed.apply(0, offer("pause"))
    assert not timed.paused
    timed.apply(1, offer("pause"))
    assert refused(timed, 0, say("one")) == "paused"
    timed.apply(1, offer("resume"))
    assert not timed.paused


def test_a_logged_order_is_replayed_at_its_tick_and_time_stops_at_the_end(timed):
    timed.replay(Entry(0, say("go"), tick=2))
    timed.run_to(100)
    assert (timed.view(0), timed.ticks) == ({"words": "tick tick go tick tick"}, 4)
