"""What the turn-based and the real-time environment share."""

import operator
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import orjson
from gymnasium import spaces
from numpy.typing import NDArray

from games.engine.game import AnyGame, GameOptions
from games.engine.records import write_record
from games.engine.rng import derive_seed, new_seed
from games.engine.table import Table
from siegehall.rl.encodings import encoding_for
from siegehall.rl.episode import Episode
from siegehall.rl.rendering import RENDER_MODES, render


class BaseEnv:
    def __init__(
        self, game: AnyGame, options: GameOptions, render_mode: str | None, max_steps: int | None
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"The render modes are {', '.join(RENDER_MODES)}.")
        if max_steps is not None and operator.index(max_steps) < 1:
            raise ValueError("max_steps must be at least 1.")
        self.game, self.options = game, options
        self.render_mode, self.max_steps = render_mode, max_steps
        self.encoding = encoding = encoding_for(game.name, options)
        self.planes = encoding.planes
        self.metadata = {
            "name": f"siegehall_{game.name}_v0",
            "render_modes": list(RENDER_MODES),
            "render_fps": 4,
            "is_parallelizable": game.realtime,
        }
        self._seats = {f"player_{seat}": seat for seat in range(len(game.seat_names(options)))}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.action_count) for agent in self._seats
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, encoding.shape, np.float32),
                action_mask=spaces.Box(0, 1, (encoding.action_count,), np.int8),
            )
            for agent in self._seats
        }
        self._episode: Episode | None = None
        self._next_seed = new_seed()

    def _check_reset(self) -> None:
        if self._episode is None:
            raise RuntimeError("Call reset() first.")

    def _check_agents(self, agents: Iterable[str]) -> None:
        if unknown := [agent for agent in agents if agent not in self._seats]:
            raise ValueError(f"The agents are {self.possible_agents}, and not {unknown}.")

    @property
    def episode(self) -> Episode:
        self._check_reset()
        assert self._episode
        return self._episode

    @property
    def table(self) -> Table:
        """The match itself, secrets included."""
        return self.episode.table

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def render(self) -> str | NDArray[np.uint8] | None:
        diagram = self.game.diagram(self.table.state)
        return render(diagram, self.render_mode, self.encoding.diagram_columns)

    def close(self) -> None:
        """There is nothing to release."""

    def save_record(self, path: str | Path) -> None:
        """Write the episode so far as a file that a site can show."""
        Path(path).write_bytes(orjson.dumps(write_record(self.episode.record())))

    def _begin_episode(self, seed: int | None) -> None:
        """Without a seed, it takes the next of a sequence that the last given seed began."""
        match_seed = self._next_seed if seed is None else derive_seed(operator.index(seed), "env")
        self._next_seed = derive_seed(match_seed, "next")
        self._episode = Episode(Table(self.game, self.options, match_seed), self.encoding)
        self.agents = list(self.possible_agents)
        self._show()

    def _end_step(self) -> bool:
        """Returns whether this step was the last allowed."""
        self.episode.steps += 1
        self._show()
        return self.episode.steps == self.max_steps

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()
