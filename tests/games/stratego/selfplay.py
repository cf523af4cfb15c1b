"""Seeded games between bots."""

from games.engine import Situation
from games.engine.rng import derive_seed
from games.engine.values import seen_by
from tests.games.stratego.diagrams import GAME


def steps(table, seed, levels=("random", "random")):
    """Play `table` out, yielding each seat and action just after it is applied."""
    events, memories = [], ({}, {})
    while not table.outcome:
        seat = table.to_act()[0]
        bot_seed = derive_seed(seed, len(events))
        options = table.options.model_dump()
        situation = Situation(
            seat, options, table.view(seat), events, bot_seed, memory=memories[seat]
        )
        for action in GAME.bots()[levels[seat]].decide(situation):
            events += seen_by(table.apply(seat, action), "fair")
            yield seat, action
