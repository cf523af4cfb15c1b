"""A seat's choices, listed from its view."""

from games.engine import Json, Situation
from games.rampart import grid
from games.rampart.bots.board import Board
from games.rampart.bots.fitting import fits


def legal_actions(view: Json, seat: int) -> list[Json]:
    """All but `highlight`. Rotations of a piece that look alike count once."""
    phase, board = view["phase"], Board(Situation(seat, {}, view, [], seed=0), seat)
    if board.player["done"] or not phase["starts"] <= view["tick"] < phase["ends"]:
        return []
    orders = {"choose": _castles, "cannons": _weapons, "battle": _shots, "build": _walls}
    return [{**order, "phase": phase["number"]} for order in orders[phase["kind"]](board)]


def _castles(board: Board) -> list[Json]:
    return [{"type": "choose", "castle": number} for number in board.castles]


def _weapons(board: Board) -> list[Json]:
    sites = [
        (kind, *site) for kind in board.affordable() for site in grid.points(board.sites(kind))
    ]
    return [*({"type": "cannon", "kind": k, "x": x, "y": y} for k, x, y in sites), {"type": "done"}]


def _shots(board: Board) -> list[Json]:
    if not board.has_ready_cannon():
        return []
    return [{"type": "fire", "x": x, "y": y} for y in range(grid.HEIGHT) for x in range(grid.WIDTH)]


def _walls(board: Board) -> list[Json]:
    free, number = board.free | board.houses, board.player["piece"]
    return [
        {"type": "place", "piece": number, "x": fit.x, "y": fit.y, "rotation": fit.rotation}
        for fit in fits(board.player["pieces"][0], free, free)
    ]
