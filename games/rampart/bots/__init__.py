"""Rampart's computer opponents."""

from games.engine import Bot
from games.rampart.bots.aimless import RandomBot
from games.rampart.bots.castellan import Castellan
from games.rampart.bots.skills import EASY, HARD, MEDIUM

BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "easy": Castellan(EASY),
    "medium": Castellan(MEDIUM),
    "hard": Castellan(HARD),
}
