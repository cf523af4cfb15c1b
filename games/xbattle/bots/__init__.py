"""XBattle's computer opponents."""

from games.engine import Bot, Json, Rng, Situation
from games.xbattle.bots.commander import Commander
from games.xbattle.bots.style import Style
from games.xbattle.bots.survey import Survey


class RandomBot(Bot):
    """Points a cell that has troops in any direction."""

    pace = 1.0

    def decide(self, situation: Situation) -> list[Json]:
        survey, rng = Survey(situation), Rng(situation.seed)
        manned = [cell for cell in survey.own if survey.troops[cell]]
        if not manned:
            return []
        cell = rng.choice(manned)
        side = rng.below(len(survey.grid.neighbours[cell]))
        return [{"type": "aim", "cell": cell, "sides": [side]}]


EASY = Style(pace=1.6)
MEDIUM = Style(pace=1.0, longest_drag=2, town_pull=5, raid_pull=2, odds=2, nerve=1)
HARD = Style(
    pace=0.6,
    longest_drag=5,
    town_pull=6,
    raid_pull=4,
    wariness=3,
    odds=2,
    nerve=1,
    guard_pull=2,
    reads_slopes=True,
    drops_paratroops=True,
)

BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "easy": Commander(EASY),
    "medium": Commander(MEDIUM),
    "hard": Commander(HARD),
}
