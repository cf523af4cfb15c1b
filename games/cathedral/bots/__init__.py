"""Cathedral's computer opponents."""

from games.cathedral.bots.expert.bot import ExpertBot
from games.cathedral.bots.levels import BeginnerBot, EasyBot, RandomBot, SearchingBot
from games.engine import Bot

HARD = SearchingBot(work=16_000, max_depth=12, noise=0.1)
BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "beginner": BeginnerBot(),
    "easy": EasyBot(),
    "medium": SearchingBot(work=2_500, max_depth=1, noise=0.6),
    "hard": HARD,
    "expert": ExpertBot(work=40_000),
}
