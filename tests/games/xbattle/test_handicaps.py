import pytest

from games.engine import FAIR, Rng
from games.engine.arena import play_match
from games.engine.table import Table
from tests.games.xbattle.diagrams import GAME, A, B, Position, brawl, diagram, melee, new_table


def only_for_b(**own):
    return {"handicaps": ({}, own)}


def test_each_side_gets_its_own_start():
    state = new_table(bases=1, towns=0, **only_for_b(bases=3, armies=2, rbases=1)).state
    assert state.totals() == [[1, 1, 100], [6, 44, 400]]
    state = new_table(bases=0, militia=1, **only_for_b(militia=3)).state
    assert state.totals()[B][1] == 3 * state.totals()[A][1]


def test_a_side_has_its_own_capacity_drag_and_decay():
    game = Position("a19* b19*", **only_for_b(maxval=30))
    game.tick(20)
    assert game.diagram() == diagram("a20* b30*")
    game = Position("a18>E . b18>E .", **only_for_b(move=9))
    game.tick()
    assert game.diagram() == diagram("a12 a6 b16 b2")
    game = Position("a20 . b20", **only_for_b(decay=10))
    game.tick()
    assert game.diagram() == diagram("a20 . b19")


def test_as_in_the_original_a_sides_fight_multiplies_its_own_losses():
    left = {A: 0, B: 0}
    for seed in range(20):
        game = Position("a20 .", seed, **only_for_b(fight=10), fight=1)
        game.state.attackers[0] = {B: 20}
        game.tick()
        for seat, troops in game.state.forces(0).items():
            left[seat] += troops
    assert left[A] > 1.5 * left[B]


def test_an_order_that_one_side_has_is_refused_to_the_other_and_shown_to_its_owner():
    game = Position("a9 . b9", **only_for_b(guns=2, guns_damage=4, guns_cost=5))
    assert game.refusal("gun", 0, target=2) == "order_off"
    game.order("gun", 2, B, target=0)
    assert game.diagram() == diagram("a5 . b4")
    assert (game.view(A)["board"]["costs"], game.view(B)["board"]["costs"]) == ({}, {"gun": 5})
    assert game.view(B)["board"]["handicap"]["guns"] == 2


def test_sides_build_a_town_in_their_own_number_of_steps():
    game = Position("a20 b20", build=3, build_cost=2, **only_for_b(build=2))
    for _ in range(2):
        game.order("build", 0)
        game.order("build", 1, B)
    assert game.view()["towns"] == {"0": [100, 66], "1": [100, 100]}


@pytest.mark.parametrize(
    ("own", "sight", "terrain"),
    [
        ({"horizon": 3, "map": False}, "0001111", 7),
        ({"horizon": 0}, "1111111", 7),
        ({}, "0000011", 2),
    ],
)
def test_each_side_has_its_own_fog(own, sight, terrain):
    game = Position("a9 . . . . . b9", horizon=1, map=True, **only_for_b(**own))
    assert (game.view(A)["sight"], len(game.view(A)["terrain"])) == ({"0": "1100000"}, 2)
    assert (game.view(B)["sight"], len(game.view(B)["terrain"])) == ({"0": sight}, terrain)
    assert (game.view(FAIR)["cells"], game.view(FAIR)["terrain"]) == ({}, {})


def test_fog_and_hidden_vectors_for_one_side_keep_from_it_what_the_other_sees():
    game = Position("a9>E b9>E . a9", **only_for_b(horizon=1, hidden=True))
    assert game.view(A)["cells"] == {"0": [A, 9, 8], "1": [B, 9, 8], "3": [A, 9, 0]}
    assert game.view(B)["cells"] == {"0": [A, 9, 0], "1": [B, 9, 8]}


def test_a_seats_name_tells_of_its_handicap_which_follows_it_when_a_seat_is_closed():
    options = GAME.configure(options={"sides": 3, "handicaps": [{}, {}, {"bases": 3}]})
    assert GAME.seat_names(GAME.without_seat(options, 0)) == ["Red", "Blue (handicap)"]


def test_an_uneven_brawl_keeps_within_each_capacity_and_goes_on_from_a_checkpoint():
    handicaps = [{"maxval": 8, "build": 0, "guns": 0}, {"maxval": 40, "build": 3, "horizon": 0}]
    table = melee(3, sides=3, capital=True, handicaps=handicaps)
    for _ in brawl(table, Rng(3), 120):
        state = table.state
        for cell in state.grid.cells:
            assert all(n <= state.capacity[seat][cell] for seat, n in state.forces(cell).items())
    assert Table(GAME, table.options, 3, table.dump()).dump() == table.dump()


def test_bots_play_by_their_own_options_and_go_round_cliffs():
    options = GAME.configure(options={"hills": 22, **only_for_b(attack=False, hills=0, bases=1)})
    table, record = play_match(GAME, options, ["hard", "medium"], seed=2, max_seconds=40)
    assert not any(it.seat == B and it.action["type"] == "attack" for it in record.entries)
    assert all(land > 5 for land, _, _ in table.state.table)
