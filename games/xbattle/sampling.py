"""Rebuilds a match from a seat's view, and fills in what the fog hides."""

from games.engine import Json, Rng, Situation
from games.xbattle.options import Options
from games.xbattle.state import BASE_GROWTH, NOBODY, Mark, Standing, State, Town


def known_state(options: Options, view: Json, rng: Rng) -> State:
    """Only what the view shows. All else is empty, level ground."""
    state = State(options, rng)
    for cell in state.grid.cells:
        state.set_level(cell, view["terrain"].get(state.grid.names[cell], 0))
    for name, (growth, built) in view["towns"].items():
        state.set_town(int(name), Town(growth, -(-built * state.segments // 100)))
    for name, (seat, troops, vectors) in view["cells"].items():
        state.hand_to(int(name), seat, troops)
        state.vectors[int(name)] = vectors
    for name, forces in view["battles"].items():
        foes = {int(seat): troops for seat, troops in forces.items()}
        foes.pop(state.owner[int(name)], None)
        state.attackers[int(name)] = foes
    for name, troops in view["reserves"].items():
        state.reserve[int(name)] = troops
    for seat, marks in view["marks"].items():
        state.marks[int(seat)] = {int(n): Mark(k, sides, False) for n, (k, sides) in marks.items()}
    state.standing = {int(name): Standing(**job) for name, job in view["standing"].items()}
    state.capitals = {int(name): seat for name, seat in view["capitals"].items()}
    state.tick, state.out = view["tick"], list(view["out"])
    state.table = [view["table"][str(seat)] for seat in range(options.sides)]
    if "dominance" in view:
        state.dominance = view["dominance"]["team"], view["dominance"]["ends"]
    return state


def sample_state(options: Options, situation: Situation, rng: Rng) -> State:
    """Unseen ground resembles the seen. Unseen forces make up the totals in the view's table.

    Vectors that the seat cannot read are left unset.
    """
    view, seat = situation.view, situation.seat
    state = known_state(options, view, Rng(rng.below(2**53)))
    state.left = [event["seat"] for event in situation.events if event["type"] == "withdrew"]
    if "sight" not in view:
        return state
    team, grid = state.teams[seat], state.grid
    state.known_levels[team], state.known_towns[team] = view["terrain"], view["towns"]
    in_sight = "".join(view["sight"].get(str(y), "0" * grid.width) for y in range(grid.height))
    unseen = [cell for cell in grid.cells if in_sight[cell] == "0"]
    unexplored = [cell for cell in unseen if grid.names[cell] not in view["terrain"]]
    levels = sorted(view["terrain"].values()) or [0]
    for cell in unexplored:
        state.set_level(cell, rng.choice(levels))
    for enemy in state.in_play():
        if state.teams[enemy] != team:
            cells = _unseen_land(state, enemy, unseen, set(unexplored), rng)
            _add_unseen_forces(state, enemy, cells, rng)
    return state


def _unseen_land(
    state: State, seat: int, unseen: list[int], unexplored: set[int], rng: Rng
) -> list[int]:
    """As many free cells as the seat's land lacks, near those of its cells that are in sight."""
    free = {
        c for c in unseen if state.owner[c] == NOBODY and (state.level[c] >= 0 or c in unexplored)
    }
    own = [cell for cell in state.grid.cells if state.owner[cell] == seat]
    missing = state.table[seat][0] - len(own)
    if missing <= 0 or not free:
        return []
    steps = state.grid.distances(own or [rng.choice(sorted(free))], [0] * len(state.level))
    return sorted(sorted(free), key=lambda cell: steps.get(cell, 0) + 2 * rng.random())[:missing]


def _add_unseen_forces(state: State, seat: int, cells: list[int], rng: Rng) -> None:
    for cell in cells:
        state.set_level(cell, max(state.level[cell], 0))
        state.hand_to(cell, seat)
    _, troops, growth = (
        told - placed for told, placed in zip(state.table[seat], state.totals()[seat], strict=True)
    )
    roomy = list(cells)
    while troops > 0 and roomy:
        cell = rng.choice(roomy)
        state.troops[cell] += 1
        troops -= 1
        if state.troops[cell] >= state.capacity[seat][cell]:
            roomy.remove(cell)
    for cell in reversed(cells):
        if growth > 0 and cell not in state.towns:
            before = state.growth[cell]
            state.set_town(cell, Town(min(before + growth, BASE_GROWTH), state.segments))
            growth -= state.growth[cell] - before
    if cells and state.options.capital and seat not in state.capitals.values():
        state.capitals[max(cells, key=state.growth.__getitem__)] = seat
