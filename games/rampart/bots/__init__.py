"""Rampart's computer opponents."""

from games.engine import Bot
from games.rampart.bots.expert.bot import ExpertBot
from games.rampart.bots.planning_bot import PlanningBot
from games.rampart.bots.random_bot import RandomBot
from games.rampart.bots.skills import BEGINNER, EASY, HARD, MEDIUM

BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "beginner": PlanningBot(BEGINNER),
    "easy": PlanningBot(EASY),
    "medium": PlanningBot(MEDIUM),
    "hard": PlanningBot(HARD),
    "expert": ExpertBot(),
}
