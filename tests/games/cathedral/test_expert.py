from functools import cache

from games.cathedral import DARK, LIGHT
from games.cathedral.bots import BOTS
from games.cathedral.bots.endgame import solve
from games.cathedral.bots.expert import tree
from games.cathedral.bots.expert.ending import Ending
from games.cathedral.bots.expert.features import features
from games.cathedral.bots.expert.network import SCALE, WEIGHTS, evaluate_all
from games.cathedral.bots.expert.towns import towns_after, towns_of
from games.cathedral.filling import is_uncontested
from games.engine import Rng
from tests.games.cathedral.diagrams import random_positions, town


@cache
def contested_positions(seed, level):
    return [
        position
        for position in random_positions(seed, level)
        if not (position.opening or position.over or is_uncontested(position))
    ]


def counts(towns):
    """The features that are not zero, for each lane."""
    columns = {name: towns.lanes.counts(count) for name, count in features(towns).items()}
    return [
        {name: column[lane] for name, column in columns.items() if column[lane]}
        for lane in range(towns.lanes.count)
    ]


def test_lanes_agree_with_the_rules_or_are_marked_as_doubtful():
    claims = captures = 0
    for position in contested_positions(1, "random") + contested_positions(2, "easy"):
        pieces = list(position.placements())[::7]
        made = [position.after(piece) for piece in pieces]
        towns, doubtful = towns_after(position, pieces)
        expected = counts(towns_of(made, position.turn))
        for lane, (after, found) in enumerate(zip(made, counts(towns), strict=True)):
            captures += len(after.pieces) <= len(position.pieces)
            if lane not in doubtful:
                assert found == expected[lane]
                claims += bool(after.territory[position.turn] & ~position.territory[position.turn])
    assert claims > 50
    assert captures > 0


def test_a_positions_value_is_the_networks_whatever_lies_in_the_next_lane():
    positions = contested_positions(1, "random") + contested_positions(2, "easy")
    for position, value in zip(positions, evaluate_all(towns_of(positions, DARK)), strict=True):
        [inputs] = counts(towns_of([position], DARK))
        units = [
            max(0, bias + sum(WEIGHTS[name][unit] * count for name, count in inputs.items()))
            for unit, bias in enumerate(WEIGHTS["bias"])
        ]
        assert value == (sum(units[:8]) - sum(units[8:])) / SCALE


def test_the_features_count_ground_and_the_buildings_that_fit():
    game = town(
        """
        . . A . . . . . . x
        . . A . . . . . . .
        B B D . . . . . . y
        """,
        hands=["TA SQ MA", "IF"],
    )
    light_land = sum(1 << index for index in (0, 1, 11, 12))
    [found] = counts(towns_of([game.position._replace(territory=(light_land, 0))], LIGHT))
    assert found["own territory"] == found["own territory for size 4"] == 4
    assert (found["own size 4 in hand"], found["own size 4 that fits territory"]) == (2, 1)
    assert (found["other lone buildings"], found["other open round lone buildings"]) == (2, 6)
    assert "own lone buildings" not in found


def test_the_ending_has_the_value_that_the_plain_solver_finds():
    solved = 0
    for seed in range(20):
        for position in contested_positions(seed, "easy")[-4:]:
            if plain := solve(position, 1500):
                choice = Ending(100_000).solve(position)
                assert choice.value == plain.value
                after = position.after(choice.piece)
                if not after.over and (reply := solve(after, 1500)):
                    sign = 1 if after.turn == position.turn else -1
                    assert sign * reply.value == plain.value
                solved += 1
    assert solved >= 20


def test_an_ending_that_is_too_much_work_is_given_up():
    assert Ending(200).solve(contested_positions(2, "easy")[6]) is None


def test_less_effort_evaluates_fewer_positions(monkeypatch):
    evaluated = []

    def counting(towns):
        evaluated[-1] += towns.lanes.count
        return evaluate_all(towns)

    monkeypatch.setattr(tree, "evaluate_all", counting)
    for effort in (0.05, 0.2):
        evaluated.append(0)
        BOTS["expert"].choose(contested_positions(2, "easy")[8], Rng(0), effort)
    assert 2 * evaluated[0] < evaluated[1] < 0.22 * BOTS["expert"].work
