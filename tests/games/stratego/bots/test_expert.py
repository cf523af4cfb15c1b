"""What `expert` does that `hard` does not."""

from collections import Counter

import pytest

from games.engine import Rng, Situation
from games.engine.arena import play_match
from games.stratego.board import NAMES, SQUARES
from games.stratego.bots.assessment import assess
from games.stratego.bots.base import moves_in
from games.stratego.bots.expert.styles import FULL_ARMY
from games.stratego.bots.search_board import SearchBoard
from games.stratego.pieces import ARMIES
from tests.games.stratego.bots.positions import BotPosition
from tests.games.stratego.diagrams import GAME, RED, new_table


def setups(level, preset):
    situation = Situation(RED, {}, new_table(preset).view(RED), [], 0)
    return [GAME.bots()[level].arrange(situation, Rng(seed)) for seed in range(60)]


def squares_of(rank, layouts):
    return [square for layout in layouts for square in layout if layout[square] == rank]


def scores(part, position):
    situation = position.situation()
    scored = part.scores(assess(situation, True, FULL_ARMY.weights), moves_in(situation.view))
    return {f"{NAMES[source]}-{NAMES[target]}": score for (source, target), score in scored.items()}


@pytest.mark.parametrize("army", ARMIES)
def test_setups_are_whole_and_varied(army):
    layouts = setups("expert", army)
    assert all(Counter(layout.values()) == ARMIES[army] for layout in layouts)
    assert len({frozenset(layout.items()) for layout in layouts}) == len(layouts)


def test_spare_bombs_stand_further_forward_than_hards():
    expert, hard = (squares_of("bomb", setups(level, "classic")) for level in ("expert", "hard"))
    assert sum(square >= 20 for square in expert) > 1.5 * sum(square >= 20 for square in hard)


def test_a_small_armys_flag_is_in_a_corner_less_than_half_of_the_time():
    flags = squares_of("flag", setups("expert", "barrage"))
    assert 0 < sum(square in (0, 9) for square in flags) < len(flags) / 2


def test_a_defender_stuck_behind_its_friends_does_not_count_as_cover():
    board = """
         .  .  .  .  . bF
        b3  .  .  .  .  .
         .  .  .  .  .  .
         .  .  .  . r6  .
        rB  {0} {0} r7  .  .
        rF rB rB  .  .  .
    """
    positions = (BotPosition(board.format(each), known="A5", lakes=False) for each in (".", "r2"))
    free, stuck = (scores(FULL_ARMY.cover, position)["E3-D3"] for position in positions)
    assert stuck > free == 0


def test_only_a_piece_that_can_stop_the_intruder_is_called_to_an_open_flag():
    position = BotPosition(
        """
         . b7 .  . .  . bF
         .  . .  . .  .  .
         .  . .  . .  .  .
        rB  . .  . . r8  .
        rF  . . r4 .  .  .
        """,
        known="B5",
        lakes=False,
    )
    cover = scores(FULL_ARMY.cover, position)
    assert cover["F2-E2"] > 0 > cover["F2-G2"]
    assert cover["D1-C1"] == 0


def test_it_moves_a_piece_that_has_moved_before_one_that_could_be_a_bomb():
    position = BotPosition(
        """
        .  . bF  .
        .  . b4  .
        .  .  .  .
        .  .  .  .
        . r6  . r6
        .  . rF  .
        """,
        known="C5",
        moved="B2",
        lakes=False,
    )
    assert {position.choice("expert", seed=seed)[:2] for seed in range(5)} == {"B2"}


def test_a_weak_enemy_is_not_expected_to_attack_what_may_be_a_marshal():
    position = BotPosition(
        """
        b5  . b10 . bF
         .  .   . .  .
        r4 r10 r9 r8 rF
        """,
        known="A3 C3",
        moved="A1 B1 C1 D1",
    )

    def chances(*weights):
        assessed = assess(position.situation(), True, *weights)
        sergeant = assessed.own_pieces[SQUARES["A1"]]
        return [assessed.enemy_pieces[SQUARES[s]].threat_to(sergeant).chance for s in ("A3", "C3")]

    (lieutenant, marshal), for_hard = chances(FULL_ARMY.weights), chances()
    assert lieutenant < for_hard[0] == for_hard[1] < marshal


def test_it_thinks_less_when_asked_for_less_effort(monkeypatch):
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
        position.choice("expert", effort=effort)
        work.append(len(looks))
    assert 5 * work[1] < work[0] <= GAME.bots()["expert"].budget


@pytest.mark.parametrize("preset", GAME.presets)
def test_it_finishes_off_random_play_under_every_preset(preset):
    table, _ = play_match(GAME, GAME.configure(preset), ["random", "expert"], 1, effort=0.05)
    assert table.outcome.winners == (1,)
