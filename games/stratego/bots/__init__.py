"""Stratego's computer opponents."""

from games.engine import Bot
from games.stratego.bots.aimless import RandomBot
from games.stratego.bots.easy import EasyBot
from games.stratego.bots.seasoned import SeasonedBot

BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "easy": EasyBot(),
    "medium": SeasonedBot(shrewd=False, depth=0, budget=0),
    "hard": SeasonedBot(shrewd=True, depth=6, budget=1000),
}
