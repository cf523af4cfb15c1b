"""Keeping the flag covered: someone must be able to get there before an intruder does."""

from games.stratego.board import BETWEEN, NEIGHBOURS, RAYS
from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import bits, distances
from games.stratego.bots.flag_race import flag_race_scores
from games.stratego.bots.ranks import BOMB, FLAG, MINER, SCOUT, SPY
from games.stratego.state import Step

INTRUDER_COST = 130.0
"""The cost of each step by which the nearest defender lags an intruder next to the flag."""
DECAY = 0.83
"""That cost falls by this factor with each step that the intruder has to go."""
MAX_INTRUDER_DISTANCE = 14
"""Intruders are watched from this many steps away."""
SCOUT_STRIKE_CHANCE = 0.3
"""How often a scout with a clear line takes its shot."""


def defence_scores(position: Assessment, moves: list[Step], exhaustive: bool) -> dict[Step, float]:
    """What each move does for the safety of the flag and the spy.

    `exhaustive` weighs every rank at every entrance, which is too slow for a large army.
    """
    if exhaustive:
        scores = flag_race_scores(position, moves)
    else:
        scores = dict.fromkeys(moves, 0.0)
        _race_intruders(position, scores)
    add_screening(position, scores)
    return scores


def add_screening(position: Assessment, scores: dict[Step, float]) -> None:
    """Add what each move does to keep the flag and the spy out of the lines of scouts."""
    if position.options.scout_strike:
        for square, piece in position.own_pieces.items():
            if piece.rank in (FLAG, SPY):
                _screen_from_scouts(position, square, scores)


def _race_intruders(position: Assessment, scores: dict[Step, float]) -> None:
    walls = position.lakes | bits(
        s for s, piece in position.own_pieces.items() if piece.rank >= BOMB
    )
    entrances = NEIGHBOURS[position.flag] if position.walled else (position.flag,)
    maps = [distances(entrance, walls) for entrance in entrances]
    for square, enemy_piece in position.enemy_pieces.items():
        if not enemy_piece.moved:
            continue
        steps = min(maps, key=lambda to_entrance: to_entrance[square])
        danger = enemy_piece.chance(MINER) if position.walled else 0.5
        if steps[square] > MAX_INTRUDER_DISTANCE or not danger:
            continue
        defenders = {
            post: steps[post]
            for post, piece in position.own_pieces.items()
            if piece.rank < BOMB
            and (
                piece.rank <= MINER
                if position.walled
                else enemy_piece.attacked_by(piece).loss < 0.6
            )
        }
        if not defenders:
            continue
        weight = INTRUDER_COST * danger
        for _ in range(steps[square]):
            weight *= DECAY
        in_time = max(1, steps[square] - 2)
        nearest, *others = sorted(defenders, key=defenders.__getitem__)
        lag = max(in_time, steps[nearest])
        for source, target in scores:
            if source in defenders and target != square:
                rest = [steps[post] for post in (nearest, *others[:1]) if post != source]
                after = max(in_time, min([steps[target], *rest]))
                scores[source, target] += weight * max(-2, min(2, lag - after))


def _screen_from_scouts(position: Assessment, square: int, scores: dict[Step, float]) -> None:
    """Reward closing a line from a possible scout to `square`, and punish opening one."""
    for ray in RAYS[square]:
        post = next((s for s in ray if s in position.enemy_pieces or position.lakes >> s & 1), None)
        if post is None or post not in position.enemy_pieces or post == ray[0]:
            continue
        line = BETWEEN[square, post]
        screens = [s for s in line if s in position.own_pieces]
        risk = (
            SCOUT_STRIKE_CHANCE
            * position.enemy_pieces[post].chance(SCOUT)
            * position.own_pieces[square].value
        )
        if len(screens) > 1 or not risk:
            continue
        for source, target in scores:
            if screens == [source] and target not in line and target != post:
                scores[source, target] -= risk
            elif not screens and (target in (*line, post) or source == square):
                scores[source, target] += risk
