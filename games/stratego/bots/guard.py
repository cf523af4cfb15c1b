"""Keeping the flag covered: someone must be able to get there before an intruder does."""

from games.stratego.board import BETWEEN, NEIGHBOURS, RAYS
from games.stratego.bots.front import Front
from games.stratego.bots.gates import keep_gates
from games.stratego.bots.ranks import BOMB, FLAG, MINER, SCOUT, SPY
from games.stratego.bots.terrain import bits, distances
from games.stratego.state import Step

ALARM = 130.0
"""The cost of each step by which the nearest defender lags an intruder that is at the gate."""
CALM = 0.83
"""That cost falls by this factor with each step that the intruder has to go."""
WATCH = 14
"""Intruders are watched from this many steps away."""
STRIKE = 0.3
"""How often a scout with a clear line takes its shot."""


def guard(front: Front, moves: list[Step], by_gate: bool) -> dict[Step, float]:
    """What each move does for the safety of the flag and the spy.

    `by_gate` weighs every rank at every gate, which only a small army has the time for.
    """
    if by_gate:
        merits = keep_gates(front, moves)
    else:
        merits = dict.fromkeys(moves, 0.0)
        _race_intruders(front, merits)
    if front.options.scout_strike:
        for square, soldier in front.soldiers.items():
            if soldier.rank in (FLAG, SPY):
                _screen_from_scouts(front, square, merits)
    return merits


def _race_intruders(front: Front, merits: dict[Step, float]) -> None:
    walls = front.lakes | bits(s for s, soldier in front.soldiers.items() if soldier.rank >= BOMB)
    gates = NEIGHBOURS[front.flag] if front.walled else (front.flag,)
    maps = [distances(gate, walls) for gate in gates]
    for square, foe in front.foes.items():
        if not foe.moved:
            continue
        steps = min(maps, key=lambda to_gate: to_gate[square])
        menace = foe.chance(MINER) if front.walled else 0.5
        if steps[square] > WATCH or not menace:
            continue
        defenders = {
            post: steps[post]
            for post, soldier in front.soldiers.items()
            if soldier.rank < BOMB
            and (soldier.rank <= MINER if front.walled else foe.attacked_by(soldier).loss < 0.6)
        }
        if not defenders:
            continue
        weight = ALARM * menace
        for _ in range(steps[square]):
            weight *= CALM
        in_time = max(1, steps[square] - 2)
        nearest, *others = sorted(defenders, key=defenders.__getitem__)
        lag = max(in_time, steps[nearest])
        for source, target in merits:
            if source in defenders and target != square:
                rest = [steps[post] for post in (nearest, *others[:1]) if post != source]
                after = max(in_time, min([steps[target], *rest]))
                merits[source, target] += weight * max(-2, min(2, lag - after))


def _screen_from_scouts(front: Front, square: int, merits: dict[Step, float]) -> None:
    """Reward closing a line from a possible scout to `square`, and punish opening one."""
    for ray in RAYS[square]:
        post = next((s for s in ray if s in front.foes or front.lakes >> s & 1), None)
        if post is None or post not in front.foes or post == ray[0]:
            continue
        line = BETWEEN[square, post]
        screens = [s for s in line if s in front.soldiers]
        risk = STRIKE * front.foes[post].chance(SCOUT) * front.soldiers[square].worth
        if len(screens) > 1 or not risk:
            continue
        for source, target in merits:
            if screens == [source] and target not in line and target != post:
                merits[source, target] -= risk
            elif not screens and (target in (*line, post) or source == square):
                merits[source, target] += risk
