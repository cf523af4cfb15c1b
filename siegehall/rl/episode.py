"""One match as an environment plays it: numbered actions, observations, rewards and a record."""

from typing import Any

import numpy as np

from games.engine import Entry, Json, Record
from games.engine.common import RESIGNED, Forfeit
from games.engine.table import Table
from siegehall.rl.encodings.base import Choices, Encoding, Observation


class Episode:
    def __init__(self, table: Table, encoding: Encoding[Any]) -> None:
        self.table = table
        self.steps = 0
        self._encoding = encoding
        self._log: list[Entry] = []
        self._seen: dict[int, tuple[Any, Choices | None]] = {}
        """For each seat that has looked since the last change: its view, and its choices."""

    def __getstate__(self) -> dict[str, Any]:
        """Choices hold functions, which cannot be pickled or copied. They are made again."""
        return {**vars(self), "_seen": {}}

    def _look(self, seat: int) -> tuple[Any, Choices | None]:
        if seat not in self._seen:
            seen = self._encoding.read_table(self.table, seat)
            may_act = seat in self.table.to_act()
            self._seen[seat] = seen, self._encoding.choices(seen, seat) if may_act else None
        return self._seen[seat]

    def observe(self, seat: int) -> Observation:
        seen, choices = self._look(seat)
        mask = choices.mask.copy() if choices else np.zeros(self._encoding.action_count, np.int8)
        return {"observation": self._encoding.observe(seen, seat), "action_mask": mask}

    def actions_for(self, seat: int, number: object) -> list[Json] | None:
        """None if the mask forbids it. Raises `ValueError` if it is not in the action space."""
        index = self._encoding.action_number(number)
        _, choices = self._look(seat)
        return choices.actions(index) if choices and choices.mask[index] else None

    def apply(self, seat: int | None, action: Json) -> None:
        self.table.apply(seat, action)
        self._log.append(Entry(seat, action, self.table.ticks))
        self._seen = {}

    def forfeit(self, seat: int) -> None:
        self.apply(None, Forfeit(seat=seat, reason=RESIGNED).model_dump())

    def run(self, ticks: int) -> None:
        self.table.run_to(self.table.ticks + ticks)
        self._seen = {}

    def final_reward(self, seat: int) -> float:
        """For a seat that is out, or whose match is over. Alone, not to win is to lose."""
        outcome = self.table.outcome
        if outcome and not outcome.winners and self.table.seats > 1:
            return 0.0
        return 1.0 if outcome and seat in outcome.winners else -1.0

    def record(self) -> Record:
        table = self.table
        return Record(
            game=table.game.name,
            options=table.options.model_dump(mode="json"),
            entries=list(self._log),
            seed=table.seed,
            rules_version=table.game.rules_version,
            ticks=table.ticks,
            recorded=table.outcome,
        )
