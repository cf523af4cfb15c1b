"""Stratego's computer opponents."""

from games.engine import Bot
from games.stratego.bots.aimless import RandomBot
from games.stratego.bots.easy import EasyBot

BOTS: dict[str, Bot] = {"random": RandomBot(), "easy": EasyBot()}
