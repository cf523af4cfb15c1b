"""A bot for Stratego and Cathedral that tries each action on a few guessed positions.

siegehall arena stratego --preset barrage --bots lookahead.py:Lookahead,random
SIEGEHALL_TOKEN=... python lookahead.py SITE_URL
"""

import random
import sys

from siegehall import Bot, legal_actions, run_bot, sample_table


def worth(table, seat):
    """From 1, a win for this seat, to -1."""
    if table.outcome:
        winners = table.outcome.winners
        return 1 if seat in winners else -1 if winners else 0
    if table.game.name == "cathedral":
        view = table.view("full")
        lead = view["left"][1] - view["left"][0] + len(view["territory"][0])
        lead = (lead - len(view["territory"][1])) / 200
    else:
        lead = table.game.advantage(table.state)
    return lead if seat == 0 else -lead


class Lookahead(Bot):
    samples = 4
    most_actions = 40

    def decide(self, situation):
        rng, seat = random.Random(situation.seed), situation.seat
        actions = legal_actions(situation)
        actions = rng.sample(actions, min(len(actions), self.most_actions))
        if situation.view["phase"] == "setup":
            return actions[:1]
        guesses = [sample_table(situation, rng.getrandbits(64)) for _ in range(self.samples)]

        def total_worth(action):
            total = 0
            for guess in guesses:
                table = guess.copy()
                table.apply(seat, action)
                total += worth(table, seat)
            return total

        return [max(actions, key=total_worth)]


if __name__ == "__main__":
    run_bot(Lookahead, sys.argv[1], games=["stratego", "cathedral"])
