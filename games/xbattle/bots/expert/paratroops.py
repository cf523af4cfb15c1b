"""Paratroops find the enemy's towns, and take them while their troops are flowing out."""

from functools import partial
from math import ceil, inf

from games.engine import Json
from games.xbattle.bots.board import NEVER
from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.expert.forecast import average_loss
from games.xbattle.bots.plan import NEARLY_FULL, NEGLIGIBLE_TROOPS
from games.xbattle.bots.routes import STALE_UPDATES
from games.xbattle.state import NOBODY

FRESH_UPDATES = 12
"""A town that has been out of sight for longer needs another look before a raid."""
RAID_GAP = 3
"""A raid has lapsed after this many updates without a drop."""
MOST_INFLOW = 0.5
"""A town that the enemy is feeding faster than this cannot be emptied."""
DROPS_PER_NEIGHBOUR = 0.15
"""For each enemy troop beside the town, which will try to take it back."""
MOST_DROPS = 9
"""A town that would take more is left to the troops on the ground."""
LEAST_NEWS, TOWN_NEWS, STALE_NEWS = 5, 12, 0.5
"""In cells never seen: what a scout must show, and the worth of a known town and of old ground."""
NEAR_ENEMY, NEAR_STEPS = 2, 3
"""Ground this near to the enemy's cells is so many times as likely to hide a town."""
LANDINGS = 400
"""The budget: how many places it weighs for a scout."""


class Paratroops:
    def __init__(self, board: ExpertBoard) -> None:
        self._board = board
        self._range = partial(board.grid.in_range, steps=board.options["para"])
        self._shots = {cell: n for cell in board.held if (n := board.shots_in(cell, "para"))}
        self._targets = {
            town: drops
            for town in sorted(board.towns)
            if not board.friendly(town) and board.tick - board.seen_at[town] <= FRESH_UPDATES
            if (drops := self._drops_to_take(town)) <= MOST_DROPS
        }
        self.landings = self._weigh_landings()
        """How much a scout would show from each place that was weighed."""

    def raid(self) -> Json | None:
        """A drop on the cheapest town that we can pay for in full, or have begun on."""
        board = self._board
        for town in sorted(self._targets, key=self._targets.__getitem__):
            cells = [cell for cell in self._range(town) if cell in self._shots]
            begun = board.tick - board.dropped_at.get(town, NEVER) < RAID_GAP
            if cells and (begun or sum(self._shots[cell] for cell in cells) >= self._targets[town]):
                return self._drop(cells, town)
        return None

    def scout(self) -> Json | None:
        """A drop where it shows the most, from a cell that is not saving for a raid."""
        board = self._board
        saving = {cell for town in self._targets for cell in self._range(town)}
        free = {
            c for c in self._shots if c not in saving or board.troops[c] >= NEARLY_FULL * board.full
        }
        reach = {at for cell in free for at in self._range(cell)}
        for landing in self._good_landings():
            if landing in reach:
                return self._drop([cell for cell in self._range(landing) if cell in free], landing)
        return None

    def launch_sites(self) -> set[int]:
        """The cells that should gather troops for drops: towns, or else the fullest in range."""
        board, work = self._board, {*self._targets, *self._good_landings()}
        sites = {town for town in board.own_towns if not work.isdisjoint(self._range(town))}
        for town in self._targets:
            manned = [
                cell
                for cell in self._range(town)
                if board.holds(cell) and board.troops[cell] > NEGLIGIBLE_TROOPS
            ]
            if manned and sites.isdisjoint(manned):
                sites.add(max(manned, key=board.troops.__getitem__))
        return sites

    def _drop(self, cells: list[int], target: int) -> Json:
        self._board.dropped_at[target] = self._board.tick
        return {"type": "para", "cell": max(cells, key=self._shots.__getitem__), "target": target}

    def _drops_to_take(self, town: int) -> float:
        """A town in battle does not grow, so a drop at every update wears it down."""
        board = self._board
        garrison = board.garrisons.get(town, 0)
        if not garrison and not board.hostile[town]:
            return 1
        if board.enemy_inflow(town) > MOST_INFLOW:
            return inf
        kills = average_loss(board.full, board.options["para_damage"], board.options["fight"])
        beside = board.enemies_near(town, 1) - board.opposition[town]
        return garrison / kills + 1 + DROPS_PER_NEIGHBOUR * beside

    def _good_landings(self) -> list[int]:
        good = [cell for cell, news in self.landings.items() if news >= LEAST_NEWS]
        return sorted(good, key=lambda cell: -self.landings[cell])

    def _weigh_landings(self) -> dict[int, float]:
        board = self._board
        if not board.options["horizon"] or not any(news := self._news()):
            return {}
        reach = {at for cell in (*self._shots, *board.own_towns) for at in self._range(cell)}
        places = [
            at
            for at in sorted(reach)
            if board.level[at] >= 0 and board.owner[at] == NOBODY
            if board.tick - board.dropped_at.get(at, NEVER) > FRESH_UPDATES
        ]
        stride = max(1, ceil(len(places) / (LANDINGS * board.effort)))
        sight = board.grid.around(board.options["horizon"])
        return {at: sum(news[cell] for cell in sight[at]) for at in places[::stride]}

    def _news(self) -> list[float]:
        """What it is worth to see each cell."""
        board, news = self._board, [0.0] * len(self._board.level)
        if board.towns_are_hidden:
            enemy = [cell for cell in board.grid.cells if board.hostile[cell]]
            likely = board.grid.within(enemy, NEAR_STEPS)
            for cell, seen_at in enumerate(board.seen_at):
                if board.level[cell] >= 0 and board.tick - seen_at > STALE_UPDATES:
                    novelty = 1 if seen_at == NEVER else STALE_NEWS
                    news[cell] = novelty * (NEAR_ENEMY if cell in likely else 1)
        for town in board.towns:
            if board.tick - board.seen_at[town] > FRESH_UPDATES:
                news[town] = TOWN_NEWS
        return news
