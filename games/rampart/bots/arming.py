"""Which weapon to buy next, and where to put it."""

from typing import NamedTuple

from games.rampart import grid
from games.rampart.bots.board import Board
from games.rampart.bots.planning import ENOUGH_CANNONS
from games.rampart.bots.skills import Skill
from games.rampart.grid import Point
from games.rampart.weapons import BALLOON, WEAPONS, WeaponKind

FEWEST_CANNONS = 3
"""With fewer than this that can fire, a bot buys only cannons."""
CANNONS_BEFORE_BALLOON = 6
MOST_BIG_GUNS = 2
IMPULSE_SHARE = 0.3
"""With the buying "impulse", how often a big gun or a balloon is bought when one could be."""


class Purchase(NamedTuple):
    kind: WeaponKind
    x: int
    y: int


def next_purchase(board: Board, skill: Skill) -> Purchase | None:
    """Away from the walls, where it would hinder repairs, and wasting little of the yard."""
    kind = _kind_to_buy(board, skill)
    size, room, edge = WEAPONS[kind].size, board.room, grid.grown(board.walls)

    def penalty(site: Point) -> int:
        tiles = grid.block(*site, size)
        return 3 * (tiles & edge).bit_count() - grid.block_corners(room ^ tiles).bit_count()

    sites = list(grid.points(board.sites(kind)))
    board.rng.shuffle(sites)
    site = min(sites, key=penalty)
    unwanted = kind == "cannon" and len(board.armed) >= ENOUGH_CANNONS and grid.block(*site) & edge
    return None if unwanted else Purchase(kind, *site)


def _kind_to_buy(board: Board, skill: Skill) -> WeaponKind:
    excluded = {"cannon"} if _has_balloon_target(board) else {"cannon", "balloon"}
    extras = [kind for kind in board.affordable() if kind not in excluded]
    if not extras or skill.buying == "cannons" or len(board.armed) < FEWEST_CANNONS:
        return "cannon"
    if skill.buying == "impulse":
        return board.rng.choice(extras) if board.rng.random() < IMPULSE_SHARE else "cannon"
    if "big_gun" in extras and sum("size" in gun for gun in board.armed) < MOST_BIG_GUNS:
        return "big_gun"
    cramped = board.sites("cannon").bit_count() < BALLOON.cost
    if "balloon" in extras and (cramped or len(board.armed) >= CANNONS_BEFORE_BALLOON):
        return "balloon"
    return "cannon"


def _has_balloon_target(board: Board) -> bool:
    """Whether the enemies have more cannons than the bot's waiting balloons will take."""
    enemies, view = board.enemies(), board.view
    targets = sum(gun["armed"] and gun["seat"] in enemies for gun in view["cannons"].values())
    waiting = sum(balloon["seat"] == board.seat for balloon in view.get("balloons", {}).values())
    return bool(targets > waiting)
