"""Shells cost more troops than they kill, so they are kept for cells that one shell will empty."""

from games.engine import Json
from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.plan import NEARLY_FULL

LEAST_SUPPLY = 0.6
"""A line is worth cutting if it carries this many troops an update."""


def shell_town(board: ExpertBoard) -> Json | None:
    """An emptied town has no owner, and makes nothing until somebody takes it."""
    towns = [town for town in sorted(board.towns) if _one_shell_empties(board, town)]
    return _fire([town for town in towns if not board.enemy_inflow(town)], board, least_troops=0)


def cut_line(board: ExpertBoard) -> Json | None:
    """An emptied cell loses its vectors. Only a cell with troops to spare fires for that."""
    links = [
        cell
        for cell in board.grid.cells
        if _one_shell_empties(board, cell) and board.vectors[cell]
        if board.enemy_inflow(cell) >= LEAST_SUPPLY
    ]
    links.sort(key=lambda cell: -board.enemy_inflow(cell))
    return _fire(links, board, least_troops=NEARLY_FULL * board.full)


def _one_shell_empties(board: ExpertBoard, cell: int) -> bool:
    exposed = board.hostile[cell] and cell not in board.battles
    return exposed and "gun" in board.costs and board.troops[cell] <= board.options["guns_damage"]


def _fire(targets: list[int], board: ExpertBoard, least_troops: float) -> Json | None:
    for target in targets:
        in_range = board.grid.in_range(target, board.options["guns"])
        able = [c for c in in_range if board.troops[c] >= least_troops and board.shots_in(c, "gun")]
        if able:
            return {
                "type": "gun",
                "cell": max(able, key=board.troops.__getitem__),
                "target": target,
            }
    return None
