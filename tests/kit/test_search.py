"""Legal actions, copies and samples, at moments of real matches."""

import copy
import pickle
from collections import Counter
from functools import cache

import pytest

from games.engine.values import seen_by
from siegehall import Rng, Situation, Table, get_game, legal_actions, play_match, sample_table

MATCHES = [
    ("stratego", "barrage"),
    ("stratego", "tournament"),
    ("cathedral", "pair"),
    ("xbattle", "duel"),
    ("xbattle", "everything"),
    ("rampart", "arcade"),
    ("rampart", "solo"),
]
MOMENTS = 8
each_match = pytest.mark.parametrize(("name", "preset"), MATCHES)


def situation_at(table, events, seat):
    options, name = table.options.model_dump(mode="json"), table.game.name
    return Situation(seat, options, table.view(seat), seen_by(events, seat), seed=5, game=name)


@cache
def moments(name, preset):
    """The table before some of a match's actions, with what each seat in turn knew then."""
    game = get_game(name)
    options = game.configure(preset)
    _, record = play_match(game, options, ["easy"] * 4, 3, max_moves=150, max_seconds=60)
    table, events, found = Table(game, options, 3), [], []
    for number, entry in enumerate(record.entries):
        events += table.run_to(entry.tick)
        if number == 2 or number % (len(record.entries) // MOMENTS) == 0:
            found.append((table.copy(), situation_at(table, events, entry.seat)))
        events += table.replay(entry)
    assert len(found) >= MOMENTS
    return found


@each_match
def test_the_rules_accept_the_actions_that_are_listed(name, preset):
    tried = 0
    for table, situation in moments(name, preset):
        actions = legal_actions(situation)
        assert actions == table.legal_actions(situation.seat)
        Rng(1).shuffle(actions)
        one_of_each_kind = {action["type"]: action for action in actions}
        for action in (*one_of_each_kind.values(), *actions[:5]):
            table.copy().apply(situation.seat, action)
            tried += 1
    assert tried > 3 * MOMENTS


@each_match
def test_a_sample_shows_the_seat_the_view_that_it_was_made_from(name, preset):
    for _, situation in moments(name, preset):
        assert sample_table(situation).view(situation.seat) == situation.view


@each_match
def test_play_goes_on_alike_in_copies_and_leaves_the_original_alone(name, preset):
    table, situation = moments(name, preset)[-2]
    for original in (table, sample_table(situation)):
        before = original.dump()
        twins = [original.copy(), copy.deepcopy(original), pickle.loads(pickle.dumps(original))]
        for twin in twins:
            rng = Rng(1)
            for _ in range(4):
                for seat in twin.to_act():
                    if actions := twin.legal_actions(seat):
                        twin.apply(seat, rng.choice(actions))
                twin.run_to(twin.ticks + 5)
        assert twins[0].dump() == twins[1].dump() == twins[2].dump() != before
        assert original.dump() == before


def test_a_seat_that_is_not_to_act_has_no_legal_action():
    table, situation = moments("cathedral", "pair")[1]
    assert table.legal_actions(1 - situation.seat) == []
    assert legal_actions(situation_at(table, [], 1 - situation.seat)) == []


def test_a_sampled_army_keeps_every_rank_seen_and_varies_in_the_rest():
    table, situation = moments("stratego", "tournament")[-1]
    truth = table.view("full")["board"]
    boards = [sample_table(situation, seed).view("full")["board"] for seed in range(10)]
    enemies = {name: piece for name, piece in truth.items() if piece["seat"] != situation.seat}
    assert any(piece.get("known") for piece in enemies.values())
    for board in boards:
        ranks = [Counter(each[name]["rank"] for name in enemies) for each in (board, truth)]
        assert ranks[0] == ranks[1]
        for name, piece in enemies.items():
            assert not piece.get("known") or board[name] == piece
            assert not (piece.get("moved") and board[name]["rank"] in ("bomb", "flag"))
    assert len({str(board) for board in boards}) == len(boards)


def test_a_sample_under_fog_has_the_land_troops_and_growth_that_the_table_gives():
    table, situation = moments("xbattle", "everything")[-1]
    samples = [sample_table(situation, seed).state for seed in (1, 2)]
    assert samples[0].totals() == samples[1].totals() == table.state.totals()
    assert samples[0].owner != samples[1].owner


def test_a_deep_copy_of_a_generator_draws_apart_from_it():
    rng = Rng(1)
    assert copy.deepcopy(rng).random() == rng.random()
