"""Properties that hold at every step of seeded matches."""

import zlib
from contextlib import suppress

import orjson
import pytest

from games.engine import FAIR, FULL, Entry, Refused, Rng
from games.engine.arena import play_match
from games.engine.patch import diff, merge
from games.engine.records import replay
from games.engine.table import Table
from games.rampart import grid, views
from games.rampart.weapons import WEAPONS
from tests.games.rampart.diagrams import GAME, Match

BRISK = {"choose_seconds": 1, "cannon_seconds": 3, "build_seconds": 12, "banner_seconds": 0}
KINDS_OF_MATCH = pytest.mark.parametrize(
    ("preset", "changes"),
    [(preset, {}) for preset in ("duel", "three", "solo", "ece291")]
    + [("arcade", {"players": 4, "teams": True}), ("arcade", {"players": 1})],
)


def check_board(state):
    blocks = [*state.castles, *state.cannons.values(), *state.balloons.values()]
    spots = [*state.grunts.values(), *(spot for spot, _ in state.fires)]
    single = state.walls.bit_count() + state.houses.bit_count() + len(spots)
    assert state.occupied().bit_count() == single + sum(block.size**2 for block in blocks)
    assert all(not block.tiles & ~state.players[block.seat].land for block in blocks)
    assert not state.walls & ~grid.union(player.land for player in state.players)
    assert state.enclosed == grid.enclosed_by(state.walls)
    guns = [ball.gun for ball in state.balls.values() if ball.seat >= 0]
    assert len(guns) == len(set(guns))
    assert state.phase.kind == "battle" or not state.balls
    assert state.phase.kind == "battle" or not any(c.captor for c in state.cannons.values())
    assert not any(grid.tile(*spot) & state.enclosed for spot in state.grunts.values())


def steps(record):
    """Each tick and entry of a record, as a function of a table."""
    tick = 0
    for entry in record.entries:
        yield from [Table.tick] * (entry.tick - tick)
        tick = entry.tick
        yield lambda table, entry=entry: table.apply(entry.seat, entry.action)
    yield from [Table.tick] * (record.ticks - tick)


@KINDS_OF_MATCH
def test_the_board_stays_sound_and_patches_and_checkpoints_keep_up(preset, changes):
    options, bots = GAME.configure(preset, BRISK | changes), ["medium", "medium", "random", "hard"]
    _, record = play_match(GAME, options, bots, 7, max_seconds=100)
    table, restored = Table(GAME, options, 7), Table(GAME, options, 7)
    seen = table.view(FULL)
    for number, step in enumerate(steps(record)):
        assert step(table) == step(restored)
        view = table.view(FULL)
        seen = merge(seen, orjson.loads(orjson.dumps(diff(seen, view))))
        assert seen == view == views.view(table.state)
        assert 0 <= table.ticks - view["tick"] < 10
        if number % 37 == 0:
            check_board(table.state)
            restored = Table(GAME, options, 7, orjson.loads(orjson.dumps(restored.dump())))
            assert restored.view(FULL) == view
    assert table.state.round > 1


@KINDS_OF_MATCH
def test_any_action_is_carried_out_soundly_or_changes_nothing(preset, changes):
    table, rng = Table(GAME, GAME.configure(preset, BRISK | changes), 3), Rng(3)
    while not table.outcome and table.ticks < 1200:
        seat = rng.below(table.seats)
        spot = dict(zip("xy", grid.pick(grid.grown(table.state.occupied()), rng), strict=True))
        held = {"piece": table.state.players[seat].piece, "rotation": rng.below(4)}
        action = rng.choice(
            [
                {"type": "choose", "castle": rng.below(11)},
                {"type": "cannon", "kind": rng.choice(list(WEAPONS)), **spot},
                {"type": "fire", **spot},
                {"type": "place", **spot, **held},
            ]
        )
        before, orders = GAME.dump(table.state), table.moves
        with suppress(Refused):
            table.apply(seat, {**action, "phase": table.state.phase.number - (rng.below(9) == 0)})
            check_board(table.state)
        assert (GAME.dump(table.state) == before) == (table.moves == orders)
        table.run_to(table.ticks + 2)
    assert table.moves > 5


def test_no_view_depends_on_the_seed_or_on_the_pieces_to_come():
    one, other = Match("arcade").go_to("build"), Match("arcade").go_to("build")
    other.state.seed += 1
    other.state.pieces[4:] = ["plus"] * 50
    for audience in (0, 1, FULL, FAIR):
        assert orjson.dumps(one.table.view(audience)) == orjson.dumps(other.table.view(audience))


@pytest.mark.parametrize("seed", range(5))
def test_a_bot_duel_ends_in_four_to_ten_minutes_and_replays_to_the_same_state(seed):
    table, record = play_match(GAME, GAME.configure(), ["easy", "easy"], seed, max_seconds=600)
    assert table.outcome and table.ticks > 4 * 60 * 20
    assert replay(record).dump() == table.dump()


@pytest.mark.parametrize(
    ("preset", "changes"), [("duel", {}), ("arcade", {}), ("arcade", {"players": 4, "teams": True})]
)
def test_the_rules_treat_opposite_banks_alike(preset, changes):
    """A match replayed with the seats reversed and every action turned half round."""
    options = GAME.configure(preset, {"rounds": 4, **changes})
    table, record = play_match(GAME, options, ["medium", "easy", "easy", "medium"], 1)
    last, each = options.players - 1, len(table.state.castles) // options.players
    mirror = Table(GAME, options, 1)
    for seat, action, tick in record.entries:
        turned, size = dict(action), WEAPONS[action["kind"]].size if "kind" in action else 1
        if "castle" in action:
            turned["castle"] = (last - seat) * each + action["castle"] % each
        if "x" in action:
            turned |= {"x": 42 - size - action["x"], "y": 30 - size - action["y"]}
        if "rotation" in action:
            turned["rotation"] = (action["rotation"] + 2) % 4
        mirror.replay(Entry(last - seat, turned, tick))
    mirror.run_to(record.ticks)
    assert GAME.diagram(mirror.state) == GAME.diagram(table.state)[::-1]
    assert GAME.report(mirror.state)["scores"] == GAME.report(table.state)["scores"][::-1]


@pytest.mark.parametrize(
    ("preset", "checksum"),
    [("duel", 0x09153FF1), ("three", 0x7670A699), ("solo", 0x53A6ED55), ("ece291", 0xD2A70F72)],
)
def test_a_seed_gives_the_map_pieces_and_fleet_that_stored_matches_had(preset, checksum):
    table = Table(GAME, GAME.configure(preset), 2**100)
    table.run_to(1100)
    drawn = GAME.diagram(table.state) + " ".join(table.state.pieces)
    assert table.state.pieces and zlib.crc32(drawn.encode()) == checksum
