import orjson
import pytest

from games.engine import FAIR, FULL, Outcome, Refused, Rng
from games.engine.values import seen_by
from games.xbattle import battle
from tests.games.xbattle.diagrams import GAME, A, B, C, E, Position, random_order
from tests.games.xbattle.fog_pairs import fogged_states, twin_of


def sent(state, audience):
    view = GAME.view(state, audience)
    return orjson.dumps({part: it for part, it in view.items() if part != "table"})


def answer(state, seat, order):
    try:
        events = GAME.act(state, seat, GAME.actions.validate_python(order))
    except Refused as refusal:
        return refusal.args
    return seen_by(events, seat)


def test_states_that_differ_only_beyond_a_sides_sight_give_it_the_same_view():
    rng = Rng(0)
    for state in fogged_states():
        for seat in state.in_play():
            twin = twin_of(state, seat, rng)
            assert sent(twin, FULL) != sent(state, FULL)
            assert sent(twin, seat) == sent(state, seat)
            assert sent(twin, FAIR) == sent(state, FAIR)


def test_the_answer_to_an_order_tells_nothing_of_what_is_out_of_sight():
    rng = Rng(1)
    for state in fogged_states():
        twin, saved = twin_of(state, A, rng), GAME.dump(state)
        saved_twin = GAME.dump(twin)
        for _ in range(20):
            order = random_order(state, A, rng)
            one, other = (GAME.load(state.options, data) for data in (saved, saved_twin))
            assert answer(one, A, order) == answer(other, A, order), order


def test_sight_keeps_up_with_orders_given_between_updates():
    game = Position("a9 . . . . b9 . .", horizon=1, para=5)
    assert game.view()["sight"] == {"0": "11000000"}
    game.order("para", 0, target=5)
    assert game.view()["sight"] == {"0": "11001110"}


def test_a_horizon_alone_hides_troops_and_towns_but_not_terrain():
    view = Position("a1 b2 b3* ~", horizon=1).view()
    assert view["cells"] == {"0": [A, 1, 0], "1": [B, 2, 0]}
    assert (view["towns"], view["sight"], view["terrain"]["3"]) == ({}, {"0": "1100"}, -1)


@pytest.mark.parametrize(
    ("memory", "terrain", "towns"),
    [
        ("map", {"0", "1", "2", "3"}, set()),
        ("basemap", {"0", "1", "2", "3"}, {"3"}),
        ("localmap", {"0", "1", "2"}, set()),
    ],
)
def test_what_is_remembered_is_as_it_was_last_seen(memory, terrain, towns):
    game = Position("a1 a0 a1 * . b1", horizon=1, **{memory: True})
    game.state.troops[2] = 0
    game.state.set_level(3, -1)
    game.tick()
    view = game.view()
    assert (set(view["terrain"]), set(view["towns"])) == (terrain, towns)
    assert -1 not in view["terrain"].values()


def test_a_battle_that_you_are_in_is_always_in_sight():
    game = Position("a1 . . b9 . .", horizon=1)
    battle.enter(game.state, A, 3, 2)
    assert game.view()["battles"] == {"3": {"0": 2, "1": 9}}


def test_allies_share_their_sight_and_their_marks():
    game = Position("a1 . . b1 c1", sides=3, teams=2, horizon=1, march=3)
    game.order("march", 2, C, sides=[E])
    assert game.view(A) == game.view(C)
    assert (set(game.view(A)["cells"]), set(game.view(A)["marks"])) == ({"0", "3", "4"}, {"2"})
    assert game.view(B)["marks"] == {}


def test_hidden_conceals_enemy_vectors_at_any_range():
    game = Position("a1>N b1>N", hidden=True)
    shown = {who: [v for _, _, v in game.view(who)["cells"].values()] for who in (A, FAIR, FULL)}
    assert shown == {A: [1, 0], FAIR: [0, 0], FULL: [1, 1]}


def test_a_fair_spectator_learns_nothing_of_what_either_side_sees():
    view = Position("a1* b1*", horizon=2, map=True).view(FAIR)
    assert not any(view[part] for part in ("terrain", "towns", "cells", "sight"))
    assert view["table"] == {"0": [1, 1, 100], "1": [1, 1, 100]}


def test_a_shot_out_of_the_fog_does_not_show_where_it_came_from():
    events = Position("a9 . . b9 . . c1", sides=3, horizon=1, guns=3).order("gun", 0, target=3)
    assert seen_by(events, B) == [{"type": "gun", "seat": A, "target": 3}]
    assert seen_by(events, C) == seen_by(events, FAIR) == []
    assert seen_by(events, FULL) == [{"type": "gun", "seat": A, "cell": 0, "target": 3}]


def test_a_mark_on_unseen_sea_stays_until_the_sea_is_seen():
    game = Position("a1 . ~ . b1", horizon=1, map=True, march=3)
    game.order("march", 2, sides=[E])
    game.tick()
    assert game.view()["marks"]
    game.state.hand_to(1, A, 1)
    game.tick()
    assert not game.view()["marks"]


def test_the_fog_lifts_when_the_match_ends():
    game = Position("a1 . . b1", horizon=1)
    game.state.outcome = Outcome((), "agreed")
    assert game.view(A) == game.view(FULL)
