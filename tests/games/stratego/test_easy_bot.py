from collections import Counter

import pytest

from games.engine import Rng, Situation
from games.stratego.board import NEIGHBOURS
from games.stratego.bots.setups import LANES, basic_setup
from games.stratego.pieces import ARMIES
from tests.games.stratego.diagrams import BLUE, GAME, RED, new_table, position
from tests.games.stratego.selfplay import steps


def choice(game, events=()):
    seat = game.table.state.turn
    [action] = GAME.bots()["easy"].decide(Situation(seat, {}, game.view(seat), list(events), 1))
    return action["from"], action["to"]


@pytest.mark.parametrize("army", ARMIES)
def test_its_setups_are_whole_sound_and_varied(army):
    layouts = [basic_setup(ARMIES[army], Rng(seed)) for seed in range(100)]
    for layout in layouts:
        flag = next(square for square, rank in layout.items() if rank == "flag")
        assert Counter(layout.values()) == ARMIES[army]
        assert flag < 10
        assert any(layout.get(square) == "bomb" for square in NEIGHBOURS[flag])
        assert all(layout.get(square) != "bomb" for square in LANES)
    assert len({frozenset(layout.items()) for layout in layouts}) == 100


def test_as_blue_it_turns_its_setup_round():
    [setup, _] = GAME.bots()["easy"].decide(Situation(BLUE, {}, new_table().view(BLUE), [], 1))
    assert next(name for name, rank in setup["pieces"].items() if rank == "flag").endswith("10")


def test_it_remembers_a_rank_that_has_turned_face_down():
    game = position(
        """
         . r2 b10 . . b4
        rF  .  rS . .  .
        """,
        "tournament",
    )
    events = [game.move("B2", "C2"), game.move("F2", "F1")]
    assert choice(game, events) == ("C1", "C2")


def test_it_steps_away_from_a_piece_known_to_be_stronger():
    game = position("""
         . r2 b10 . . b4
        rF  .  r9 . .  .
    """)
    game.play("B2-C2 F2-F1")
    assert choice(game) in {("C1", "B1"), ("C1", "D1")}


@pytest.mark.parametrize(("preset", "games"), [("barrage", 20), ("classic", 6), ("stratego2go", 2)])
def test_it_beats_random_play_with_either_colour(preset, games):
    wins = 0
    for seed in range(games):
        table, seat = new_table(preset), (RED, BLUE)[seed % 2]
        list(steps(table, seed, ("easy", "random") if seat == RED else ("random", "easy")))
        wins += table.outcome.winners == (seat,)
    assert wins >= 0.9 * games
