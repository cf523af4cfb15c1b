"""Cathedral's computer opponents."""

from games.cathedral.bots.levels import EasyBot, RandomBot, SearchingBot
from games.engine import Bot

BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "easy": EasyBot(),
    "medium": SearchingBot(work=2_500, deepest=1, blur=0.6),
    "hard": SearchingBot(work=16_000, deepest=12, blur=0.1),
}
