"""A turn-based game as a PettingZoo AEC environment."""

from typing import Any

from pettingzoo import AECEnv

from siegehall.rl.base_env import BaseEnv
from siegehall.rl.encodings.base import Observation


class TurnEnv(BaseEnv, AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin_episode(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        # PettingZoo's helpers leave this behind when a wrapper ends an episode early.
        self._skip_agent_selection = None
        self.agent_selection = self.possible_agents[self.table.to_act()[0]]

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._check_reset()  # PettingZoo's own would end at once, in silence.
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        self._check_reset()
        return super().last(observe)

    def observe(self, agent: str) -> Observation:
        self._check_agents([agent])
        return self.episode.observe(self._seats[agent])

    def step(self, action: int | None) -> None:
        """An action that the mask forbids loses the match."""
        episode = self.episode
        if not self.agents:
            raise RuntimeError("The episode is over. Call reset().")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self._seats[agent]
        actions = episode.actions_for(seat, action)
        if actions is None:
            self.infos[agent] = {"illegal_action": True}
            episode.forfeit(seat)
        for each in actions or ():
            episode.apply(seat, each)
        out_of_steps = self._end_step()
        if episode.table.outcome:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {name: episode.final_reward(self._seats[name]) for name in self.agents}
            self._accumulate_rewards()
            return
        if out_of_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.possible_agents[episode.table.to_act()[0]]
