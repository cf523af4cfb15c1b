"""The contract tests that authors get: our games pass them, and each kind of fault fails them."""

import random
from dataclasses import dataclass
from typing import Literal

import pytest
from pydantic import TypeAdapter

from games.engine import FULL, Bot, Event, Game, GameOptions, Outcome, Preset, Refused, Rng
from games.engine.common import StrictModel
from games.engine.contract import ContractBroken, check_game
from games.engine.registry import get_game


class Guess(StrictModel):
    type: Literal["guess"]
    number: int


@dataclass
class State:
    secret: int
    guesses: list
    outcome: Outcome | None = None


class Counter(Bot):
    def decide(self, situation):
        return [{"type": "guess", "number": len(situation.view["guesses"])}]


class Guessing(Game):
    """Players take turns to guess a number that only `full` sees."""

    name, title, tagline = "guessing", "Guessing", "Find the number."
    presets = {"plain": Preset("Plain", "Under ten.")}
    options_model = GameOptions
    actions = TypeAdapter(Guess)

    def seat_names(self, options):
        return ["First", "Second"]

    def has_secrets(self, options):
        return True

    def start(self, options, seed):
        return State(2 + Rng(seed).below(8), [])

    def act(self, state, seat, action):
        if seat not in self.to_act(state):
            raise Refused("not_your_turn", "It is not your turn.")
        state.guesses.append(action.number)
        if action.number == state.secret:
            state.outcome = Outcome((seat,), "found")
        return [Event({"type": "guessed"}), Event({"type": "is", "it": state.secret}, to=[FULL])]

    def to_act(self, state):
        return (len(state.guesses) % 2,)

    def moves_played(self, state):
        return len(state.guesses)

    def view(self, state, audience):
        secret = {"secret": state.secret} if audience == FULL or state.outcome else {}
        return {"guesses": list(state.guesses), **secret}

    def dump(self, state):
        outcome = state.outcome and state.outcome.as_json()
        return {"secret": state.secret, "guesses": list(state.guesses), "outcome": outcome}

    def load(self, options, data):
        outcome = data["outcome"] and Outcome.from_json(data["outcome"])
        return State(data["secret"], list(data["guesses"]), outcome)

    def diagram(self, state):
        return str(state.guesses)

    def bots(self):
        return {"easy": Counter()}


def another_number(state, audience, rng):
    state.secret = 10 + rng.below(10)


def act_before_checking(self, state, seat, action):
    state.guesses.append(action.number)
    if seat in self.to_act(state):
        raise Refused("not_your_turn", "It is not your turn.")
    return []


def view_with(**parts):
    return lambda self, state, audience: {
        **Guessing.view(self, state, audience),
        **{key: part(state) for key, part in parts.items()},
    }


def act_and_tell(value):
    def act(self, state, seat, action):
        return [
            *Guessing.act(self, state, seat, action),
            Event({"type": "told", "it": value(state)}),
        ]

    return act


FAULTS = {
    "two different starts": {"start": lambda *_: State(random.getrandbits(60), [])},
    "refusing .* changed the state": {"act": act_before_checking},
    "diagram changed the state": {"diagram": lambda self, state: state.guesses.append(0)},
    "changed after it was made": {"view": view_with(guesses=lambda state: state.guesses)},
    "load.* differs": {"load": lambda self, options, data: State(data["secret"], [])},
    "went two ways": {"act": act_and_tell(lambda state: random.random())},
    "view of 0 changes with a secret": {"view": view_with(big=lambda state: state.secret > 9)},
    "an event tells 0 a secret": {"act": act_and_tell(lambda state: state.secret)},
    "has_secrets is false": {"has_secrets": lambda *_: False},
    "holds None": {"view": view_with(last=lambda state: None)},
    "is not JSON": {"view": view_with(tried=lambda state: set(state.guesses))},
    "has no bot": {"bots": lambda self: {}},
}


def test_a_sound_game_passes():
    check_game(Guessing(), change_secrets=another_number)


@pytest.mark.parametrize("message", FAULTS)
def test_each_fault_is_named(message):
    faulty = type("Faulty", (Guessing,), FAULTS[message])
    with pytest.raises(ContractBroken, match=message):
        check_game(faulty(), change_secrets=another_number, steps=20)


def test_an_event_that_holds_the_seed_is_a_leak():
    class TellsSeed(Guessing):
        act = act_and_tell(lambda state: TellsSeed.seed)

        def start(self, options, seed):
            TellsSeed.seed = seed
            return super().start(options, seed)

    with pytest.raises(ContractBroken, match="an event tells 0 the seed"):
        check_game(TellsSeed(), change_secrets=another_number)


def test_a_check_of_no_match_is_refused():
    with pytest.raises(ValueError, match="nothing is checked"):
        check_game(get_game("cathedral"), matches=0)


@pytest.mark.parametrize("change", [None, lambda *_: None])
def test_a_game_with_secrets_cannot_pass_unless_they_were_changed(change):
    with pytest.raises(ContractBroken, match="change_secrets"):
        check_game(Guessing(), change_secrets=change)


def shuffle_unseen_ranks(state, audience, rng):
    for seat in {0, 1} - {audience}:
        own = [piece for piece in state.board if piece and piece.seat == seat]
        unseen = [piece for piece in own if not piece.known and not piece.moved]
        if unseen:
            first, second = rng.choice(unseen), rng.choice(unseen)
            first.rank, second.rank = second.rank, first.rank


def change_dice(state, audience, rng):
    state.rng = Rng(rng.below(1000))


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("stratego", shuffle_unseen_ranks),
        ("cathedral", None),
        ("xbattle", change_dice),
        ("rampart", None),
    ],
)
def test_the_site_s_own_games_pass(name, change):
    game = get_game(name)
    check_game(game, preset=next(iter(game.presets)), change_secrets=change, matches=1, steps=15)
