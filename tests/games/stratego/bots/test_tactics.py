from collections import Counter

import pytest

from games.engine import Outcome, Rng
from games.stratego.board import NEIGHBOURS
from games.stratego.bots.search_board import SearchBoard
from games.stratego.bots.setups import LANES, setup_from_priors
from games.stratego.pieces import ARMIES, IMMOBILE
from tests.games.stratego.bots.positions import BotPosition
from tests.games.stratego.diagrams import GAME, RED, new_table

searching_levels = pytest.mark.parametrize("level", ["medium", "hard", "expert"])


@pytest.mark.parametrize("army", ARMIES)
def test_setups_are_whole_varied_and_wall_nobody_in(army):
    layouts = [setup_from_priors(ARMIES[army], Rng(seed)) for seed in range(100)]
    for layout in layouts:
        where = {rank: square for square, rank in layout.items()}
        assert Counter(layout.values()) == ARMIES[army]
        assert any(layout.get(square) == "bomb" for square in NEIGHBOURS[where["flag"]])
        assert where["spy"] in NEIGHBOURS[where["general"]]
        fixed = {square for square, rank in layout.items() if rank in IMMOBILE}
        free = list(LANES)
        for square in free:
            free += [s for s in NEIGHBOURS[square] if s < 40 and s not in (*fixed, *free)]
        assert set(free) == set(range(40)) - fixed
    assert len({frozenset(layout.items()) for layout in layouts}) == 100
    assert len({s for layout in layouts for s, rank in layout.items() if rank == "flag"}) >= 8


@searching_levels
def test_it_takes_the_loose_piece_and_not_the_bait(level):
    position = BotPosition(
        """
        bF  . b10  .
         .  .  b7  .
         . b5  r8  .
        rF  .   . r4
        """,
        known="C4 C3 B2 C2",
    )
    assert position.choice(level) == "C2-B2"


def test_hard_forks_two_pieces_and_does_not_chase_one():
    position = BotPosition(
        """
        .  . b6 . . . .  .  . bF
        . b6  . . . . .  .  .  .
        .  . r9 . . . .  .  . rB
        .  .  . . . . . r4 rB rF
        """,
        known="C4 B3 C2",
    )
    assert position.choice("hard") == "C2-C3"


def test_hard_does_not_flee_into_a_dead_end():
    position = BotPosition(
        """
         .  . . . . b4 bF
         .  . . . .  .  .
        rB b9 . . .  .  .
         . r8 . . . r4 rF
        """,
        known="B2 B1",
    )
    assert {position.choice("hard", seed=seed) for seed in range(5)} == {"B1-C1"}


@searching_levels
def test_it_turns_back_to_stop_a_miner(level):
    position = BotPosition(
        """
         .  . . . b3  . . . b5 bF
         .  . . .  .  . . .  .  .
        rB  . . .  .  . . .  .  .
        rF rB . .  . . r7 .  .  .
        """,
        known="E4 I4",
    )
    position.play_out((level, "medium"), 30)
    assert sum(row.count("rB") for row in position.diagram()) == 2


@searching_levels
def test_it_keeps_a_scout_from_seeing_its_flag(level):
    position = BotPosition(
        """
        b2  . . bF
         .  . . b9
         . r5 .  .
        rF rB .  .
        """,
        known="A4 D3",
    )
    assert position.choice(level) == "B2-A2"


@searching_levels
def test_it_finishes_a_won_game_by_digging_out_the_flag(level):
    position = BotPosition("""
         .  .  . . . . .  .  . bB
         .  .  . . . . . b5 bB bF
         .  .  . . . . .  .  . bB
        rF r3 r8 . . . .  .  . r7
    """)
    position.play_out((level, "medium"), 120)
    assert position.outcome.winners == (RED,)


@searching_levels
def test_two_hunters_corner_the_last_piece_when_there_is_no_miner(level):
    position = BotPosition("""
         .  .  .  . . . .  .  . bB
         .  .  .  . . . . b5 bB bF
        rB  .  .  . . . .  .  . bB
        rF rB r9 r8 . . .  . r2  .
    """)
    position.play_out((level, "medium"), 200)
    assert position.outcome == Outcome((RED,), "no_moves")


def test_hard_thinks_less_when_asked_for_less_effort(monkeypatch):
    position = BotPosition(
        """
        bF b9  . b6  . b7
         .  . b5  .  .  .
         . r8  . r6  .  .
        rF  . r9  . r7  .
        """,
        known="B4 D4 F4 C3 B2 D2 C1 E1",
    )
    looks, contacts = [], SearchBoard.contacts
    monkeypatch.setattr(SearchBoard, "contacts", lambda *args: looks.append(1) or contacts(*args))
    work = []
    for effort in (1.0, 0.05):
        looks.clear()
        position.choice("hard", effort=effort)
        work.append(len(looks))
    assert 5 * work[1] < work[0] <= GAME.bots()["hard"].budget


def test_the_advantage_follows_the_pieces_left_and_then_the_result():
    position = BotPosition("""
        b8 bF b4
        r9 rF r4
    """)
    assert GAME.advantage(new_table().state) == 0
    before = GAME.advantage(position.table.state)
    position.play("A1-A2")
    assert 0 < before < GAME.advantage(position.table.state) < 1
    position.table.apply(RED, {"type": "resign"})
    assert GAME.advantage(position.table.state) == -1
