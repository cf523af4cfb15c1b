"""What a bot does depends on its seat's view, its events and its seed, and on nothing else."""

import pickle
from dataclasses import replace
from functools import cache

import pytest

from games.engine import FULL, Rng, Situation
from games.engine.arena import play_match
from games.engine.values import seen_by
from games.stratego.board import NAMES
from games.stratego.pieces import IMMOBILE
from tests.games.stratego.diagrams import GAME, new_table

LEVELS = ["easy", "medium", "hard", "expert"]


@cache
def log(preset):
    _, record = play_match(GAME, GAME.configure(preset), ["medium", "easy"], 3, max_moves=90)
    return [(entry.seat, entry.action) for entry in record.entries]


def replay(preset, entries):
    """The table, and what the seat to move is given."""
    table, events = new_table(preset), []
    for seat, action in entries:
        events += table.apply(seat, action)
    seat = table.state.turn
    options = table.options.model_dump()
    return table, Situation(seat, options, table.view(seat), seen_by(events, seat), seed=7)


def with_other_secrets(preset, entries, rng):
    """The same moves, after the waiting side has set up its unseen pieces differently."""
    state = replay(preset, entries)[0].state
    enemy = 1 - state.turn
    unseen = {
        NAMES[origin - 1]: piece
        for origin, piece in zip(state.identities, state.board, strict=True)
        if piece and piece.seat == enemy and not piece.known
    }
    ranks = [piece.rank for piece in unseen.values()]
    while True:
        rng.shuffle(ranks)
        dealt = dict(zip(unseen, ranks, strict=True))
        if not any(unseen[name].moved and rank in IMMOBILE for name, rank in dealt.items()):
            break
    return [
        (seat, {**action, "pieces": action["pieces"] | dealt})
        if seat == enemy and action["type"] == "setup"
        else (seat, action)
        for seat, action in entries
    ]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("preset", ["classic", "tournament", "duel"])
def test_hidden_ranks_do_not_change_a_choice_though_they_would_if_seen(level, preset):
    bot, rng, swayed = GAME.bots()[level], Rng(1), 0
    for length in range(4, len(log(preset)), len(log(preset)) // 7):
        entries = log(preset)[:length]
        worlds = [replay(preset, entries), replay(preset, with_other_secrets(preset, entries, rng))]
        first, second = (bot.decide(situation) for _, situation in worlds)
        assert first == second
        first, second = (
            bot.decide(replace(given, view=given.view | table.view(FULL), memory={}))
            for table, given in worlds
        )
        swayed += first != second
    assert swayed


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_lost_its_memory_in_a_restart_chooses_the_same(level):
    bot, memory = GAME.bots()[level], {}
    for length in range(4, len(log("tournament")), 6):
        _, restarted = replay("tournament", log("tournament")[:length])
        running = replace(restarted, memory=pickle.loads(pickle.dumps(memory)))
        assert bot.decide(running) == bot.decide(restarted)
        memory = running.memory
    assert memory


@pytest.mark.parametrize("preset", GAME.presets)
def test_hard_finishes_off_random_play_under_every_preset(preset):
    table, _ = play_match(GAME, GAME.configure(preset), ["random", "hard"], 1, effort=0.2)
    assert table.outcome.winners == (1,)
