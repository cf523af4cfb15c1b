"""Troops entering a cell, and the fighting that follows."""

from games.engine import Event
from games.xbattle import fog
from games.xbattle.state import NOBODY, State


def friends_in(state: State, seat: int, cell: int) -> tuple[int, int]:
    """The seat (this one or an ally) whose force this seat's troops would join, and its size."""
    team, owner = state.teams[seat], state.owner[cell]
    if owner != NOBODY and state.teams[owner] == team:
        return owner, state.troops[cell]
    for attacker, troops in state.attackers.get(cell, {}).items():
        if state.teams[attacker] == team:
            return attacker, troops
    return seat, 0


def enter(state: State, seat: int, cell: int, troops: int) -> None:
    """Claim, reinforce or attack. `seat` comes from `friends_in`, and there must be room."""
    owner = state.owner[cell]
    if owner == seat:
        state.troops[cell] += troops
    elif owner == NOBODY:
        state.hand_to(cell, seat, troops)
    else:
        attackers = state.attackers.setdefault(cell, {})
        attackers[seat] = attackers.get(seat, 0) + troops
        state.standing.pop(cell, None)
        if state.sides[seat].disrupt:
            state.vectors[cell] = 0


def fight(state: State, cell: int) -> list[Event]:
    """One round of a battle."""
    forces = state.forces(cell)
    total = sum(forces.values())
    ratios = {seat: (total - troops) / troops for seat, troops in forces.items()}
    if ratios:
        weakest = max(ratios, key=ratios.__getitem__)
        if 0 < state.sides[weakest].nospigot < ratios[weakest]:
            _stop_feeding(state, weakest, cell)
    survivors = {}
    for seat, ratio in ratios.items():
        hurt = (ratio * ratio - 1.0 + 0.02 * state.rng.below(100)) * state.sides[seat].fight
        loss = int(max(0.0, hurt) + 0.5)
        if loss < forces[seat]:
            survivors[seat] = forces[seat] - loss
    defender = state.owner[cell]
    set_survivors(state, cell, survivors)
    victor = state.owner[cell]
    if victor in (defender, NOBODY) or cell not in state.towns:
        return []
    taken = {"type": "taken", "cell": cell, "seat": victor, "from": defender}
    return [Event(taken, fog.audiences_for(state, cell, defender))]


def set_survivors(state: State, cell: int, survivors: dict[int, int]) -> None:
    """Leave these forces in a battle, which ends unless there are two or more."""
    defender = state.owner[cell]
    if len(survivors) > 1:
        state.troops[cell] = survivors.pop(defender, 0)
        state.attackers[cell] = survivors
        return
    del state.attackers[cell]
    if defender in survivors:
        state.troops[cell] = survivors[defender]
    else:
        state.hand_to(cell, *next(iter(survivors.items()), (NOBODY, 0)))


def _stop_feeding(state: State, seat: int, cell: int) -> None:
    for near in state.grid.neighbours[cell]:
        if state.holds(seat, near):
            state.steer(near, state.vectors[near] & ~state.grid.towards(near, cell))
