"""Stratego's computer opponents."""

from games.engine import Bot
from games.stratego.bots.beginner import BeginnerBot
from games.stratego.bots.easy import EasyBot
from games.stratego.bots.expert.bot import ExpertBot
from games.stratego.bots.random_bot import RandomBot
from games.stratego.bots.search_bot import SearchBot

HARD = SearchBot(advanced=True, depth=6, budget=1000)
BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "beginner": BeginnerBot(),
    "easy": EasyBot(),
    "medium": SearchBot(advanced=False, depth=0, budget=0),
    "hard": HARD,
    "expert": ExpertBot(depth=8, budget=2000),
}
