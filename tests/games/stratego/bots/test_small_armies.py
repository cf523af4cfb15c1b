"""What `hard` does differently in Barrage and Duel."""

from collections import Counter

import pytest

from games.engine import Outcome, Rng
from games.stratego.board import NEIGHBOURS
from games.stratego.bots.bitboards import distances
from games.stratego.bots.setups import small_army_setup
from games.stratego.pieces import ARMIES
from tests.games.stratego.bots.positions import BotPosition
from tests.games.stratego.diagrams import RED


@pytest.mark.parametrize("army", ["barrage", "duel"])
def test_setups_are_whole_and_varied_with_the_strong_pieces_near_the_flag(army):
    layouts = [small_army_setup(ARMIES[army], Rng(seed)) for seed in range(2000)]
    for layout in layouts:
        where = {rank: square for square, rank in layout.items()}
        assert Counter(layout.values()) == ARMIES[army]
        assert layout[where["flag"] + 10] == "bomb"
        assert where["spy"] in NEIGHBOURS[where["general"]]
        assert all(distances(where["flag"], 0)[where[rank]] <= 3 for rank in ("marshal", "general"))
    assert len({frozenset(layout.items()) for layout in layouts}) > 1900
    assert len({s for layout in layouts for s, rank in layout.items() if rank == "flag"}) >= 8


def test_a_scout_runs_round_the_bomb_to_the_flag():
    position = BotPosition(
        """
         .  . .  . . . . . . bF
         .  . .  . . . . . . bB
        b9  . .  . . . . . . b3
        rB  . .  . . . . . .  .
        rF rB . r2 . . . . .  .
        """,
        known="A3 J4",
        army="duel",
        lakes=False,
    )
    position.play_out(("hard", "medium"), 3)
    assert position.outcome == Outcome((RED,), "flag")


def test_the_piece_that_can_stop_an_intruder_turns_back_though_a_weaker_one_is_nearer():
    position = BotPosition(
        """
         . . .  . b9 . .   . . bF
         . . .  .  . . .   . . bB
         . . .  .  . . .   . .  .
        rB . .  .  . . .   . .  .
        rF . r3 .  . . . r10 .  .
        """,
        known="E5",
        army="barrage",
        lakes=False,
    )
    assert {position.choice("hard", seed=seed) for seed in range(5)} == {"H1-G1"}


def test_a_piece_beside_a_likely_flag_is_taken_for_a_bomb():
    rows = ["b3 . . . . . . . . bF", ". . . . . . . . . bB", "b9 . . . . . . . . ."]
    rows += [". . . . . . . . . ."] * 6 + ["rF r9 . . . . . . . ."]
    position = BotPosition("\n".join(rows), army="barrage", lakes=False)
    assert position.belief("J9", "bomb") > 0.5 > position.belief("J9", "bomb", advanced=False)
    assert sum(position.belief(s, "flag") for s in ("A10", "J10", "J9", "A8")) == pytest.approx(
        1, 0.01
    )
