"""Takes a policy that was trained in an environment to the arena, or to a site."""

from abc import abstractmethod

from games.engine import Bot, Json, Situation
from games.engine.registry import get_game
from siegehall.rl.encodings import encoding_for
from siegehall.rl.encodings.base import Observation


class PolicyBot(Bot):
    """A bot that is given an environment's observation, and answers with an action's number."""

    pace = 0.25
    """One step of Rampart's environment. The arena rounds it to one update of XBattle's."""

    @abstractmethod
    def choose(self, observation: Observation) -> int: ...

    def decide(self, situation: Situation) -> list[Json]:
        options = get_game(situation.game).parse_options(situation.options)
        encoding, seat = encoding_for(situation.game, options), situation.seat
        seen = encoding.read(situation.view)
        mask, actions = encoding.choices(seen, seat)
        planes = encoding.observe(seen, seat)
        observation: Observation = {"observation": planes, "action_mask": mask.copy()}
        number = encoding.action_number(self.choose(observation))
        if not mask[number]:
            raise ValueError(f"choose returned {number}, which the action mask forbids.")
        return actions(number)
