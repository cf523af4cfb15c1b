"""A real-time game as a PettingZoo Parallel environment."""

from contextlib import suppress
from typing import Any

from pettingzoo import ParallelEnv

from games.engine import Refused
from games.engine.rng import derive_seed
from siegehall.rl.base_env import BaseEnv
from siegehall.rl.encodings.base import WAIT, Observation

Observations = dict[str, Observation]
Infos = dict[str, dict[str, Any]]


class RealtimeEnv(BaseEnv, ParallelEnv[str, Observation, int]):  # type: ignore[misc]
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        self._begin_episode(seed)
        return self._observations(), {agent: {} for agent in self.agents}

    def step(
        self, actions: dict[str, int]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent that is left out waits, as does one whose action the mask forbids."""
        episode, table = self.episode, self.table
        if not self.agents:
            raise RuntimeError("The episode is over. Call reset().")
        self._check_agents(actions)
        seats = {agent: self._seats[agent] for agent in self.agents}
        orders = {
            seat: episode.actions_for(seat, actions.get(a, WAIT)) for a, seat in seats.items()
        }
        # As in the arena, no seat's orders always come first.
        for seat in sorted(orders, key=lambda s: derive_seed(table.seed, "order", table.ticks, s)):
            for order in orders[seat] or ():
                with suppress(Refused):
                    episode.apply(seat, order)
        episode.run(self.encoding.ticks_per_step)
        out_of_steps = self._end_step()

        ended = {agent: seat not in table.to_act() for agent, seat in seats.items()}
        cut_short = {agent: out_of_steps and not ended[agent] for agent in seats}
        rewards = {a: episode.final_reward(seat) if ended[a] else 0.0 for a, seat in seats.items()}
        infos = {a: {"illegal_action": True} if orders[s] is None else {} for a, s in seats.items()}
        observations = self._observations()
        self.agents = [agent for agent in seats if not (ended[agent] or cut_short[agent])]
        return observations, rewards, ended, cut_short, infos

    def _observations(self) -> Observations:
        return {agent: self.episode.observe(self._seats[agent]) for agent in self.agents}
